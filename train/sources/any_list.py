"""What a command's LIST may be: a file, standard input (`-`), or a scheme (`geonames:FR`)."""

import sys
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.options import MAX_BYTES
from nonesuch.train.lists.read import read_content
from nonesuch.train.sources.geonames import region_names
from nonesuch.train.sources.schemes import SCHEMES
from nonesuch.train.sources.world import country

GEONAMES = "geonames"


def scheme_of(where: str) -> tuple[str | None, str]:
    """The scheme, and what follows it. A file has none."""
    scheme, colon, part = where.partition(":")
    is_known = colon and scheme.lower() in (GEONAMES, *SCHEMES)
    return (scheme.lower(), part) if is_known else (None, where)


def beside(folder: Path, where: str) -> str:
    """A list as a recipe in `folder` names it."""
    return where if scheme_of(where)[0] else str(folder / where)


def read_list(where: str | Path, options: ReadOptions | None = None) -> tuple[NameList, Report]:
    where, options, report = str(where), options or ReadOptions(), Report()
    scheme, part = scheme_of(where)
    try:
        if scheme:
            read = country if scheme == GEONAMES else SCHEMES[scheme].read
            return read(part, options, report), report
        return read_content(_read_bytes(where), options, report, region_names), report
    except NonesuchError as error:
        raise NonesuchError(f"{where}: {error}") from error


def _read_bytes(path: str) -> bytes:
    try:
        if path != "-" and Path(path).stat().st_size > MAX_BYTES:
            raise NonesuchError(f"the file is over {MAX_BYTES // 10**9} GB, which is the limit.")
        return sys.stdin.buffer.read() if path == "-" else Path(path).read_bytes()
    except OSError as error:
        raise NonesuchError(f"{error.strerror}.") from error
