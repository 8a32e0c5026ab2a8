"""Where a table starts: past its titles, its header and a row of units."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from nonesuch.train.lists.headers import is_heading, is_title, words
from nonesuch.train.lists.numbers import number
from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.profile import Column
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import Row, column, width

MAX_COLUMNS = 500
_TOP_ROWS = 30


@dataclass(frozen=True)
class Layout:
    header: list[str] | None
    body: list[Row]

    @cached_property
    def usual_width(self) -> int:
        widths = Counter(width(cells) for _, cells in self.body)
        return max(widths, key=lambda count: (widths[count], count), default=0)

    def column(self, index: int) -> Column:
        heading = "".join((self.header or [])[index : index + 1])
        return Column(index, " ".join(heading.split()), column(self.body, index))

    def columns(self) -> list[Column]:
        count = len(self.header) if self.header else self.usual_width
        return [self.column(index) for index in range(min(max(count, 1), MAX_COLUMNS))]


def find_layout(rows: list[Row], options: ReadOptions, report: Report) -> Layout:
    rest = Layout(None, rows[min(len(rows) // 2, _TOP_ROWS) :])
    if rest.usual_width == 1 and not any(sum(map(is_heading, c)) > 1 for _, c in rows[:1]):
        start, has_header = _start_of_single_column(rows, options)
    else:
        start, has_header = _start_of_table(rows, rest.columns(), options)
    for line, cells in rows[:start]:
        report.drop("above the table", line, " ".join(cells))
    if not has_header:
        return Layout(None, rows[start:])

    (line, header), *body = rows[start:]
    report.notes.append(f"Header: {report.unit} {line}.")
    numeric = [c.index for c in Layout(header, body[1:]).columns() if c.numbers]
    if body and _is_units(body[0][1], numeric):
        report.drop("units below the header", body[0][0], " ".join(body.pop(0)[1]))
    return Layout(header, body)


def _start_of_single_column(rows: list[Row], options: ReadOptions) -> tuple[int, bool]:
    """With no other column to go by, only clear cases count: a lost name is worse."""
    texts = [" ".join(cells).strip() for _, cells in rows[:6]]
    for index, text in enumerate(texts):
        is_apart = index > 0 and rows[index][0] > rows[index - 1][0] + 1
        is_below_title = index > 0 and all(map(_is_remark, texts[:index]))
        is_sure = _is_chosen(text, options) or text.lower() == "name"
        if (is_sure and is_apart) or (
            (is_sure or is_heading(text))
            and (index == 0 or is_below_title)
            and not any(map(is_heading, texts[index + 1 : index + 2] if " " in text else []))
        ):
            return index, True
    titles = next((index for index, text in enumerate(texts) if not _is_remark(text)), 0)
    return titles, False


def _is_remark(text: str) -> bool:
    return is_title(text) or text.startswith("#") or text.endswith(":")


def _start_of_table(
    rows: list[Row], columns: list[Column], options: ReadOptions
) -> tuple[int, bool]:
    top = [cells for _, cells in rows[:_TOP_ROWS]]
    numeric = [column.index for column in columns if column.numbers]
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    first_full = next((i for i, count in enumerate(filled) if count > 1), 0)
    first_data = next(
        (i for i, cells in enumerate(top) if filled[i] > 1 and _numbers_in(cells, numeric)), None
    )

    # Known headings are the best sign. A lone one may be a town called Land or Nome, though.
    known = [
        len({c for c in cells[:MAX_COLUMNS] if is_heading(c) or _is_chosen(c, options)})
        * (count > 1)
        for cells, count in zip(top, filled, strict=True)
    ]
    best = max(range(len(top)), key=known.__getitem__)
    is_lone_heading = (best == first_full or best + 1 == first_data) and (
        best != first_data or any(cell.strip().lower() == "name" for cell in top[best])
    )
    if known[best] > 1 or (known[best] == 1 and is_lone_heading):
        return best, True

    if first_data is not None:
        for index in reversed(range(first_data)):
            if filled[index] >= 0.6 * filled[first_data] and _texts_in(top[index], numeric):
                return index, True
    # Below a heading, a column of a few labels repeats each of them.
    for labels in columns:
        own = column(rows[first_full:], labels.index)
        below = Counter(own[1:])
        if own[0].strip() and below and own[0] not in below and min(below.values()) >= 5:
            return first_full, not labels.numbers
    return next(
        (i for i in range(first_full) if not _is_above(rows, i, columns)), first_full
    ), False


def _is_above(rows: list[Row], index: int, columns: list[Column]) -> bool:
    """Whether a lone cell is a title, and not a name whose other cells are empty."""
    text = " ".join(rows[index][1]).strip()
    return _is_remark(text) or len(text.split()) > 3 or any(column.numbers for column in columns)


def _is_chosen(cell: str, options: ReadOptions) -> bool:
    chosen = (options.name_column, options.region_column, options.count_column)
    return any(c and not c.isdecimal() and words(c) == words(cell) != ["none"] for c in chosen)


def _numbers_in(cells: list[str], numeric: list[int]) -> bool:
    found = sum(not math.isnan(number(cells[index])) for index in numeric if index < len(cells))
    return found > len(numeric) / 2


def _texts_in(cells: list[str], numeric: list[int]) -> bool:
    found = [cells[index].strip() for index in numeric if index < len(cells)]
    return any(len(cell) > 1 and cell.lower() not in ("n/a", "na", "nan", "null") for cell in found)


def _is_units(cells: list[str], numeric: list[int]) -> bool:
    """`(text), (people), (°)`: no number where the rows below have them, and no name either."""
    others = [cell.strip() for index, cell in enumerate(cells) if index not in numeric]
    is_unnamed = all(not cell or cell[0] in "([-" or cell.lower() == "text" for cell in others)
    return bool(numeric) and not _numbers_in(cells, numeric) and is_unnamed
