"""Finding a pack and reading its files. A pack may come from a stranger, so all is checked once."""

import json
import re
import zlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from nonesuch.core.errors import NonesuchError, first_problem
from nonesuch.core.locations import MANIFEST as MANIFEST
from nonesuch.core.locations import SHIPPED as SHIPPED
from nonesuch.core.locations import fetcher, find_folder
from nonesuch.core.locations import shipped_packs as shipped_packs
from nonesuch.core.manifest import FORMAT, Manifest
from nonesuch.core.namelist import NO_REGION, NameList, Region

NAMES = "names.tsv"
KNOWN = "known.txt"
AVOID = "avoid.bloom"
BLOCKED = "blocked.json"
SPLITS = ("train", "validation", "test")
MOST_BYTES = 1_000_000_000
DATA_SUFFIXES = (".safetensors", ".json", ".txt", ".tsv", ".bloom")
GIT_ATTRIBUTES = ".gitattributes"
KEEP_LINE_ENDS = (
    "# These files have checksums, so git must leave their line ends alone.\n"
    + "".join(f"*{suffix} -text\n" for suffix in (*DATA_SUFFIXES, GIT_ATTRIBUTES))
).encode()
LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)([\w.-]*\.(txt|md))?", re.ASCII)


@dataclass(frozen=True)
class Pack:
    folder: Path
    manifest: Manifest

    def read(self, name: str) -> bytes:
        """A file that the manifest lists, if it is still what the manifest says."""
        path, entry = self.folder / name, self.manifest.files.get(name)
        if entry is None or not path.is_file():
            raise NonesuchError(f"{self.folder} has no {name}.")
        if path.is_symlink():
            raise NonesuchError(f"{path} is a link. A pack holds plain files only.")
        if path.stat().st_size == entry.bytes:
            content = path.read_bytes()
            if zlib.crc32(content) == entry.crc32:
                return content
        raise NonesuchError(f"{path} is damaged: it does not match the pack's manifest.")

    def read_json(self, name: str) -> Any:
        try:
            return json.loads(self.read(name))
        except ValueError as error:
            raise NonesuchError(f"{self.folder / name} is not JSON: {error}") from error

    def licence_texts(self) -> dict[str, bytes]:
        """The terms and notices that the pack's author has laid beside its files."""
        paths = (path for path in self.folder.iterdir() if LICENCE_FILE.fullmatch(path.name))
        return {p.name: p.read_bytes() for p in sorted(paths) if p.is_file() and not p.is_symlink()}

    def model_name(self, wanted: str | None) -> str:
        name = wanted or self.manifest.default_model
        if name not in self.manifest.models:
            raise NonesuchError(
                f"{self.manifest.name} has no model {name!r}. "
                f"It has: {', '.join(self.manifest.models)}."
            )
        return name

    @cached_property
    def splits(self) -> dict[str, NameList]:
        """The real names, by the side of the split that they are on."""
        regions = [Region(each.name, each.code, each.kind) for each in self.manifest.regions]
        ids = {"": NO_REGION} | {region.name: index for index, region in enumerate(regions)}
        try:
            rows = [line.split("\t") for line in self.read(NAMES).decode().split("\n")[1:-1]]
            names, labels, latitudes, longitudes, counts, sides, *_ = zip(*rows, strict=True)
            places = [[float(cell or "nan") for cell in axis] for axis in (latitudes, longitudes)]
            everything = NameList(
                list(names),
                np.array([ids[label] for label in labels], dtype=np.int32),
                np.array(places).T,
                np.array(counts, dtype=np.float64),
                regions,
                self.manifest.language,
                self.manifest.sources,
            )
        except (ValueError, KeyError) as error:
            raise NonesuchError(f"{self.folder / NAMES} is malformed: {error}") from error
        return {side: everything.select(np.array(sides) == side) for side in SPLITS}


def open_pack(where: str | Path) -> Pack:
    """Open a folder, or else the shipped pack of that name."""
    path = find_folder(where) / MANIFEST
    if path.is_symlink():
        raise NonesuchError(f"{where} is not a pack: its {MANIFEST} is a link.")
    return Pack(path.parent, parse_manifest(path.read_bytes(), str(path)))


def download_pack(url: str, folder: Path) -> None:
    fetch = fetcher(url)
    (folder / MANIFEST).write_bytes(fetch(MANIFEST, None))
    manifest = parse_manifest((folder / MANIFEST).read_bytes(), url)
    if sum(entry.bytes for entry in manifest.files.values()) > MOST_BYTES:
        raise NonesuchError(f"the pack at {url} is larger than {MOST_BYTES:,} bytes, the limit.")
    for name, entry in manifest.files.items():
        (folder / name).write_bytes(fetch(name, entry.bytes))


def parse_manifest(content: bytes, where: str) -> Manifest:
    try:
        return Manifest.model_validate_json(content)
    except ValidationError as error:
        problem = error.errors()[0]
        if problem["loc"] == ("format",) and problem["type"] != "missing":
            raise NonesuchError(
                f"{where} has pack format {problem['input']!r}; this version reads up to {FORMAT}."
            ) from error
        raise NonesuchError(f"{where} is not a pack manifest: {first_problem(error)}") from error
