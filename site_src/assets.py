"""Code and packs, in folders named after their content, so old code never meets new weights."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from nonesuch.core.locations import CULTURES
from nonesuch.core.manifest import Manifest, weights_file
from nonesuch.core.pack import (
    AVOID,
    BLOCKED,
    DATA_SUFFIXES,
    KNOWN,
    LICENCE_FILE,
    MANIFEST,
    NAMES,
    Pack,
)
from nonesuch.site_src.imports import without_detours
from nonesuch.site_src.settings import Settings
from nonesuch.site_src.theme import colour_rule

SOURCE = Path(__file__).parent
LIBRARY = Path(str(files("nonesuch.js") / "__init__.py")).parent


@dataclass(frozen=True)
class Folder:
    path: str  # from the site's root, with a closing slash
    files: Mapping[str, bytes]

    def contents(self) -> dict[str, bytes]:
        return {self.path + name: content for name, content in self.files.items()}

    @property
    def licence_files(self) -> list[str]:
        return [name for name in self.files if LICENCE_FILE.fullmatch(name)]


def fingerprint(contents: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(contents.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def hashed_folder(parent: str, contents: Mapping[str, bytes]) -> Folder:
    return Folder(f"{parent}/{fingerprint(contents)}/", contents)


def code_folder(settings: Settings) -> Folder:
    """The library and the page scripts, as deep as in the source, so that imports hold."""
    contents = {
        f"js/{module.as_posix()}": (LIBRARY / module).read_bytes()
        for module in (path.relative_to(LIBRARY) for path in LIBRARY.rglob("*.js"))
        if module.parts[0] not in ("bin", "dist", "python") or module.name == "cultures.js"
    }
    for path in SOURCE.glob("scripts/**/*.js"):
        script = without_detours(path.read_text(encoding="utf-8"), contents)
        contents[f"site/{path.relative_to(SOURCE).as_posix()}"] = script.encode()
    for pattern in ("styles/*.css", "fonts/*", "images/*", "LICENSE.txt"):
        for path in SOURCE.glob(pattern):
            contents[f"site/{path.relative_to(SOURCE).as_posix()}"] = path.read_bytes()
    for stem, picture in {"logo": settings.logo, "preview": settings.preview}.items():
        if picture:
            contents.pop(f"site/images/{stem}.png", None)
            contents[f"site/images/{stem}{picture.suffix.lower()}"] = picture.read_bytes()
    if settings.colour:
        contents["site/styles/site.css"] += colour_rule(settings.colour).encode()
    return hashed_folder("code", contents)


def pack_folder(pack: Pack) -> Folder:
    """Data only: a browser runs none of it, whatever a stranger has put there."""
    names = [name for name in pack.manifest.files if name.endswith(DATA_SUFFIXES)]
    return _part_of(pack, names, f"packs/{pack.manifest.name}")


def first_files(manifest: Manifest) -> list[str]:
    """All that Invent and the quiz read, unless a visitor asks for another model."""
    return [MANIFEST, weights_file(manifest.default_model, "int8"), KNOWN, AVOID, BLOCKED, NAMES]


def culture_folder(pack: Pack) -> Folder:
    names = [name for name in first_files(pack.manifest) if name in pack.manifest.files]
    return _part_of(pack, names, f"packs/{CULTURES}/{pack.manifest.name}")


def learner_folder(pack: Pack) -> Folder:
    """As much of a pack as `learn` reads."""
    return _part_of(pack, [weights_file("gru", "int8"), BLOCKED], "learner")


def _part_of(pack: Pack, names: list[str], parent: str) -> Folder:
    listed = {name: entry for name, entry in pack.manifest.files.items() if name in names}
    manifest = pack.manifest.model_copy(update={"files": listed})
    terms = {
        f"{name.removesuffix('.txt')}.txt": text for name, text in pack.licence_texts().items()
    }
    contents = terms | {name: pack.read(name) for name in names}
    return hashed_folder(parent, contents | {MANIFEST: manifest.model_dump_json().encode()})
