"""What the cells of a column say about it."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from nonesuch.core.namelist import LONGEST_NAME
from nonesuch.train.lists.numbers import number
from nonesuch.train.lists.report import quoted

_CHECKED = 300
_NOT_A_WORD = re.compile(r"^[\W\d_]*$|\d\d|^\w\d|[@_]|://|\w\.\w+\.\w\w|^(?i:true|false)$")
_SEXES = {"f", "m", "w", "u", "female", "male", "unisex", "girl", "boy"}


@dataclass(frozen=True)
class Column:
    index: int
    heading: str
    cells: list[str]  # from the top of the table

    @cached_property
    def values(self) -> list[str]:
        return [value for cell in self.cells if (value := cell.strip()[:200])]

    @cached_property
    def uses(self) -> Counter[str]:
        return Counter(self.values)

    @cached_property
    def numbers(self) -> list[float]:
        """The first values, if nearly all of them are numbers."""
        first = self.values[:_CHECKED]
        found = [value for value in map(number, first) if value == value]
        return found if len(found) > 0.6 * len(first) else []

    @cached_property
    def is_text(self) -> bool:
        """Mostly filled, and with words rather than numbers, codes, addresses or sentences."""
        first = self.values[:_CHECKED]
        wordy = sum(len(value) <= LONGEST_NAME and not _NOT_A_WORD.search(value) for value in first)
        return len(self.values) >= len(self.cells) / 2 and wordy > 0.6 * len(first)

    @property
    def is_repetitive(self) -> bool:
        return len(self.uses) <= 0.7 * len(self.values)

    @property
    def is_code(self) -> bool:
        return all(len(value) <= 3 and value.isupper() for value in self.uses)

    @property
    def is_sex(self) -> bool:
        return bool(self.uses) and all(value.lower() in _SEXES for value in self.uses)

    @property
    def is_ascending(self) -> bool:
        """As ids and ranks are, and counts and coordinates are not."""
        values = self.numbers
        return len(set(values)) > 1 and all(a <= b for a, b in pairwise(values))

    @property
    def label(self) -> str:
        return f"column {self.index + 1}" + (f" {quoted(self.heading)}" if self.heading else "")

    def describe(self) -> str:
        return f"  {self.label}: {', '.join(map(quoted, list(self.uses)[:3])) or 'empty'}"
