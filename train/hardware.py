"""Where, and in which number format, a model trains."""

import shutil

import torch

from nonesuch.core.errors import NonesuchError


def find_device(name: str) -> torch.device:
    """`auto` is a GPU where there is one."""
    if name == "auto":
        return torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
    try:
        return torch.zeros(1, device=name).device
    except (RuntimeError, AssertionError, ImportError) as error:
        raise NonesuchError(f"--device {name} is not available here. Try auto or cpu.") from error


def fast_dtype(device: torch.device) -> torch.dtype:
    """bfloat16 multiplies four times faster where the hardware has it, and far slower where not."""
    if device.type == "cpu":
        features = torch.cpu.get_capabilities()
        native = any(features.get(name) for name in ("avx512_bf16", "amx_bf16"))
    else:
        native = device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float32


def fast_arithmetic(device: torch.device) -> torch.autocast:
    return torch.autocast(device.type, torch.bfloat16, fast_dtype(device) == torch.bfloat16)


def can_compile(device: torch.device) -> bool:
    return device.type == "cpu" and shutil.which("g++") is not None
