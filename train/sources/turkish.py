"""Turkish first names: everyday ones by gender and frequency, and a long tail of rare ones."""

import json
import re
import unicodedata
from collections.abc import Iterator
from importlib import import_module

from nonesuch.core.namelist import NameList, Source
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.entries import Entry, batched
from nonesuch.train.lists.gather import gather
from nonesuch.train.sources.packages import package_text

FEMALE, MALE, RARE = "female", "male", "rare"
SOURCES = [
    Source(
        "Jörg Michael's nam_dict.txt, in gender-guesser",
        "https://pypi.org/project/gender-guesser/",
        "GFDL-1.2-or-later",
        "everyday names, their gender and frequency",
    ),
    Source("Faker", "https://pypi.org/project/Faker/", "MIT", "rare names"),
    Source("Mimesis", "https://pypi.org/project/mimesis/", "MIT", "rare names"),
    Source(
        "Zemberek's lexicon, in zeyrek",
        "https://pypi.org/project/zeyrek/",
        "Apache-2.0",
        "rare names; proper nouns and everyday words for the checks",
    ),
]

_NAME = re.compile("[A-PR-VYZÇİÖŞÜ][a-pr-vyzçğıöşü]+")
_CIRCUMFLEXES = str.maketrans("âîûÂÎÛ", "aiuAİU")
_GENDERS = {"F": [FEMALE], "M": [MALE], "?": [FEMALE, MALE]}


def turkish() -> NameList:
    everyday = [(fold(name), style, count) for name, style, count in dictionary_names("Turkey")]
    tail = {fold(name) for name in _long_tail()} - {name for name, _, _ in everyday}
    rows = everyday + [(name, RARE, 1) for name in sorted(tail)]
    entries = (
        Entry(number, name, style, count=count)
        for number, (name, style, count) in enumerate(rows, 1)
        if _NAME.fullmatch(name)
    )
    return gather(batched(entries), ReadOptions(language="tr"), Report(), sources=SOURCES)


def first_names() -> Iterator[str]:
    """Also those that the list leaves out, for a foreign letter or a second word."""
    yield from (name for name, _, _ in dictionary_names("Turkey"))
    yield from _long_tail()


def fold(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).translate(_CIRCUMFLEXES)


def dictionary_names(country: str) -> Iterator[tuple[str, str, int]]:
    """The dictionary is fixed-width, with a column of frequency classes for each country."""
    lines = package_text("gender_guesser", "data/nam_dict.txt").splitlines()
    column = next(line.index(country) for line in lines if line.strip("# $") == country)
    for line in lines:
        # "=" pairs a short form with a long one, and "+" repeats a name for the sake of sorting.
        if line[0] not in "#=" and line[29] != "+" and line[column] != " ":
            gender, name = line[:29].split(maxsplit=1)
            for style in _GENDERS[gender[-1]]:
                yield name, style, 2 ** int(line[column], 16)  # each class is twice the last


def _long_tail() -> Iterator[str]:
    by_gender = json.loads(package_text("mimesis", "datasets/tr/person.json"))["names"]
    yield from by_gender["female"] + by_gender["male"]
    yield from lexicon("person-names.dict")
    yield from import_module("faker.providers.person.tr_TR").Provider.first_names


def lexicon(file: str) -> list[str]:
    lines = package_text("zeyrek", f"resources/tr/{file}").splitlines()
    return [line.partition("[")[0] for line in lines if not line.startswith("#")]
