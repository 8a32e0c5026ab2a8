"""What the cells of a column say about it."""

import re
from collections import Counter, defaultdict
from functools import cache

import pycountry

from nonesuch.core.namelist import LONGEST_NAME
from nonesuch.train.lists.headers import SEX, words
from nonesuch.train.lists.numbers import number
from nonesuch.train.lists.report import quoted

_NOT_A_WORD = re.compile(r"^[\W\d_]*$|\d\d|^\w\d|[@_]|://|\w\.\w+\.\w\w|^(?i:true|false)$")
_PHRASE = re.compile(r"[a-z]\S* |(\S+ ){5}|.* .*\w\w\.$")


class Column:
    def __init__(self, index: int, heading: str, cells: list[str]) -> None:
        self.index, self.heading, self.cells = index, heading, cells
        self.label = f"column {index + 1}" + (f" {quoted(heading)}" if heading else "")
        self.values = [value for cell in cells if (value := cell.strip()[:200])]
        self.uses = Counter(self.values)
        first = self.values[:300]
        numbers = [value for value in map(number, first) if value == value]
        self.numbers = numbers if len(numbers) > 0.6 * len(first) else []
        self.is_whole = not (self.numbers and any(number(v, whole=True) % 1 > 0 for v in self.uses))
        # As ids and ranks are, and counts and coordinates are not.
        self.is_ascending = len(set(numbers)) > 1 and numbers == sorted(numbers)
        self.is_text = sum(map(is_word, first)) > 0.6 * len(first)
        self.is_notes = sum(map(bool, map(_PHRASE.match, first))) > len(first) / 2
        self.is_filled = len(self.values) >= len(cells) / 2
        self.is_repetitive = len(self.uses) <= 0.7 * len(self.values)
        self.is_few_words = self.is_text and max(len(self.uses), *map(len, self.uses)) <= 20
        self.is_code = all(len(value) <= 3 and value.isupper() for value in self.uses)
        self.is_sex = self.is_text and all("".join(words(value)) in SEX for value in self.uses)

    def is_geography(self) -> bool:
        """Whether the values are names of countries or regions, or codes of one kind."""
        values = ["".join(words(value)) for value in self.uses]
        found = (sum(value in known for value in values) for known in _geography())
        return self.is_text and max(found) > 0.75 * len(values)


def is_word(value: str) -> bool:
    """And not a number, a code, an address or a sentence."""
    return len(value) <= LONGEST_NAME and not _NOT_A_WORD.search(value)


@cache
def _geography() -> list[set[str]]:
    """From ISO 3166: all names with the codes of countries, and each country's codes of regions."""
    known: dict[str, set[str]] = defaultdict(set)
    for country in pycountry.countries:
        known[""] |= {*dict(country).values(), country.name.partition(",")[0]}
    for region in pycountry.subdivisions:
        known[""].add(region.name.partition(" [")[0])
        known[region.country_code].add(region.code[3:])
    return [{"".join(words(v)) for v in values if len(v) > 1} for values in known.values()]
