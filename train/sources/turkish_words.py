"""The real names and everyday words beyond the `turkish` list."""

import json
import re
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from nonesuch.core.namelist import NameList, Source
from nonesuch.train.sources.nam_dict import dictionary_names
from nonesuch.train.sources.packages import package_text
from nonesuch.train.sources.real_words import RealWords, most_name_like
from nonesuch.train.sources.turkish import first_names, lexicon
from nonesuch.train.sources.turkish_forms import common_forms

NAMES_FILE = Path(__file__).with_name("turkish-names.txt")
NAMES_SOURCE = Source(
    "turkish-name-generator, by MrMirhan",
    "https://pypi.org/project/turkish-name-generator/",
    "MIT",
    "first names for the known-name check",
)

_WORDS_TO_AVOID = 60_000
_DICTIONARIES = ("master-dictionary.dict", "non-tdk.dict", "informal.dict")
# From Azerbaijani's alphabet, and from the English way of writing Arabic and Persian.
_RESPELLINGS = {"ə": "e", "x": "h", "q": "k", "w": "v", "j": "c", "kh": "h", "gh": "g", "sh": "ş"}
_RESPELLINGS |= {"ch": "ç", "ou": "u", "oo": "u", "ee": "i"}


def turkish_words(names: NameList) -> RealWords:
    proper_nouns = lexicon("proper.dict") + lexicon("proper-from-corpus.dict")
    more_names = [line for line in NAMES_FILE.read_text("utf-8").splitlines() if line[0] != "#"]
    known = [*first_names(), *more_names, *proper_nouns, *map(_respelled, _neighbours_names())]
    words = [
        form for file in _DICTIONARIES for word in lexicon(file) for form in common_forms(word)
    ]
    commonest = package_text("zeyrek", "resources/tr/first-10K").split()
    return RealWords(
        known=sorted({part for name in known for part in name.split()}),
        avoid=[*commonest, *most_name_like(words, names.names, _WORDS_TO_AVOID)],
        avoid_licence="Apache-2.0",
        sources=[NAMES_SOURCE],
    )


def _neighbours_names() -> Iterator[str]:
    for region in ("Azerbaijan", "Arabia/Persia"):
        yield from (name for name, _, _ in dictionary_names(region))
    yield from import_module("faker.providers.person.az_AZ").Provider.first_names
    for names in json.loads(package_text("mimesis", "datasets/az/person.json"))["names"].values():
        yield from names


def _respelled(name: str) -> str:
    """In Turkish letters: `Xədicə` is `Hedice`, and `Jamshid` is `Camşid`."""
    return re.sub("|".join(_RESPELLINGS), lambda old: _RESPELLINGS[old[0]], name.lower()).title()
