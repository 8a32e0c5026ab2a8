"""A model as a safetensors file, in float32 or int8, and back."""

import json
from dataclasses import asdict

import numpy as np
import safetensors.numpy
import torch
from numpy.typing import NDArray
from pydantic import TypeAdapter
from safetensors import SafetensorError

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import MODEL_FORMAT, Precision
from nonesuch.export.header import METADATA_KEY, read_header
from nonesuch.train.models import ModelConfig, NameModel, build_model


def quantize(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole numbers, and the factor for each row that turns them back."""
    peaks = np.abs(matrix).max(axis=1)
    scales = np.where(peaks > 1e-30, peaks / 127, 1).astype(np.float32)
    return np.round(matrix / scales[:, None]).astype(np.int8), scales


def save_model(model: NameModel, precision: Precision) -> bytes:
    tensors: dict[str, NDArray[np.generic]] = {}
    for name, tensor in model.state_dict().items():
        values = tensor.cpu().contiguous().numpy()  # the saver scrambles any other layout
        if precision == "int8" and values.ndim == 2:
            tensors[name], tensors[f"{name}.scale"] = quantize(values)
        else:
            tensors[name] = values
    config = {"format": MODEL_FORMAT, **asdict(model.config)}
    # One key, because the order of several would change from run to run.
    metadata = {METADATA_KEY: json.dumps(config, ensure_ascii=False, separators=(",", ":"))}
    return safetensors.numpy.save(tensors, metadata)


def load_model(content: bytes, where: str = "The model file") -> NameModel:
    """The model, ready to run. Int8 weights are turned back into float32."""
    header = read_header(content, where)
    try:
        tensors = safetensors.numpy.load(content)
        weights = {
            name: torch.tensor(values * tensors[f"{name}.scale"][:, None])
            if values.dtype == np.int8
            else torch.tensor(values)
            for name, values in tensors.items()
            if not name.endswith(".scale")
        }
        config = TypeAdapter(ModelConfig).validate_python(header.config)
        if config.layers > len(weights):
            raise ValueError("it has fewer layers than it says")
        with torch.device("meta"):  # allocates nothing for sizes that the file merely claims
            model = build_model(config)
        model.load_state_dict(weights, assign=True)
    except (SafetensorError, ValueError, KeyError, RuntimeError, IndexError) as error:
        raise NonesuchError(f"{where} does not hold a model: {error}") from error
    return model.eval()
