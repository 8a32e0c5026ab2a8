"""Fetching a pack from a static host."""

from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from nonesuch.core.errors import NonesuchError
from nonesuch.core.pack import MANIFEST, parse_manifest

MOST_BYTES = 1_000_000_000


def download_pack(url: str, folder: Path) -> None:
    base = url.removesuffix(MANIFEST).rstrip("/")

    def fetch(name: str, most: int) -> bytes:
        try:
            with urlopen(f"{base}/{name}", timeout=30) as response:
                content: bytes = response.read(most + 1)  # a longer file then fails its check
        except (OSError, HTTPException, ValueError) as error:
            raise NonesuchError(f"could not fetch {base}/{name}: {error}") from error
        (folder / name).write_bytes(content)
        return content

    manifest = parse_manifest(fetch(MANIFEST, 10_000_000), f"{base}/{MANIFEST}")
    if sum(entry.bytes for entry in manifest.files.values()) > MOST_BYTES:
        raise NonesuchError(f"the pack at {base} is larger than {MOST_BYTES:,} bytes, the limit.")
    for name, entry in manifest.files.items():
        fetch(name, entry.bytes)
