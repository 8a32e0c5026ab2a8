"""The Gemeindeverzeichnis of Destatis, as the Excel extract or as the fixed-width GV100AD.

States, districts, unions of municipalities and forests share the column of names. The record type
(Satzart) and the Textkennzeichen tell them apart.
"""

import re
from collections.abc import Iterable, Sequence

import numpy as np

from nonesuch.core.namelist import Source
from nonesuch.train.lists import numbers
from nonesuch.train.lists.german import STATES, everyday_name
from nonesuch.train.lists.headers import terms
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import PLACE_HEADER, Table, column

DESTATIS = Source(
    "Gemeindeverzeichnis, © Statistisches Bundesamt (Destatis)",
    "https://www.destatis.de/DE/Themen/Laender-Regionen/Regionales/Gemeindeverzeichnis/_inhalt.html",
    "reuse with attribution",
    "names, states and coordinates",
)

_FIELDS = ["satzart", "textkennzeichen", "land", "gemeindename", "breitengrad", "langengrad"]
_INCORPORATED = ("60", "61", "62", "63", "64", "67", "")  # up to 1990 there is no Textkennzeichen
_UNINCORPORATED = re.compile(r"(?i)^6[56] |gem(einde)?\.? ?fr(ei|\.)|gutsbez")
_STATE_NAMES = {f"{key:02}": state.name for key, state in enumerate(STATES, 1)}


def fixed_width_table(start: str, lines: Iterable[str], report: Report) -> Table | None:
    """GV100AD starts with a record type, a date and a state. Fields: EF1, EF7U1, EF3U1 and EF5."""
    if not re.match(r"\s*[1-6]0(19|20)\d\d[01]\d[0-3]\d[01]\d[\d ]{10}\w", start):
        return None
    cut = ([line[:2], line[122:124] or "?", line[10:12], line[22:72], "", ""] for line in lines)
    return _municipalities(enumerate(cut, 1), report)


def extract_table(table: Table, report: Report) -> Table:
    """The municipalities if this is the Excel extract, whose header takes several rows."""
    top = [pair for _, cells in table.start[:12] for pair in enumerate(cells[:40])]
    found = {"".join(terms(cell)): index for index, cell in reversed(top)}
    if not {"satzart", "gemeindename"} <= found.keys():
        return table
    rows = [*table.start, *table.rows]
    fields = [column(rows, found[key]) if key in found else [""] * len(rows) for key in _FIELDS]
    records = zip(*fields[:4], *_in_degrees(fields[4:], report), strict=True)
    return _municipalities(zip((line for line, _ in rows), records, strict=True), report)


def _municipalities(records: Iterable[tuple[int, Sequence[str]]], report: Report) -> Table:
    report.notes.append("Recognised as the Gemeindeverzeichnis of Destatis.")
    rows, state = [], ""
    for line, fields in records:
        record, kind, key, name, *place = map(str.strip, fields)
        state = name if record == "10" else _STATE_NAMES.get(key.zfill(2), state)
        if record != "60":
            report.drop("not a municipality", line, name or record)
        elif _UNINCORPORATED.search(f"{kind} {name}"):
            report.drop("an unincorporated area", line, name)
        elif kind in _INCORPORATED:
            rows.append((line, [everyday_name(name), state, *place]))
        else:
            report.drop("a damaged record", line, name)
    return Table(iter(rows), PLACE_HEADER, sources=[DESTATIS])


def _in_degrees(axes: list[list[str]], report: Report) -> list[list[str]]:
    """Older extracts write 54°46′57″ as 54.4657: four decimals, and no pair of them above 60."""
    angles = np.array([numbers.degrees(axis) for axis in axes])
    digits = np.round(angles % 1 * 1e4, 3)
    minutes, seconds = np.divmod(digits, 100)
    fits = ((digits % 1 == 0) & (minutes <= 60) & (seconds <= 60))[angles > 0]
    if not fits.size or fits.mean() <= 0.95:
        return axes
    report.notes.append("Coordinates are read as degrees.minutes-seconds.")
    angles = np.floor(angles) + minutes / 60 + seconds / 3600
    return [[f"{angle:.5f}" if angle > 0 else "" for angle in axis] for axis in angles]
