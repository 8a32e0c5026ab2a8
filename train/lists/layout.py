"""Where a table starts: past its titles, its header and a row of units."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from nonesuch.train.lists.headers import is_heading, is_kind_of_place, is_title, name_rank, words
from nonesuch.train.lists.numbers import number
from nonesuch.train.lists.options import NO_COLUMN, ReadOptions
from nonesuch.train.lists.profile import Column
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import Row, column, width

MAX_COLUMNS = 500
_TOP_ROWS = 30
# What a column of numbers has in place of one: "n/a", "#DIV/0!", "about 12", "<5".
_NOT_A_NUMBER = re.compile(r"(?i)\W*|n/?a|nan|null|none|inf(inity)?|unknown|#\w.*|(\S*\W)?[\d.,]+")


@dataclass(frozen=True)
class Layout:
    header: list[str] | None
    body: list[Row]

    @cached_property
    def widths(self) -> Counter[int]:
        return Counter(width(cells) for _, cells in self.body)

    @property
    def usual_width(self) -> int:
        return max(self.widths, key=lambda count: (self.widths[count], count), default=1)

    @property
    def is_ragged(self) -> bool:
        return self.widths[self.usual_width] < 0.9 * len(self.body)

    def column(self, index: int) -> Column:
        heading = "".join((self.header or [])[index : index + 1])
        return Column(index, " ".join(heading.split()), column(self.body, index))

    def columns(self) -> list[Column]:
        count = len(self.header) if self.header else max(self.usual_width, 1)
        return [self.column(index) for index in range(min(count, MAX_COLUMNS))]


def find_layout(rows: list[Row], options: ReadOptions, report: Report) -> Layout:
    lower_part = Layout(None, rows[min(len(rows) // 2, _TOP_ROWS) :])
    top = [cells[:MAX_COLUMNS] for _, cells in rows[:_TOP_ROWS]]
    if len(rows) == 1:
        start, has_header = 0, sum(map(is_heading, top[0])) > len(top[0]) / 2
    elif lower_part.usual_width == 1 and sum(map(is_heading, top[0])) < 2:
        start, has_header = _start_of_single_column(rows, options)
    else:
        start, has_header = _start_of_table(rows, top, lower_part.columns(), options)
    for line, cells in rows[:start]:
        report.drop("above the list", line, " ".join(cells))
    if not has_header:
        return Layout(None, rows[start:])

    (line, header), *body = rows[start:]
    report.notes.append(f"Header: {report.unit} {line}.")
    numeric = [column.index for column in Layout(header, body[1:]).columns() if column.numbers]
    if body and _is_units(body[0][1], numeric):
        line, units = body.pop(0)
        report.drop("units below the header", line, " ".join(units))
    return Layout(header, body)


def _start_of_single_column(rows: list[Row], options: ReadOptions) -> tuple[int, bool]:
    """With no other column to go by, only clear cases count: Land and Nome are towns, too."""
    texts = [" ".join(cells).strip() for _, cells in rows[:6]]
    header = None
    for index, text in enumerate(texts):
        above = texts[:index]
        is_apart = index > 0 and rows[index][0] > rows[index - 1][0] + 1
        is_below_phrases = all(" " in other or _is_remark(other) for other in above)
        is_name_heading = is_heading(text) and name_rank(text) is not None
        if (is_heading(text) and all(map(_is_remark, above))) or (
            (is_name_heading or _is_chosen(text, options)) and (is_apart or is_below_phrases)
        ):
            header = index
    if header is not None:
        return header, True
    return next((index for index, text in enumerate(texts) if not _is_remark(text)), 0), False


def _start_of_table(
    rows: list[Row], top: list[list[str]], columns: list[Column], options: ReadOptions
) -> tuple[int, bool]:
    numeric = [column.index for column in columns if column.numbers]
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in top]
    full = [index for index, count in enumerate(filled) if count > 1] or [0]
    data = [index for index in full if _has_numbers(top[index], numeric)]
    # A heading does not come again in its column, whereas "F" or "Town" does.
    uses = Counter(pair for cells in set(map(tuple, top)) for pair in enumerate(cells))
    unique = [[c for i, c in enumerate(cells) if uses[i, c] == 1 and c.strip()] for cells in top]

    def known_headings(row: int) -> int:
        count = sum(is_heading(cell) or _is_chosen(cell, options) for cell in unique[row])
        if row in data:  # name, 2023, 2024
            return count * (row == data[0] and (count > 1 or "name" in map(str.lower, top[row])))
        if data and row > data[0] and all(name_rank(cell) is None for cell in unique[row]):
            return 0
        if count == 1 and not numeric and any(map(is_kind_of_place, top[row][1:])):
            return 0  # Flensburg, Stadt
        return count * (count > 1 or row == full[0] or row + 1 in data[:1])

    if known_headings(best := max(full, key=known_headings)):
        return best, True

    # With headings that are not known: words above the numbers, or a label that never comes again.
    for row in reversed(range(data[0] if data else 0)):
        above = [top[row][index].strip() for index in numeric if index < len(top[row])]
        is_wordy = not all(_NOT_A_NUMBER.fullmatch(cell) for cell in above)
        if is_wordy and len(unique[row]) >= 0.75 * filled[data[0]]:
            return row, True
    below = Layout(None, rows[full[0] + 1 :])
    for index, cell in enumerate([] if numeric else top[full[0]]):
        labels = below.column(index).uses
        once = sum(count == 1 for count in labels.values())
        if cell.strip() and cell.strip() not in labels and 50 * once + 8 < labels.total():
            return full[0], True

    def is_above(row: int) -> bool:
        text = " ".join(top[row]).strip()
        return bool(numeric) or _is_remark(text) or is_heading(text) or text.count(" ") > 2

    return next((row for row in range(full[0]) if not is_above(row)), full[0]), False


def _is_remark(text: str) -> bool:
    return is_title(text) or text.startswith("#") or text.endswith(":")


def _is_chosen(cell: str, options: ReadOptions) -> bool:
    chosen = {options.name_column, options.region_column, options.count_column} - {NO_COLUMN}
    return any(
        wanted and not wanted.isdecimal() and words(wanted) == words(cell) for wanted in chosen
    )


def _has_numbers(cells: list[str], numeric: list[int]) -> bool:
    found = sum(not math.isnan(number(cells[index])) for index in numeric if index < len(cells))
    return found > len(numeric) / 2


def _is_units(cells: list[str], numeric: list[int]) -> bool:
    """`(text), (people), (°)`: no number where the rows below have them, and no name either."""
    others = [cell.strip() for index, cell in enumerate(cells) if index not in numeric]
    is_unnamed = all(not cell or cell[0] in "([-" or cell.lower() == "text" for cell in others)
    return bool(numeric) and not _has_numbers(cells, numeric) and is_unnamed
