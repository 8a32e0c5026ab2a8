"""The Gemeindeverzeichnis of Destatis, as the Excel extract or as the fixed-width GV100AD.

States, districts, unions of municipalities and forests share the column of names. The record type
(Satzart) and the Textkennzeichen tell them apart.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList, Source
from nonesuch.train.lists import numbers
from nonesuch.train.lists.entries import Entry, batched
from nonesuch.train.lists.gather import gather
from nonesuch.train.lists.german import STATE_CODES, STATES, everyday_name
from nonesuch.train.lists.headers import words
from nonesuch.train.lists.options import NO_COLUMN, ReadOptions
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import Row, Table, column

DESTATIS = Source(
    "Gemeindeverzeichnis, © Statistisches Bundesamt (Destatis)",
    "https://www.destatis.de/DE/Themen/Laender-Regionen/Regionales/Gemeindeverzeichnis/_inhalt.html",
    "reuse with attribution",
    "names, states and coordinates",
)

_REQUIRED = ("satzart", "textkennzeichen", "land", "gemeindename")
_HEADER_ROWS = 12
_MUNICIPALITY = "60"
_OTHER_RECORDS = {
    "10": "a state",
    "20": "a government district",
    "30": "a planning region",
    "40": "a district",
    "50": "a union of municipalities",
}
_INCORPORATED = ("60", "61", "62", "63", "64", "67")
_UNINCORPORATED = ("65", "66")
_STATE_NAMES = {f"{key:02}": state.name for key, state in enumerate(STATES, 1)}


def is_fixed_width(start: str) -> bool:
    # A record type, the date of the register and the key of a state.
    return bool(re.match(r"\s*[1-6]0(19|20)\d\d[01]\d[0-3]\d[01]\d[\d ]{10}\w", start))


def fixed_width_table(lines: Iterable[str]) -> Table:
    """GV100AD, with the columns of the extract: fields EF1, EF7U1, EF3U1 and EF5."""
    rows = (
        (number, [line[:2], line[122:124], line[10:12], line[22:72]])
        for number, line in enumerate(lines, 1)
        if line.strip()
    )
    return Table(chain([(0, list(_REQUIRED))], rows))


def register_columns(start: list[Row]) -> dict[str, int] | None:
    """Where each heading is, if this is the register. Its header takes several rows."""
    found: dict[str, int] = {}
    for _, cells in start[:_HEADER_ROWS]:
        for index, cell in enumerate(cells[:40]):
            found.setdefault("".join(words(cell)), index)
    return found if all(heading in found for heading in _REQUIRED) else None


def read_register(
    rows: Iterable[Row], columns: dict[str, int], options: ReadOptions, report: Report
) -> NameList:
    chosen = {options.region_column, options.count_column, options.latitude_column}
    if chosen - {None, NO_COLUMN} or (options.name_column or "").lower() not in (
        "",
        "gemeindename",
    ):
        raise NonesuchError("this is the Gemeindeverzeichnis, whose columns cannot be chosen.")
    report.notes.append("Recognised as the Gemeindeverzeichnis of Destatis.")
    kept = list(_municipalities(rows, columns, report))
    report.notes.append(f"Municipalities: {len(kept):,}.")
    names, states = column(kept, columns["gemeindename"]), column(kept, columns["land"])
    places = _places(kept, columns, report).tolist()
    entries = (
        Entry(line, everyday_name(name), _STATE_NAMES[state.strip().zfill(2)], place)
        for (line, _), name, state, place in zip(kept, names, states, places, strict=True)
    )
    german = replace(options, language=options.language or "de")
    return gather(batched(entries), german, report, codes=STATE_CODES, sources=[DESTATIS])


def _municipalities(rows: Iterable[Row], columns: dict[str, int], report: Report) -> Iterator[Row]:
    for row in rows:
        line, cells = row
        record, kind, state, name = (column([row], columns[key])[0].strip() for key in _REQUIRED)
        if record in _OTHER_RECORDS:
            report.drop(_OTHER_RECORDS[record], line, name)
        elif record == _MUNICIPALITY and kind in _UNINCORPORATED:
            report.drop("an unincorporated area", line, name)
        elif record == _MUNICIPALITY and kind in _INCORPORATED and state.zfill(2) in _STATE_NAMES:
            yield row
        elif record == _MUNICIPALITY:
            report.drop("a damaged record", line, name)
        elif line > 0:
            report.drop("not a record", line, " ".join(cells))


def _places(rows: list[Row], columns: dict[str, int], report: Report) -> NDArray[np.float64]:
    axes = [columns[key] for key in ("breitengrad", "langengrad") if key in columns]
    if len(axes) < 2 or not rows:
        return np.full((len(rows), 2), np.nan)
    places = np.column_stack([numbers.degrees(column(rows, axis)) for axis in axes])
    is_german = ((places > (47, 5)) & (places < (56, 16))).all(axis=1)
    places[~is_german] = np.nan
    for index in np.flatnonzero(~is_german).tolist():
        line, cells = rows[index]
        name = cells[columns["gemeindename"] :][:1] or [""]
        report.add("kept without a place, no coordinates in Germany", (line,), name)

    # Older extracts write 54°46′57″ as 54.4657: four decimals, and no pair of them above 60.
    digits = np.round(places % 1 * 1e4, 3)
    minutes, seconds = np.divmod(digits, 100)
    fits = ((digits % 1 == 0) & (minutes <= 60) & (seconds <= 60))[is_german]
    if fits.size and fits.mean() > 0.95:
        report.notes.append("Coordinates are read as degrees.minutes-seconds.")
        places = np.round(np.floor(places) + minutes / 60 + seconds / 3600, 5)
    return places
