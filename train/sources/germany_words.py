"""The real names and everyday words beyond the `germany` list."""

import re
from collections.abc import Iterator

from nonesuch.core.namelist import NameList
from nonesuch.train.lists import Report
from nonesuch.train.sources import everyday, german_stops
from nonesuch.train.sources.geonames import cities, parts
from nonesuch.train.sources.germany import LARGE_CITY, german_names, german_spelling
from nonesuch.train.sources.real_words import RealWords, most_name_like, within_reach
from nonesuch.train.sources.spelling import english_names

_WORDS_TO_AVOID = 4_000
_FAMOUS_CITY = 50_000
_GERMAN_WORDS = re.compile("[A-ZÄÖÜ][a-zäöüß][a-zA-ZäöüßÄÖÜ -]*")


def germany_words(names: NameList) -> RealWords:
    large = [city for city in cities(500, "DE") if city["population"] > _FAMOUS_CITY]
    famous = {name for _, name in german_names(large, Report())}
    famous |= {re.split(" [a-z]", name)[0] for name in famous}  # `Frankfurt`, without `am Main`
    famous.update(*map(english_names, large))
    words = within_reach(everyday.everyday_words("de"), names.names)
    words = most_name_like(words, names.names, _WORDS_TO_AVOID)
    return RealWords(
        known=sorted(famous.union(_other_spellings())),
        famous=sorted(famous),
        avoid=german_stops.german_words_to_avoid() + words,
        avoid_licence=f"{german_stops.AVOID_LICENCE} AND {everyday.SOURCE.licence}",
        sources=[*german_stops.AVOID_SOURCES, everyday.SOURCE],
    )


def _other_spellings() -> Iterator[str]:
    """Real names beyond the list: districts, the parts that were cut, and other spellings."""
    for city in cities(500, "DE"):
        yield german_spelling(city)
        yield from parts(city["name"])
        # A village's other names are mostly machine transliterations, which nobody would call real.
        if city["population"] > LARGE_CITY:
            yield from filter(_GERMAN_WORDS.fullmatch, city["alternatenames"])
