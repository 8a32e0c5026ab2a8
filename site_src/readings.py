"""What a blind reading found in a shipped pack's names."""

import json
from pathlib import Path

from nonesuch.core.manifest import Manifest, weights_file

READINGS_FILE = Path(__file__).with_name("readings.json")  # `make bench ONLY=blind` writes it


def reading_key(manifest: Manifest) -> str:
    """With the checksum of the weights, so that a retrained copy does not claim the result."""
    models = dict.fromkeys([manifest.default_model, manifest.default_writer])
    checksums = (str(manifest.files[weights_file(model, "int8")].crc32) for model in models)
    return " ".join([manifest.name, *checksums])


def reading_of(manifest: Manifest) -> dict[str, float] | None:
    """The flawed share of the `invented` and the `real` names, and the `count` of the former."""
    readings: dict[str, dict[str, float]] = json.loads(READINGS_FILE.read_bytes())
    return readings.get(reading_key(manifest))
