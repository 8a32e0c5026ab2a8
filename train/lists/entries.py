"""From the rows of a table to entries: a name with its region, place and count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import numbers
from nonesuch.train.lists.columns import Roles, find_roles, is_all_names
from nonesuch.train.lists.layout import Layout, find_layout
from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import Row, Table, column, in_batches, width

_SUMS = "total,totals,grand total,sum,summe,gesamt,insgesamt,totale,other names,all other names"
_TOTALS = {case(w) for w in _SUMS.split(",") for case in (str.title, str.upper, str.capitalize)}


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    label: str = ""  # of a region
    place: tuple[float, float] = (np.nan, np.nan)
    count: float = 1
    kind: str = ""


class Entries(NamedTuple):
    """A batch, column by column. Names and labels are as the file has them."""

    lines: Sequence[int]
    names: Sequence[str]
    labels: Sequence[str]
    places: ArrayLike
    counts: ArrayLike
    kinds: Sequence[str]
    notes: Sequence[str] = ()


def batched(entries: Iterable[Entry]) -> Iterator[Entries]:
    rows = (vars(entry).values() for entry in entries)
    return (Entries(*zip(*batch, strict=True)) for batch in in_batches(rows))


def table_entries(table: Table, options: ReadOptions, report: Report) -> Iterator[Entries]:
    layout = find_layout(table, options, report)
    if not layout.body:
        raise NonesuchError("there is a header, but no names below it.")
    batches: Iterator[list[Row]] = chain([layout.body], in_batches(table.rows))
    if is_all_names(layout, options, bool(table.sections)):
        report.notes.append("Every cell is read as a name.")
        cells = ((line, [c]) for rows in batches for line, row in rows for c in row if c.strip())
        batches, blocks = in_batches(cells), [("", {"name": layout.column(0)})]
    else:
        blocks = find_roles(layout, options)
        report.notes.append(_describe([roles for _, roles in blocks], layout))
    if has_sections := bool(table.sections) and not options.region_column:
        report.notes.append("The regions are the headings or keys above the names.")
    for batch, (sex, roles) in ((batch, block) for batch in batches for block in blocks):
        rows = _data_rows(batch, roles, layout, report)
        lines = [line for line, _ in rows]
        found = {role: column(rows, chosen.index) for role, chosen in roles.items()}
        regions = [*map(table.region_at, lines)] if has_sections else found.get("region")
        places, counts = np.full((len(rows), 2), np.nan), np.ones(len(rows))
        if "latitude" in roles:
            places = numbers.places([found["latitude"], found["longitude"]], lines, report)
        if "count" in roles:
            counts = numbers.counts(found["count"], roles["count"].is_whole, lines, report)
        labels, kinds = regions or [sex] * len(rows), found.get("kind", [""] * len(rows))
        yield Entries(lines, found["name"], labels, places, counts, kinds, found.get("note", ()))


def _describe(blocks: list[Roles], layout: Layout) -> str:
    used = {c.label for roles in blocks for c in roles.values()}
    unused = [c.label for c in layout.columns if c.values and c.label not in used]
    unused[3:] = [f"{len(unused) - 3} more"] if len(unused) > 4 else unused[3:]
    parts = [f"{role} from {c.label}" for roles in blocks for role, c in roles.items()]
    return f"Read {', '.join(parts)}." + (f" Not used: {', '.join(unused)}." if unused else "")


def _data_rows(rows: list[Row], roles: Roles, layout: Layout, report: Report) -> list[Row]:
    """The rows without those whose cells have slipped, repeated headers, footnotes and totals."""
    most_cells = len(layout.header or []) or (np.inf if layout.is_ragged else layout.width)
    suspects = {*_TOTALS, roles["name"].heading} if layout.columns[1:] else set()
    names = column(rows, roles["name"].index)
    # Among rows with figures, a lone cell after a blank line is a title or a footnote.
    blanks = rows[-1][0] - rows[0][0] + 1 - len(rows)
    has_asides = 0 < blanks < len(rows) - 1 and any(c.numbers for c in layout.columns[1:])
    is_regular = max([len(cells) for _, cells in rows]) <= most_cells and not has_asides
    if is_regular and suspects.isdisjoint(names):
        return rows
    kept: list[Row] = []
    for (line, cells), name in zip(rows, names, strict=True):
        if width(cells) > most_cells:
            report.drop("more cells than the other rows", line, " | ".join(cells))
        elif has_asides and kept and line > kept[-1][0] + 1 and width(cells) == 1:
            report.drop("a title or a footnote", line, cells[0])
        elif cells == layout.header:
            report.drop("the header again", line, name)
        elif name in suspects and name in _TOTALS and _is_total(cells, roles):
            report.drop("a total", line, name)
        else:
            kept.append((line, cells))
    return kept


def _is_total(row: list[str], roles: Roles) -> bool:
    cells = {role: "".join(row[c.index : c.index + 1]).strip() for role, c in roles.items()}
    if cells["name"].lower() == "sum" and "count" in roles:  # it is a name, too
        return numbers.number(cells["count"], whole=True) >= max([2, *roles["count"].numbers])
    return not cells.get("region")
