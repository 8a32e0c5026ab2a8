"""Rows of text cells: what every file format is turned into."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TypeVar

from nonesuch.core.namelist import Source

Item = TypeVar("Item")
Row = tuple[int, list[str]]  # the number of the line that it starts on, and its cells
Section = tuple[int, str]  # the line that it starts on, and its region

SAMPLE = 5_000  # the first rows, which decide what the columns are
BATCH = 400  # rows cleaned at a time: few enough to stay in the processor's cache
MAX_COLUMNS = 500
PLACE_HEADER = ["name", "region", "latitude", "longitude"]


@dataclass
class Table:
    rows: Iterator[Row]  # without blank rows
    header: list[str] | None = None  # where the format gives one, as JSON's keys do
    header_line: int = 0  # where the format marks one, as Markdown does
    sections: list[Section] = field(default_factory=list)  # complete up to the latest row
    sources: Sequence[Source] = ()  # of a published format that was recognised

    @cached_property
    def start(self) -> list[Row]:
        """The first rows, which are then no longer among `rows`."""
        return list(islice(self.rows, SAMPLE))

    def region_at(self, line: int) -> str:
        return self.sections[n - 1][1] if (n := bisect(self.sections, (line + 1,))) else ""


def in_batches(items: Iterator[Item]) -> Iterator[list[Item]]:
    return iter(lambda: list(islice(items, BATCH)), [])


def width(cells: list[str]) -> int:
    """The number of cells up to the last one that holds something."""
    return next((count for count in range(len(cells), 0, -1) if cells[count - 1].strip()), 0)


def column(rows: list[Row], index: int) -> list[str]:
    return [cells[index] if index < len(cells) else "" for _, cells in rows]
