"""Code and packs, in folders named after their content, so old code never meets new weights."""

import hashlib
import math
import zlib
from collections.abc import Container, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from nonesuch.core.locations import CULTURES
from nonesuch.core.manifest import FileEntry, Manifest, weights_file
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
from nonesuch.site_src.settings import Settings
from nonesuch.site_src.theme import colour_rule

SOURCE = Path(__file__).parent
LIBRARY = Path(str(files("nonesuch.js") / "__init__.py")).parent
BUNDLES = SOURCE / "dist"  # `npm run dist` makes them from scripts/
SCRIPTS = "site/scripts"
SAMPLE = "sample.tsv"
MOST_SAMPLED = 6000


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
    """The bundles that the pages run, their styles, and the library as it is written."""
    contents = {
        f"js/{module.as_posix()}": (LIBRARY / module).read_bytes()
        for module in (path.relative_to(LIBRARY) for path in LIBRARY.rglob("*.js"))
        if module.parts[0] not in ("bin", "dist", "python") or module.name == "cultures.js"
    }
    for path in BUNDLES.rglob("*.js"):
        contents[f"{SCRIPTS}/{path.relative_to(BUNDLES).as_posix()}"] = path.read_bytes()
    for pattern in ("scripts/boot.js", "styles/*.css", "fonts/*", "images/*", "LICENSE.txt"):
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
    names = [name for name in names if name != SAMPLE]
    return _part_of(pack, names, f"packs/{pack.manifest.name}", _sample_of(pack))


def _sample_of(pack: Pack) -> dict[str, bytes]:
    """Enough of a long list to deal a quiz round from. A round of one kind needs all of it."""
    if NAMES not in pack.manifest.files or pack.manifest.kinds:
        return {}
    header, *rows = pack.read(NAMES).splitlines(keepends=True) or [b""]
    step = math.ceil(len(rows) / MOST_SAMPLED)
    return {SAMPLE: b"".join([header, *rows[::step]])} if step > 1 else {}


def first_files(manifest: Manifest, published: Container[str], view: str) -> list[str]:
    """What a view cannot show anything without."""
    checks = [MANIFEST, KNOWN, AVOID, BLOCKED]
    model = weights_file(manifest.default_model, "int8")
    writer = weights_file(manifest.default_writer, "int8")
    needs = {
        "invent": {*checks, writer},
        "quiz": {*checks, writer, SAMPLE if SAMPLE in published else NAMES},
        "letters": {*checks, writer, model, NAMES},
    }
    return sorted(name for name in needs.get(view, ()) if name in published)


def usual_files(manifest: Manifest, published: Container[str]) -> list[str]:
    """All that these views read, unless a visitor asks for another model."""
    views = ("invent", "quiz", "letters")
    return sorted({name for view in views for name in first_files(manifest, published, view)})


def culture_folder(pack: Pack) -> Folder:
    names = usual_files(pack.manifest, pack.manifest.files.keys() - {SAMPLE})
    return _part_of(pack, names, f"packs/{CULTURES}/{pack.manifest.name}")


def learner_folder(pack: Pack) -> Folder:
    """As much of a pack as `learn` reads."""
    return _part_of(pack, [weights_file("gru", "int8"), BLOCKED], "learner")


def _part_of(pack: Pack, names: list[str], parent: str, added: Mapping[str, bytes] = {}) -> Folder:
    listed = {name: entry for name, entry in pack.manifest.files.items() if name in names}
    listed |= {
        name: FileEntry(bytes=len(new), crc32=zlib.crc32(new)) for name, new in added.items()
    }
    manifest = pack.manifest.model_copy(update={"files": listed})
    terms = {
        f"{name.removesuffix('.txt')}.txt": text for name, text in pack.licence_texts().items()
    }
    contents = terms | {name: pack.read(name) for name in names} | dict(added)
    return hashed_folder(parent, contents | {MANIFEST: manifest.model_dump_json().encode()})
