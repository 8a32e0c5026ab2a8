"""The world's places of 1,000 people or more, from GeoNames."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.headers import words
from nonesuch.train.sources import geonames
from nonesuch.train.sources.geonames import City
from nonesuch.train.sources.germany import german_places

# Every letter costs weights, and one that is in a handful of names cannot be learned.
_RAREST_LETTER = 20
_LONGEST = 32
# What follows a name without being part of it: a second name, a district, an explanation.
_ADDITION = re.compile(r"\s*(?:[,/(\[]|\s-\s).*")
_WORDS = re.compile(r"'?[^\W\d_]+(?:(?:'?[ -]'?|')[^\W\d_]+)*'?")
# Survey units rather than names: "Sector IV", "McGuire AFB", "Pucheng Chengguanzhen".
_LABEL = re.compile(r"\b[A-Z]{2,}\b| [A-Z]$| Chengguanzhen$|^Fraccionamiento |^Thị Trấn ")
_COMMA_BELOW = str.maketrans("şţŞŢ", "șțȘȚ")


def world() -> NameList:
    """Every country, each as a region."""
    countries, report = _country_names(), Report()
    named = list(_named(geonames.cities(1000), report))
    uses = Counter(letter for _, name in named for letter in set(name))
    letters = {letter for letter, count in uses.items() if count >= _RAREST_LETTER}
    entries = (
        geonames.entry(city, name, countries[city["countrycode"]])
        for city, name in named
        if letters.issuperset(name) and len(name) <= _LONGEST
    )
    codes = {name: code for code, name in countries.items()}
    return geonames.place_list(entries, codes, ReadOptions(), report)


def world_known() -> Iterator[str]:
    """Real names beyond the list: places of 500 people or more, and the parts that were cut."""
    for city in geonames.cities(500):
        yield from geonames.parts(geonames.plain_spelling(city["name"]))


def country(wanted: str, options: ReadOptions, report: Report) -> NameList:
    """One country, by English name or ISO code, with its own regions."""
    code = _country_code(wanted)
    language = re.split("[-,]", geonames.countries()[code]["languages"])[0]
    options = replace(options, language=options.language or language or None)
    report.notes.append(f"Places in {_country_names()[code]}, from GeoNames.")
    if code == "DE":
        return german_places(options, report)
    regions = geonames.region_names()
    entries = (
        geonames.entry(city, name, regions.get(f"{code}.{city['admin1code']}", ""))
        for city, name in _named(geonames.cities(1000, code), report)
    )
    return geonames.place_list(entries, {}, options, report)


def _country_names() -> dict[str, str]:
    found = geonames.countries().items()
    return {code: facts["name"].strip().removeprefix("The ") for code, facts in found}


def _country_code(wanted: str) -> str:
    names = _country_names()
    for code, facts in geonames.countries().items():
        if words(wanted.lower()) in map(words, (code, facts["iso3"], facts["name"], names[code])):
            return code
    nearest = get_close_matches(wanted.title(), names.values())
    hint = f"Did you mean {' or '.join(nearest)}?" if nearest else "Give a name such as France."
    raise NonesuchError(f"no country has the English name or ISO code {wanted!r}. {hint}")


def _named(cities: list[City], report: Report) -> Iterator[tuple[City, str]]:
    for city in cities:
        name = _spelling(city)
        is_name = len(name) > 1 and _WORDS.fullmatch(name) and name.lstrip("'")[0].isupper()
        if is_name and not _LABEL.search(name):
            yield city, name
        else:
            report.drop("a label rather than a name", city["geonameid"], city["name"])


def _spelling(city: City) -> str:
    name = " ".join(_ADDITION.sub("", geonames.plain_spelling(city["name"])).split())
    name = re.sub(r"\b(St|Ste|Mt)\. ?", r"\1 ", name)
    if city["countrycode"] in ("RO", "MD"):
        name = name.translate(_COMMA_BELOW)
    return name if name.islower() else name[:1].upper() + name[1:]  # "la Nucia"
