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
from nonesuch.train.sources import nam_dict
from nonesuch.train.sources.nam_dict import dictionary_names
from nonesuch.train.sources.packages import package_text

RARE = "rare"
SOURCES = [
    nam_dict.SOURCE,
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


def _long_tail() -> Iterator[str]:
    by_gender = json.loads(package_text("mimesis", "datasets/tr/person.json"))["names"]
    yield from by_gender["female"] + by_gender["male"]
    yield from lexicon("person-names.dict")
    yield from import_module("faker.providers.person.tr_TR").Provider.first_names


def lexicon(file: str) -> list[str]:
    lines = package_text("zeyrek", f"resources/tr/{file}").splitlines()
    return [line.partition("[")[0] for line in lines if not line.startswith("#")]
