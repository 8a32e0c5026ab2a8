"""What a model file says about itself. Needs no torch."""

import json
from dataclasses import dataclass
from typing import Any

from safetensors import SafetensorError, deserialize

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import MODEL_FORMAT

METADATA_KEY = "nonesuch"


@dataclass(frozen=True)
class Header:
    size: int
    config: dict[str, Any]
    tensors: dict[str, dict[str, Any]]  # name → dtype, shape, data_offsets


def read_header(content: bytes, where: str) -> Header:
    try:
        # The library's own validation. It does not return the metadata.
        deserialize(content)  # type: ignore[no-untyped-call]
    except SafetensorError as error:
        raise NonesuchError(f"{where} is not a whole safetensors file: {error}") from error
    size = int.from_bytes(content[:8], "little")
    tensors = json.loads(content[8 : 8 + size])
    try:
        config = json.loads(tensors.pop("__metadata__")[METADATA_KEY])
        version = config["format"]
    except (KeyError, TypeError, ValueError) as error:
        raise NonesuchError(f"{where} is a safetensors file, but not a nonesuch model.") from error
    if version != MODEL_FORMAT:
        raise NonesuchError(
            f"{where} has format {version!r}; this version reads format {MODEL_FORMAT}."
        )
    return Header(size, config, tensors)
