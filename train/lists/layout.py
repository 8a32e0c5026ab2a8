"""Where a table starts: past its titles and its header."""

import math
import re
from collections import Counter

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import PLACE, SEX, is_heading, means, mentions, name_rank, words
from nonesuch.train.lists.numbers import number
from nonesuch.train.lists.options import NO_COLUMN, ReadOptions
from nonesuch.train.lists.profile import Column, is_word
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import MAX_COLUMNS, Row, Table, column, width

_TOP_ROWS = 30
# What a column of numbers has in place of one: "n/a", "#DIV/0!", "about 12", "<5".
_NOT_A_NUMBER = re.compile(r"(?i)\W*|n/?a|nan|null|none|inf(inity)?|unknown|#\w.*|(\S*\W)?[\d.,]+")
_TITLE_WORD = r"\b(names|namen|list[ae]?|towns|cities|villages|places|export|report|(19|20)\d\d)\b"
_TITLE = re.compile(rf"(?i)^#|:$|^(table|tabelle) \d|^(?=.* ).*{_TITLE_WORD}")


class Layout:
    def __init__(self, header: list[str] | None, body: list[Row]) -> None:
        self.header, self.body = header, body
        widths = sorted(width(cells) for _, cells in body) or [1]
        self.width = widths[int(0.85 * len(widths))]
        self.is_ragged = widths.count(self.width) < 0.9 * len(body)
        found = map(self.column, range(min(len(header or []) or self.width, MAX_COLUMNS)))
        self.columns = [c for c in found if c.heading or c.values] or [self.column(0)]

    def column(self, index: int) -> Column:
        heading = "".join((self.header or [])[index : index + 1])
        return Column(index, " ".join(heading.split()), column(self.body, index))

    def most_words(self) -> list[str]:
        """The distinct words in the column that has the most."""
        return max((list(filter(is_word, column.uses)) for column in self.columns), key=len)


def find_layout(table: Table, options: ReadOptions, report: Report) -> Layout:
    if not (rows := table.start):
        raise NonesuchError("\n".join(["the list is empty.", *report.lines()[1:]]))
    if table.header:
        return Layout(table.header, rows)
    marked = [index for index, (line, _) in enumerate(rows) if line == table.header_line]
    start, has_header = (marked[0], True) if marked else _start(rows, options)
    for line, cells in rows[:start]:
        report.drop("above the list", line, " ".join(cells))
    if not has_header:
        return Layout(None, rows[start:])
    report.notes.append(f"Header: {report.unit} {rows[start][0]}.")
    header, above = rows[start][1], rows[start - 1][1] if start else []
    sexes = [cell for cell in above if mentions(cell, SEX)]
    if 1 < len(sexes) == len([*filter(name_rank, header)]):  # `Girls` and `Boys` above two `Name`s
        header = [f"{sexes.pop(0)} {cell}" if name_rank(cell) else cell for cell in header]
    return Layout(header, rows[start + 1 :])


def _start(rows: list[Row], options: ReadOptions) -> tuple[int, bool]:
    """The first row of the table, and whether it is a header."""
    top = [[cell.strip() for cell in cells[:MAX_COLUMNS]] for _, cells in rows[:_TOP_ROWS]]
    columns = Layout(None, rows[min(len(rows) // 2, _TOP_ROWS) :][:1000]).columns
    numeric = [column.index for column in columns if column.numbers]
    figures = [[cells[index] for index in numeric if index < len(cells)] for cells in top]
    counts = (sum(not math.isnan(number(cell)) for cell in cells) for cells in figures)
    data = next((row for row, count in enumerate(counts) if count > len(numeric) / 2), 0)
    first = next((row for row, cells in enumerate(top) if not _is_title(cells, columns)), 0)
    # A heading does not come again in its column, whereas "F" or "Town" does.
    uses = Counter(pair for cells in set(map(tuple, top)) for pair in enumerate(cells))
    unique = [[c for i, c in enumerate(cells) if c and uses[i, c] == 1] for cells in top]
    wanted = [words(c) for c in options.columns().values() if c != NO_COLUMN and not c.isdecimal()]

    def evidence(row: int) -> int:
        known = [c for c in unique[row] if is_heading(c) or words(c) in wanted or c[:5] == "#code"]
        is_named = any(map(name_rank, known))
        if len(known) > 1:
            is_dense = 4 * len(known) >= len(unique[row]) and (is_named or not numeric)
            return len(known) * (row <= max(first, data) or is_dense)
        # One word alone counts only where a header would be: Land and Nome are towns, too.
        if len(columns) == 1:
            is_below_phrases = all(" " in "".join(cells) for cells in top[:row])
            return len(known) * (row <= first or (is_named and is_below_phrases and row < 6))
        if numeric and row >= data:  # name, 2023, 2024
            return row == data and "name" in map(str.lower, known)
        is_suffix = not numeric and any(means(cell, PLACE) for cell in top[row][1:])  # Kiel, Stadt
        return len(known) * (row in (first, data - 1) and not is_suffix)

    if evidence(best := max(range(len(top)), key=evidence)):
        return best, len(rows) > 1 or evidence(best) >= len(top[0]) / 2
    # With headings that are not known: words above the numbers, or a label that never comes again.
    for row in reversed(range(data)):
        is_wordy = not all(map(_NOT_A_NUMBER.fullmatch, figures[row]))
        if is_wordy and len(unique[row]) >= 0.75 * sum(map(bool, top[data])):
            return row, True
    below = Layout(top[first], rows[first + 1 :]).columns if columns[1:] and not numeric else []
    labels = (c for c in below if c.heading and c.heading not in c.uses)
    return first, any(50 * [*c.uses.values()].count(1) + 8 < len(c.values) for c in labels)


def _is_title(cells: list[str], columns: list[Column]) -> bool:
    text, *others = [cell for cell in cells if cell] or [""]
    is_unlike = any(column.numbers for column in columns) or is_heading(text) or text.count(" ") > 2
    return not others and bool(_TITLE.search(text[:200]) or (columns[1:] and is_unlike))
