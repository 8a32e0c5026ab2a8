"""The world's towns and villages under their local names, from GeoNames."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.headers import words
from nonesuch.train.sources import geonames, iceland
from nonesuch.train.sources.geonames import City
from nonesuch.train.sources.germany import german_names, german_places
from nonesuch.train.sources.schemes import one_of
from nonesuch.train.sources.spelling import local_name, map_name

# Every letter costs weights, and one that is in a handful of names cannot be learned.
_RAREST_LETTER = 10
_LONGEST = 32
_ENOUGH_PLACES = 2500  # to learn a country from


def world() -> NameList:
    """Every country, each as a region."""
    countries, report = geonames.country_names(), Report()
    named = list(_named([*geonames.cities(500), *iceland.settlements()], report))
    uses = Counter(letter for _, name in named for letter in set(name))
    letters = {letter for letter, count in uses.items() if count >= _RAREST_LETTER}
    entries = (
        geonames.entry(city, name, countries[city["countrycode"]])
        for city, name in named
        if letters.issuperset(name) and len(name) <= _LONGEST
    )
    codes = {name: code for code, name in countries.items()}
    names = geonames.place_list(entries, codes, ReadOptions(), report)
    return replace(names, sources=[*names.sources, iceland.SOURCE])


def country(wanted: str, options: ReadOptions, report: Report) -> NameList:
    """One country, by English name or ISO code, with its own regions. Or some: `GB/Wales`."""
    code, places = places_of(wanted)
    language = next(iter(geonames.country_languages()[code]), None)
    options = replace(options, language=options.language or language)
    report.notes.append(f"Places in {geonames.country_names()[code]}, from GeoNames.")
    if code == "DE":
        return german_places(places, options, report)
    regions = geonames.region_names()
    entries = (
        geonames.entry(city, name, regions.get(f"{code}.{city['admin1code']}", ""))
        for city, name in _named(places, report)
    )
    return geonames.place_list(entries, {}, options, report)


def places_of(wanted: str) -> tuple[str, list[City]]:
    """The code and places of a country, or of its regions: `FR`, `FR/Brittany+Normandy`."""
    name, _, parts = wanted.partition("/")
    code = _country_code(name)
    places = geonames.cities(500, code)
    if not parts:
        return code, places
    regions = {
        region: key.removeprefix(f"{code}.")
        for key, region in geonames.region_names().items()
        if key.startswith(f"{code}.")
    }
    chosen = {regions[one_of(part, regions, "region")] for part in parts.split("+")}
    return code, [city for city in places if city["admin1code"] in chosen]


def _country_code(wanted: str) -> str:
    names = geonames.country_names()
    for code, facts in geonames.countries().items():
        if words(wanted.lower()) in map(words, (code, facts["iso3"], facts["name"], names[code])):
            return code
    nearest = get_close_matches(wanted.title(), names.values())
    hint = f"Did you mean {' or '.join(nearest)}?" if nearest else "Give a name such as France."
    raise NonesuchError(f"no country has the English name or ISO code {wanted!r}. {hint}")


def _named(cities: list[City], report: Report) -> Iterator[tuple[City, str]]:
    """Each country's towns; where those are too few, its largest villages too."""
    towns = {city["geonameid"] for city in geonames.cities(1000)}
    by_country = defaultdict(list)
    ranked = sorted(cities, key=lambda city: (city["geonameid"] not in towns, -city["population"]))
    for city in ranked:
        by_country[city["countrycode"]].append(city)
    for code, places in by_country.items():
        count = 0
        for city, spelled in _spelled(code, places, report):
            if count >= _ENOUGH_PLACES and city["geonameid"] not in towns:
                break
            if name := map_name(spelled, code):
                count += 1
                yield city, name
            else:
                report.drop("a label or a foreign spelling", city["geonameid"], city["name"])


def _spelled(code: str, places: list[City], report: Report) -> Iterator[tuple[City, str]]:
    if code == "DE":
        return german_names(places, report)
    return ((city, local_name(city)) for city in places)
