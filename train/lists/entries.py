"""From the rows of a table to entries: a name with its region, place and count."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import numbers
from nonesuch.train.lists.columns import Roles, find_roles, is_all_names
from nonesuch.train.lists.layout import Layout, find_layout
from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.report import Report, shortened
from nonesuch.train.lists.table import Row, Table, column, in_batches, width

_SUMS = "total,totals,grand total,sum,summe,gesamt,insgesamt,totale,other names,all other names"
_TOTALS = {case(w) for w in _SUMS.split(",") for case in (str.title, str.upper, str.capitalize)}
_AND = re.compile(r"(?:^| )(?:and|or|&|und) (?=[^\W_a-z])")
_FULL_STOP = re.compile(r"(\b[^\W_a-z]\w{1,64})\.$")  # after a name, and not in prose


class Entry(NamedTuple):
    line: int
    name: str
    label: str = ""  # of a region
    place: tuple[float, float] = (np.nan, np.nan)
    count: float = 1  # type: ignore[assignment]  # hides the method of tuples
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
    return (Entries(*zip(*batch, strict=True)) for batch in in_batches(iter(entries)))


def table_entries(table: Table, options: ReadOptions, report: Report) -> Iterator[Entries]:
    layout = find_layout(table, options, report)
    if not layout.body:
        raise NonesuchError("there is a header, but no names below it.")
    batches: Iterator[list[Row]] = chain([layout.body], in_batches(table.rows))
    if is_all_names(layout, options, bool(table.sections)):
        report.notes.append("Every cell is read as a name.")
        cells = ((line, [c]) for rows in batches for line, row in rows for c in _listed(row))
        batches, blocks = in_batches(cells), [("", {"name": layout.column(0)})]
    else:
        blocks = find_roles(layout, options)
        report.notes.append(_describe([roles for _, roles in blocks], layout))
    if has_sections := bool(table.sections) and not options.region_column:
        report.notes.append("The regions are the headings or keys above the names.")
    is_guess = not (layout.header or options.latitude_column)
    for batch, (sex, roles) in ((batch, block) for batch in batches for block in blocks):
        rows = _data_rows(batch, roles, layout, report)
        lines = [line for line, _ in rows]
        found = {role: column(rows, chosen.index) for role, chosen in roles.items()}
        regions = [*map(table.region_at, lines)] if has_sections else found.get("region")
        places, counts = np.full((len(rows), 2), np.nan), np.ones(len(rows))
        if "latitude" in roles:
            places = numbers.places([found["latitude"], found["longitude"]], lines, report)
            if is_guess and (abs(numbers.degrees(found["latitude"])) > 90).any():
                raise NonesuchError("which is the latitude? Give --latitude-column.")
        if "count" in roles:
            counts = numbers.counts(found["count"], roles["count"].is_whole, lines, report)
        labels, kinds = regions or [sex] * len(rows), found.get("kind", [""] * len(rows))
        if "kind" in roles and "region" not in roles and roles["kind"].heading == "region":
            labels, kinds = ([kind.rpartition("/")[part] for kind in kinds] for part in (0, 2))
        yield Entries(lines, found["name"], labels, places, counts, kinds, found.get("note", ()))


def _listed(row: list[str]) -> Iterator[str]:
    """The names in `Ada, Bo, and Cy.` or `Ada, Bo and Cy`."""
    *cells, last = map(str.strip, row)
    return filter(None, [*cells, *_AND.split(_FULL_STOP.sub(r"\1", last), maxsplit=1)])


def _describe(blocks: list[Roles], layout: Layout) -> str:
    used = {c.label for roles in blocks for c in roles.values()}
    unused = [c.label for c in layout.columns if c.values and c.label not in used]
    read = ", ".join(f"{role} from {c.label}" for roles in blocks for role, c in roles.items())
    return f"Read {read}." + f" Not used: {shortened(', '.join(unused), 100)}." * bool(unused)


def _data_rows(rows: list[Row], roles: Roles, layout: Layout, report: Report) -> list[Row]:
    """The rows without those whose cells have slipped, repeated headers, footnotes and totals."""
    most_cells = len(layout.header or []) or (np.inf if layout.is_ragged else layout.width)
    is_table, names = len(layout.columns) > 1, column(rows, roles["name"].index)
    # Among rows with figures, a lone cell after a blank line is a title or a footnote.
    blanks = rows[-1][0] - rows[0][0] + 1 - len(rows)
    has_asides = 0 < blanks < len(rows) - 1 and any(c.numbers for c in layout.columns[1:])
    kept: list[Row] = []
    for (line, cells), name in zip(rows, names, strict=True):
        if len(cells) > most_cells and width(cells) > most_cells:
            report.drop("more cells than the other rows", line, " | ".join(cells))
        elif has_asides and kept and line > kept[-1][0] + 1 and width(cells) == 1:
            report.drop("a title or a footnote", line, cells[0])
        elif is_table and cells == layout.header:
            report.drop("the header again", line, name)
        elif is_table and name in _TOTALS and _is_total(cells, roles):
            report.drop("a total", line, name)
        else:
            kept.append((line, cells))
    return kept


def _is_total(row: list[str], roles: Roles) -> bool:
    cells = {role: "".join(row[c.index : c.index + 1]).strip() for role, c in roles.items()}
    if cells["name"].lower() == "sum" and "count" in roles:  # it is a name, too
        return numbers.number(cells["count"], whole=True) >= max([2, *roles["count"].numbers])
    return not cells.get("region")
