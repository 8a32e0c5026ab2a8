"""Rows of text cells: what every file format is turned into."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

Row = tuple[int, list[str]]  # the number of the line that it starts on, and its cells

SAMPLE = 5_000  # the first rows, which decide what the columns are
BATCH = 400  # rows cleaned at a time: few enough to stay in the processor's cache


@dataclass
class Table:
    rows: Iterator[Row]  # without blank rows
    header: list[str] | None = None  # where the format gives one, as JSON's keys do

    def take(self, count: int = BATCH) -> list[Row]:
        return list(islice(self.rows, count))


def is_blank(cells: list[str]) -> bool:
    return not "".join(cells).strip()


def width(cells: list[str]) -> int:
    """The number of cells up to the last one that holds something."""
    count = len(cells)
    while count and not cells[count - 1].strip():
        count -= 1
    return count


def column(rows: list[Row], index: int) -> list[str]:
    try:
        return [cells[index] for _, cells in rows]
    except IndexError:
        return [cells[index] if index < len(cells) else "" for _, cells in rows]
