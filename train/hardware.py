"""Where, in which number format and on how many threads a model trains."""

import os
import sys
import time
from functools import cache

import psutil
import torch

from nonesuch.core.errors import NonesuchError

MOST_THREADS = 8  # more only wait for each other
SECONDS_TO_WATCH = 0.5


@cache
def find_device(name: str) -> torch.device:
    """`auto` is a GPU where there is one that works."""
    if name != "auto":
        if not computes(name):
            raise NonesuchError(f"--device {name} is not available here. Try auto or cpu.")
        return torch.device(name)
    listed = torch.accelerator.current_accelerator(check_available=True)
    if listed and computes(listed):
        return listed
    if listed:
        print(f"PyTorch cannot compute on {listed}, so the CPU trains.", file=sys.stderr)
    return torch.device("cpu")


def computes(device: torch.device | str) -> bool:
    """PyTorch also lists a GPU that is too old for it, or whose memory is full."""
    try:
        ones = torch.ones(8, 8, device=device)
        return (ones @ ones).sum().item() == 8**3
    except (RuntimeError, AssertionError, ImportError):
        return False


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


@cache
def can_compile() -> bool:
    """It takes a C++ compiler of PyTorch's choosing and Python's headers, so only trying tells."""
    try:
        torch.compile(lambda x: x.sin() + 1)(torch.ones(8))
    except Exception:  # each thing that can be missing fails in a way of its own
        print("PyTorch cannot compile here, so training goes on without.", file=sys.stderr)
        return False
    return True


class Cores:
    """Two threads that wait for each other on one free core are many times slower than one."""

    def __init__(self) -> None:
        self.most = min(torch.get_num_threads(), MOST_THREADS)
        self.since, self.ours = time.monotonic(), seconds_left_to_us()

    def start(self) -> None:
        """One thread is never wrong, until there has been time to watch."""
        torch.set_num_threads(1)

    def use_free(self) -> None:
        """As many threads as other programs have lately left cores."""
        if (watched := time.monotonic() - self.since) >= SECONDS_TO_WATCH:
            before, self.ours, self.since = self.ours, seconds_left_to_us(), time.monotonic()
            free = (self.ours - before) / watched
            torch.set_num_threads(max(1, min(self.most, int(free + 0.3))))


def seconds_left_to_us() -> float:
    """All the time that the cores which we may use have spent on us, or on nothing."""
    cores = psutil.cpu_times(percpu=True)
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(len(cores))
    idle = sum(times.idle for number, times in enumerate(cores) if number in allowed)
    return idle + time.process_time()


CORES = Cores()
