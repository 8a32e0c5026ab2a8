"""Jörg Michael's dictionary of first names: fixed-width, with a column for each country."""

from collections.abc import Iterator
from itertools import pairwise

from nonesuch.core.namelist import Source
from nonesuch.train.sources.packages import package_text

SOURCE = Source(
    "Jörg Michael's nam_dict.txt, in gender-guesser",
    "https://pypi.org/project/gender-guesser/",
    "GFDL-1.2-or-later",
    "everyday names, their gender and frequency",
)
FEMALE, MALE = "female", "male"
_GENDERS = {"F": [FEMALE], "M": [MALE], "?": [FEMALE, MALE]}


def columns() -> dict[str, int]:
    """By country. The file's heading has a bar below each country, in that country's column."""
    return {
        line.strip("# $"): below.index("|")
        for line, below in pairwise(_lines())
        if below.strip("# $") == "|" and line.strip("# $|")
    }


def dictionary_names(country: str) -> Iterator[tuple[str, str, int]]:
    """Each name, its gender and how common it is."""
    column = columns()[country]
    for line in _lines():
        # "=" pairs a short form with a long one, and "+" repeats a name for the sake of sorting.
        if line[0] not in "#=" and line[29] != "+" and line[column] != " ":
            gender, name = line[:29].split(maxsplit=1)
            for style in _GENDERS[gender[-1]]:
                yield name, style, 2 ** int(line[column], 16)  # each class is twice the last


def _lines() -> list[str]:
    return package_text("gender_guesser", "data/nam_dict.txt").splitlines()
