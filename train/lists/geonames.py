"""GeoNames' dumps of places and of postcodes: tabs, no header and no quoting."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice

from nonesuch.core.namelist import Source
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import PLACE_HEADER, SAMPLE, Row, Table

GEONAMES = Source(
    "GeoNames", "https://www.geonames.org", "CC-BY-4.0", "names, regions and coordinates"
)
Regions = Callable[[], Mapping[str, str]]  # loads the names of codes such as FR.53, if need be

_PLACES = re.compile(r"\d+(\t[^\t\n]*){3}(\t-?[\d.]+){2}\t[A-Z]?\t\w*\t([A-Z]{2})?(\t|$)")
_POSTCODES = re.compile(r"[A-Z]{2}(\t[^\t\n]*){8}(\t-?[\d.]+){2}\t\d?$", re.MULTILINE)


def dump_table(start: str, lines: Iterable[str], regions: Regions, report: Report) -> Table | None:
    if not (_PLACES.match(start) or _POSTCODES.match(start)):
        return None
    rows = ((n, line.split("\t") + [""] * 11) for n, line in enumerate(lines, 1) if line.strip())
    postal = ((number, [cells[2], cells[3], cells[9], cells[10]]) for number, cells in rows)
    places = _places(rows, regions(), report) if start[0].isdigit() else postal
    report.notes.append("Recognised as a dump of GeoNames.")
    return Table(places, PLACE_HEADER, sources=[GEONAMES])


def _places(rows: Iterator[Row], regions: Mapping[str, str], report: Report) -> Iterator[Row]:
    start = list(islice(rows, SAMPLE))
    is_one_country = len({cells[8] for _, cells in start}) == 1
    has_towns = any(cells[6] == "P" for _, cells in start)  # a dump has hills and hotels too
    for number, cells in chain(start, rows):
        name, _, _, latitude, longitude, kind, _, country, _, code = cells[1:11]
        region = regions.get(f"{country}.{code}", "") if is_one_country else country
        if kind == "P" or not has_towns:
            yield number, [name, region, latitude, longitude]
        else:
            report.drop("not a populated place", number, name)
