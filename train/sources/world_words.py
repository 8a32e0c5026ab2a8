"""The real places beyond the `world` list."""

import json
from collections import defaultdict
from collections.abc import Iterator

from nonesuch.core.folding import fold
from nonesuch.core.namelist import NameList, Source
from nonesuch.train.sources import everyday, geonames, iceland
from nonesuch.train.sources.geonames import City
from nonesuch.train.sources.packages import package_file
from nonesuch.train.sources.real_words import (
    RealWords,
    likeliest,
    most_name_like,
    surprises,
    within_reach,
)
from nonesuch.train.sources.spelling import english_names, local_name, map_name

_MIMESIS = Source(
    "Mimesis",
    "https://pypi.org/project/mimesis/",
    "MIT",
    "local names of countries and regions, for the known-name check",
)
_ENOUGH_NAMES = 300  # a country with fewer borrows from others, and shares their words
_FAMOUS_CITY = 500_000
_WORDS_TO_AVOID, _EXONYMS_TO_AVOID = 65_000, 8_000


def world_words(names: NameList) -> RealWords:
    cities = geonames.cities(500)
    famous = [city for city in cities if city["population"] > _FAMOUS_CITY] + _capitals(cities)
    known = {name for city in [*cities, *iceland.settlements()] for name in spellings(city)}
    known.update(geonames.country_names().values(), geonames.region_names().values())
    known.update(name for name in _local_region_names() if fold(name).isascii())
    known = {part for name in known for part in geonames.parts(name)}
    spoken = geonames.country_languages()
    return RealWords(
        known=sorted(known),
        famous=sorted({name for city in famous for name in spellings(city)}),
        avoid=_words_to_avoid(cities, names, known) + _exonyms(famous, names, known),
        avoid_licence=f"{geonames.GEONAMES.licence} AND {everyday.SOURCE.licence}",
        languages={region.name: spoken[str(region.code)] for region in names.regions},
        sources=[_MIMESIS, everyday.SOURCE],
    )


def spellings(city: City) -> Iterator[str]:
    """In GeoNames, in English, at home, and as the list would have it."""
    local = local_name(city)
    yield from (geonames.plain_spelling(city["name"]), *english_names(city), local)
    if name := map_name(local, city["countrycode"]):
        yield name


def _local_region_names() -> Iterator[str]:
    """`Deutschland` and `Bayern`, for some thirty countries. GeoNames has only the English ones."""
    for file in package_file("mimesis", "datasets").glob("*/address.json"):
        address = json.loads(file.read_text("utf-8"))
        yield address["country"]["current_locale"]
        yield from address["state"]["name"]


def _capitals(cities: list[City]) -> list[City]:
    """GeoNames only names each country's capital: it is the largest town that has that name."""
    wanted = {code: facts["capital"].strip() for code, facts in geonames.countries().items()}
    found = {
        city["countrycode"]: city
        for city in sorted(cities, key=lambda city: city["population"])
        if (capital := wanted[city["countrycode"]])
        and capital in (city["name"], *city["alternatenames"])
    }
    return list(found.values())


def _words_to_avoid(cities: list[City], names: NameList, known: set[str]) -> list[str]:
    """The alternate names and everyday words that their own country is likeliest to be given."""
    listed = defaultdict(list)
    alternates: dict[str, set[str]] = defaultdict(set)
    for name, region in zip(names.names, names.region_ids.tolist(), strict=True):
        listed[names.regions[region].code].append(name)
    for city in cities:
        alternates[city["countrycode"]].update(filter(_is_a_name, city["alternatenames"]))
    for code, languages in geonames.country_languages().items():
        if len(listed[code]) >= _ENOUGH_NAMES:
            alternates[code].update(*map(everyday.everyday_words, languages[:2]))
    known_keys = {fold(name) for name in known}
    least: dict[str, float] = {}
    for code, words in alternates.items():
        for key, surprise in surprises(within_reach(words, listed[code]), listed[code]).items():
            if key not in known_keys:
                least[key] = min(surprise, least.get(key, surprise))
    return likeliest(least, _WORDS_TO_AVOID)


def _exonyms(famous: list[City], names: NameList, known: set[str]) -> list[str]:
    """A famous city's other names, which any country may come up with: `Mailand`."""
    others = {name for city in famous for name in city["alternatenames"] if _is_a_name(name)}
    return most_name_like(others, [*names.names, *known], _EXONYMS_TO_AVOID)


def _is_a_name(alternate: str) -> bool:
    """Not an airport's code (`MUC`), nor a machine's transliteration (`mywnkh`)."""
    return alternate[:1].isupper() and not alternate.isupper()
