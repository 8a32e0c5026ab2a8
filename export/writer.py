"""Writing a pack: all of it or none, and never over somebody's other files."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folders import recover, replace_files, visible_names, writing
from nonesuch.core.manifest import FileEntry, Manifest, ModelEntry
from nonesuch.core.pack import (
    AVOID,
    BLOCKED,
    GIT_ATTRIBUTES,
    KEEP_LINE_ENDS,
    KNOWN,
    MANIFEST,
    NAMES,
    Pack,
    open_pack,
)
from nonesuch.core.results import Results
from nonesuch.export.card import model_card
from nonesuch.export.contents import Files, as_json

CARD = "README.md"
RECIPE = "recipe.toml"
RESULTS = "results.json"


@dataclass
class Draft:
    manifest: Manifest
    files: Files
    results: Results

    @classmethod
    def of(cls, pack: Pack) -> "Draft":
        files = {name: pack.read(name) for name in pack.manifest.files}
        return cls(pack.manifest.model_copy(deep=True), files, pack.read_json(RESULTS))

    def add_model(self, name: str, entry: ModelEntry, files: Files) -> None:
        self.manifest.models[name] = entry
        self.manifest.default_model = self.manifest.default_model or name
        self.files |= files


def existing_pack(folder: Path) -> Pack | None:
    """The pack in `folder`, or None if one may be started there. A recipe may have company."""
    recover(folder)
    if (folder / MANIFEST).exists():
        return open_pack(folder)
    if (folder / RECIPE).is_file():
        if taken := sorted(visible_names(folder) & {CARD, RESULTS, NAMES, KNOWN, AVOID, BLOCKED}):
            raise NonesuchError(f"{folder / taken[0]} has a name that the pack needs. Rename it.")
    elif folder.exists() and (not folder.is_dir() or visible_names(folder)):
        raise NonesuchError(
            f"{folder} holds other files and is not a pack, so it was left alone. "
            "Give --out a new or empty folder."
        )
    return None


def write_pack(folder: Path, revise: Callable[[Pack | None], Draft]) -> Draft:
    """Replace the pack in `folder`, if any, by what `revise` makes of it. Other runs wait."""
    with writing(folder):
        old = existing_pack(folder)
        draft = revise(old)
        files = finished_files(draft)
        if not (folder / GIT_ATTRIBUTES).exists():
            files[GIT_ATTRIBUTES] = KEEP_LINE_ENDS
        files[MANIFEST] = files.pop(MANIFEST)  # last
        replace_files(folder, files, [MANIFEST, CARD, *old.manifest.files] if old else [])
    return draft


def with_manifest(manifest: Manifest, files: Files) -> Files:
    """The files, and a manifest that lists them: enough for the library to load."""
    entries = {
        name: FileEntry(bytes=len(content), crc32=zlib.crc32(content))
        for name, content in sorted(files.items())
    }
    listing = Manifest.model_validate(dict(manifest) | {"files": entries})
    return files | {MANIFEST: as_json(listing.model_dump())}


def finished_files(draft: Draft) -> Files:
    files = with_manifest(draft.manifest, draft.files | {RESULTS: as_json(draft.results)})
    return files | {CARD: model_card(draft.manifest, draft.results).encode()}
