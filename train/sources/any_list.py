"""What a command's LIST may be: a file, standard input (`-`), or a country (`geonames:FR`)."""

from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.read import read_bytes, read_content
from nonesuch.train.sources.geonames import region_names
from nonesuch.train.sources.world import country

GEONAMES = "geonames:"


def read_list(where: str | Path, options: ReadOptions | None = None) -> tuple[NameList, Report]:
    where, options, report = str(where), options or ReadOptions(), Report()
    try:
        if where.lower().startswith(GEONAMES):
            return country(where[len(GEONAMES) :], options, report), report
        return read_content(read_bytes(where), options, report, region_names), report
    except NonesuchError as error:
        raise NonesuchError(f"{where}: {error}") from error
