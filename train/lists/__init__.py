"""Reading a list of names.

bytes → `files` → a table of text → `layout`, `columns` → `entries` → `gather` → a NameList
"""

from pathlib import Path
from typing import TYPE_CHECKING

from nonesuch.errors import NonesuchError
from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.report import Report

if TYPE_CHECKING:
    from nonesuch.namelist import NameList

__all__ = ["ReadOptions", "Report", "read_list"]

_GEONAMES = "geonames:"


def read_list(where: str | Path, options: ReadOptions | None = None) -> tuple["NameList", Report]:
    """Read a file, standard input (`-`) or a country's places (`geonames:FR`)."""
    # Imported here, so that the command line can offer ReadOptions without loading the readers.
    from nonesuch.train.lists.files import read_bytes
    from nonesuch.train.lists.read import read_content
    from nonesuch.train.sources.world import country

    where, options, report = str(where), options or ReadOptions(), Report()
    try:
        if where.lower().startswith(_GEONAMES):
            return country(where[len(_GEONAMES) :], options, report), report
        return read_content(read_bytes(where), options, report), report
    except NonesuchError as error:
        raise NonesuchError(f"{where}: {error}") from error
