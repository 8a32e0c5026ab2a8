"""The real names, famous places and everyday words beyond a list with kinds."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from nonesuch.core.folding import fold
from nonesuch.train.sources import everyday, geonames
from nonesuch.train.sources.any_list import GEONAMES, scheme_of
from nonesuch.train.sources.geonames import City
from nonesuch.train.sources.kinds import Kinds
from nonesuch.train.sources.real_words import RealWords, surprises, within_reach
from nonesuch.train.sources.romanising import romanised
from nonesuch.train.sources.world import places_of
from nonesuch.train.sources.world_words import spellings

_FAMOUS_PLACES, _FAMOUS_SIZE = 60, 15_000  # the most places, and the fewest people in one
_WORLD_CITY = 1_000_000
_MOST_KNOWN = 1_500  # at three bytes each; the rest go into the Bloom filter, at one
_MOST_AVOIDED = 12_000
_AVOID_ONLY = "avoid.bloom only: everyday words"


def kinds_words(kinds: Kinds, word_lists: Sequence[str]) -> RealWords:
    """`avoid` has the likeliest words first, so that it can be cut to size."""
    with geonames.reading_once():
        places = _places(kinds)
        abroad = [city for city in geonames.cities(1000) if city["population"] > _WORLD_CITY]
    largest = sorted(places, key=lambda city: -city["population"])[:_FAMOUS_PLACES]
    famous = _names(city for city in largest if city["population"] > _FAMOUS_SIZE)
    left_out = [name for each in kinds.by_kind.values() for name in each.left_out]
    real = _by_likelihood([*left_out, *_names(places)], kinds)

    words, credit = kinds.read(word_lists)
    language = kinds.reading.language or "en"
    for code in {language.partition("-")[0], "en"}:  # whoever uses the names reads English too
        words += (romanised(word, language) for word in everyday.commonest_words(code))
    sources = [everyday.SOURCE, *(replace(source, used_for=_AVOID_ONLY) for source in credit)]
    return RealWords(
        known=[*famous, *real[:_MOST_KNOWN]],
        famous=famous,
        avoid=_by_likelihood([*words, *real[_MOST_KNOWN:], *_names(abroad)], kinds)[:_MOST_AVOIDED],
        avoid_licence=" AND ".join(sorted({source.licence for source in sources})),
        sources=[*sources, geonames.GEONAMES],
    )


def _places(kinds: Kinds) -> list[City]:
    lists = (scheme_of(where) for each in kinds.lists.values() for where in each)
    return [city for scheme, part in lists if scheme == GEONAMES for city in places_of(part)[1]]


def _names(cities: Iterable[City]) -> list[str]:
    return sorted({name for city in cities for name in spellings(city)})


def _by_likelihood(words: Iterable[str], kinds: Kinds) -> list[str]:
    """The keys of the words that some kind could be given as new names, the likeliest first.

    Those that two of its names make together come before all others.
    """
    keys = set(map(fold, words)) - set(map(fold, kinds.names.names))
    least: dict[str, float] = {}
    spliced: set[str] = set()
    for each in kinds.by_kind.values():
        surprise_of = surprises(keys, each.names)
        spliced.update(within_reach(surprise_of, each.names))
        for key, surprise in surprise_of.items():
            least[key] = min(surprise, least.get(key, surprise))
    return sorted(least, key=lambda key: (key not in spliced, least[key], key))
