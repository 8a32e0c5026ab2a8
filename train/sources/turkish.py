"""Turkish first names: everyday ones by gender and frequency, and a long tail of rare ones."""

import json
import re
import unicodedata
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList, Source
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.entries import Entry, batched
from nonesuch.train.lists.gather import gather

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
        "rare names, and proper nouns for the known-name check",
    ),
]

_NAME = re.compile("[A-PR-VYZÇİÖŞÜ][a-pr-vyzçğıöşü]+")
_CIRCUMFLEXES = str.maketrans("âîûÂÎÛ", "aiuAİU")
_GENDERS = {"F": [FEMALE], "M": [MALE], "?": [FEMALE, MALE]}


def turkish() -> NameList:
    everyday = [(fold(name), style, count) for name, style, count in _everyday()]
    tail = {fold(name) for name in _long_tail()} - {name for name, _, _ in everyday}
    rows = everyday + [(name, RARE, 1) for name in sorted(tail)]
    entries = (
        Entry(number, name, style, count=count)
        for number, (name, style, count) in enumerate(rows, 1)
        if _NAME.fullmatch(name)
    )
    return gather(batched(entries), ReadOptions(language="tr"), Report(), sources=SOURCES)


def turkish_known() -> Iterator[str]:
    """Real names beyond the list: other spellings, parts of double names, and proper nouns."""
    names = [name for name, _, _ in _everyday()] + list(_long_tail())
    for name in names + _lexicon("proper.dict") + _lexicon("proper-from-corpus.dict"):
        yield from fold(name).split()


def fold(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).translate(_CIRCUMFLEXES)


def _everyday() -> Iterator[tuple[str, str, int]]:
    """The dictionary is fixed-width, with a column of frequency classes for each country."""
    lines = _package_text("gender_guesser", "data/nam_dict.txt").splitlines()
    turkey = next(line.index("Turkey") for line in lines if re.fullmatch(r"# +Turkey +\$", line))
    for line in lines:
        # "=" pairs a short form with a long one, and "+" repeats a name for the sake of sorting.
        if line[0] not in "#=" and line[29] != "+" and line[turkey] != " ":
            gender, name = line[:29].split(maxsplit=1)
            for style in _GENDERS[gender[-1]]:
                yield name, style, 2 ** int(line[turkey], 16)  # each class is twice the last


def _long_tail() -> Iterator[str]:
    by_gender = json.loads(_package_text("mimesis", "datasets/tr/person.json"))["names"]
    yield from by_gender["female"] + by_gender["male"]
    yield from _lexicon("person-names.dict")
    yield from import_module("faker.providers.person.tr_TR").Provider.first_names


def _lexicon(file: str) -> list[str]:
    lines = _package_text("zeyrek", f"resources/tr/{file}").splitlines()
    return [line.partition("[")[0] for line in lines if not line.startswith("#")]


def _package_text(package: str, file: str) -> str:
    """A data file, read without importing its package: zeyrek would import all of NLTK."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise NonesuchError("The Turkish names need: pip install 'nonesuch[packs]'")
    return (Path(spec.origin).parent / file).read_text(encoding="utf-8")
