"""Where packs are, and getting their bytes. It imports nothing heavy, so `load` starts at once."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib.resources import files
from os import PathLike, fspath
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folders import recover

MANIFEST = "manifest.json"
CULTURES = "cultures"  # their folder among the shipped packs
LARGEST_MANIFEST = 1 << 24
SHIPPED = Path(str(files("nonesuch.packs") / "__init__.py")).parent
JAVASCRIPT = Path(str(files("nonesuch.js") / "__init__.py")).parent

PackSource = str | PathLike[str] | Mapping[str, bytes]
# Takes a file's name, and its size if that is known. A longer file is cut just past that size.
Fetch = Callable[[str, int | None], bytes]


def shipped_cultures() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"{CULTURES}/*/{MANIFEST}"))


def shipped_packs() -> list[str]:
    """Without the cultures."""
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{MANIFEST}"))


def is_url(where: object) -> bool:
    return isinstance(where, str) and where.lower().startswith(("http://", "https://"))


def find_folder(where: str | PathLike[str]) -> Path:
    """A folder, or else the shipped pack of that name."""
    folder = Path(where)
    folder = folder.parent if folder.name == MANIFEST else folder
    recover(folder)
    shipped = [*shipped_packs(), *(f"{CULTURES}/{name}" for name in shipped_cultures())]
    if not (folder / MANIFEST).is_file() and where in shipped:
        folder = SHIPPED / where
    if not (folder / MANIFEST).is_file():
        raise NonesuchError(
            f"{fspath(where)} is not a pack: it has no {MANIFEST}. "
            f"Shipped packs: {', '.join(shipped)}.",
            "download",
        )
    return folder


def fetcher(source: PackSource) -> Fetch:
    if isinstance(source, Mapping):
        return partial(_given, source)
    if not isinstance(source, str | PathLike):
        expected = "a pack's name, folder or URL, or its files by name"
        raise NonesuchError(f"source must be {expected}.", "option", option="source")
    if is_url(source):
        folder = str(source).partition("#")[0].partition("?")[0].removesuffix(MANIFEST)
        return partial(_read, folder.rstrip("/"))
    return partial(_read, find_folder(source))


def _given(given: Mapping[str, bytes], name: str, size: int | None) -> bytes:
    if name not in given:
        raise NonesuchError(f"{name} was not given.", "download")
    return bytes(given[name])


def _read(folder: Path | str, name: str, size: int | None) -> bytes:
    most = 1 + (LARGEST_MANIFEST if size is None else size)
    try:
        if isinstance(folder, Path):
            with (folder / name).open("rb") as file:
                return file.read(most)
        return _download(f"{folder}/{name}", most)
    except (OSError, ValueError) as error:
        raise NonesuchError(f"Could not read {folder}/{name}: {error}.", "download") from error


def _download(url: str, most: int) -> bytes:
    from http.client import HTTPException
    from urllib.request import urlopen

    try:
        with urlopen(url, timeout=30) as response:
            return bytes(response.read(most))
    except HTTPException as error:
        raise OSError(repr(error)) from error
