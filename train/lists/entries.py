"""From the rows of a table to entries: a name with its region, place and count."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields
from itertools import chain, islice

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import numbers
from nonesuch.train.lists.columns import Roles, find_roles, is_all_names
from nonesuch.train.lists.layout import Layout, find_layout
from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.profile import Column
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import BATCH, Row, Table, column, is_blank, width

_TOTAL_WORDS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "insgesamt", "totale")
_TOTALS = {case(word) for word in _TOTAL_WORDS for case in (str.title, str.upper, str.capitalize)}
_LARGEST_COUNT = 1e15


@dataclass(frozen=True)
class Entries:
    """A batch, column by column. Names and labels are as the file has them."""

    lines: NDArray[np.int64]
    names: list[str]
    labels: list[str]  # of regions; "" for none
    places: NDArray[np.float64]  # [entries, 2], NaN where unknown
    counts: NDArray[np.float64]


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    label: str = ""
    place: tuple[float, float] = (np.nan, np.nan)
    count: float = 1


def batched(entries: Iterable[Entry]) -> Iterator[Entries]:
    remaining = iter(entries)
    while batch := list(islice(remaining, BATCH)):
        yield Entries(
            np.array([entry.line for entry in batch]),
            [entry.name for entry in batch],
            [entry.label for entry in batch],
            np.array([entry.place for entry in batch], dtype=np.float64),
            np.array([entry.count for entry in batch], dtype=np.float64),
        )


def table_entries(
    start: list[Row], table: Table, options: ReadOptions, report: Report
) -> Iterator[Entries]:
    """`start` is the table's first rows, already taken."""
    layout = Layout(table.header, start) if table.header else find_layout(start, options, report)
    if not layout.body:
        raise NonesuchError("there is a header, but no names below it.")
    columns = layout.columns()
    batches = chain([layout.body], iter(table.take, []))
    if is_all_names(layout, columns, options):
        report.notes.append("Every cell is read as a name.")
        yield from _every_cell(batches)
        return

    roles = find_roles(layout, columns, options)
    report.notes.append(_describe(roles, columns))
    is_whole = roles.count is not None and numbers.are_whole(roles.count.values)
    most_cells = len(layout.header or []) or (np.inf if layout.is_ragged else len(columns))
    suspects = _TOTALS | {*(layout.header or [])} if len(columns) > 1 else set()
    for rows in batches:
        rows = _data_rows(rows, roles, layout.header, most_cells, suspects, report)
        names = column(rows, roles.name.index)
        lines = np.array([line for line, _ in rows], dtype=np.int64)
        labels = column(rows, roles.region.index) if roles.region else [""] * len(rows)
        places = _places(rows, roles, report)
        yield Entries(lines, names, labels, places, _counts(rows, roles, is_whole, report))


def _every_cell(batches: Iterable[list[Row]]) -> Iterator[Entries]:
    filled = ((line, c) for rows in batches for line, cells in rows for c in cells if c.strip())
    while batch := list(islice(filled, BATCH)):
        lines, names = zip(*batch, strict=True)
        count = len(batch)
        places = np.full((count, 2), np.nan)
        yield Entries(np.array(lines), list(names), [""] * count, places, np.ones(count))


def _describe(roles: Roles, columns: list[Column]) -> str:
    used = {role.name: c for role in fields(roles) if (c := getattr(roles, role.name))}
    unused = [c.label for c in columns if c.values and c not in used.values()]
    if len(unused) > 4:
        unused[3:] = [f"{len(unused) - 3} more"]
    parts = [f"{role} from {column.label}" for role, column in used.items()]
    return f"Read {', '.join(parts)}." + (f" Not used: {', '.join(unused)}." if unused else "")


def _data_rows(
    rows: list[Row],
    roles: Roles,
    header: list[str] | None,
    most_cells: float,
    suspects: set[str],
    report: Report,
) -> list[Row]:
    """The rows without those whose cells have slipped, repeated headers and totals."""
    names = column(rows, roles.name.index)
    if suspects.isdisjoint(names) and max([len(cells) for _, cells in rows]) <= most_cells:
        return rows
    kept = []
    for row, name in zip(rows, names, strict=True):
        line, cells = row
        if width(cells) > most_cells:
            report.drop("more cells than the other rows", line, " | ".join(cells))
        elif name not in suspects:
            kept.append(row)
        elif cells == header:
            report.drop("the header again", line, name)
        elif name in _TOTALS and (not roles.region or is_blank(column([row], roles.region.index))):
            report.drop("a total", line, name)
        else:
            kept.append(row)
    return kept


def _places(rows: list[Row], roles: Roles, report: Report) -> NDArray[np.float64]:
    if roles.latitude is None or roles.longitude is None:
        return np.full((len(rows), 2), np.nan)
    cells = column(rows, roles.latitude.index), column(rows, roles.longitude.index)
    places = np.column_stack([numbers.degrees(axis) for axis in cells]) + 0.0  # no minus zero
    # Exports write 0, 0 for a place that they do not know.
    is_valid = (np.abs(places) <= (90, 180)).all(axis=1) & places.any(axis=1)
    places[~is_valid] = np.nan
    for index in np.flatnonzero(~is_valid).tolist():
        if text := f"{cells[0][index]} {cells[1][index]}".strip():
            report.add("kept without a place, unreadable coordinates", (rows[index][0],), (text,))
    return places


def _counts(rows: list[Row], roles: Roles, is_whole: bool, report: Report) -> NDArray[np.float64]:
    if roles.count is None:
        return np.ones(len(rows))
    cells = column(rows, roles.count.index)
    counts = numbers.counts(cells, whole=is_whole)
    is_valid = (counts > 0) & (counts <= _LARGEST_COUNT)
    for index in np.flatnonzero(~is_valid).tolist():
        report.add("kept as rare, no count above zero", (rows[index][0],), (cells[index],))
    return np.where(is_valid, counts, counts[is_valid].min(initial=1))
