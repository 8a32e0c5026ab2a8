"""German towns and villages of 500 people or more, from GeoNames."""

import re
from collections.abc import Iterator

from nonesuch.core.namelist import NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.german import STATE_CODES, STATES, everyday_name
from nonesuch.train.sources import everyday, german_stops
from nonesuch.train.sources.geonames import City, cities, entry, parts, place_list
from nonesuch.train.sources.real_words import RealWords, most_name_like, within_reach
from nonesuch.train.sources.spelling import english_names

# GeoNames numbers the states from 01 in an order of its own.
_ORDER = "BW BY HB HH HE NI NW RP SL SH BB MV SN ST TH BE"
_STATES = {f"{_ORDER.split().index(str(state.code)) + 1:02}": state.name for state in STATES}

# GeoNames has a few places under an English, Sorbian or mistyped name.
_GERMAN_SPELLINGS = {
    "Munich": "München",
    "Nuremberg": "Nürnberg",
    "Budestecy": "Großpostwitz",
    "Huska": "Gaußig",
    "Kalawa": "Calau",
    "Lubin": "Lübben",
    "Lubnjow": "Lübbenau",
    "Dusslingen": "Dußlingen",
    "Ibbenbueren": "Ibbenbüren",
    "Lewitzrland": "Lewitzrand",
    "Gross Meckelsen": "Groß Meckelsen",
}
_LARGE_CITY = 100_000
_WORDS_TO_AVOID = 4_000
_FAMOUS_CITY = 50_000
_GERMAN_WORDS = re.compile("[A-ZÄÖÜ][a-zäöüß][a-zA-ZäöüßÄÖÜ -]*")
# Planners' labels for parts of a town. A village that a town has swallowed keeps a real name.
_DISTRICT = re.compile(
    r"""(?:^|[ /-])(?:Nord|S[üu]d|Ost|West|Mitte|Zentrum|Neu|Eins|Zwei|I+)$
    | \s-\s | sdlg | (?i:viertel|siedlung|kolonie|vorstadt|altstadt|innenstadt|stadtkern)
    | (?i:bahnhof|friedhof|park$|^zoo$)
    | ^(?:Nord|Süd|Ost|West|Garten)stadt$ | ^\w+er?\ Neustadt$ | ^(?:Am|Auf\ der|Bei\ der)\s""",
    re.VERBOSE,
)


def germany() -> NameList:
    return german_places(cities(500, "DE"), ReadOptions(language="de"), Report())


def german_places(places: list[City], options: ReadOptions, report: Report) -> NameList:
    entries = (
        entry(city, name, _STATES[city["admin1code"]])
        for city, name in german_names(places, report)
    )
    return place_list(entries, STATE_CODES, options, report)


def german_names(places: list[City], report: Report) -> Iterator[tuple[City, str]]:
    large = {
        (_spelling(city), city["admin1code"]) for city in places if city["population"] > _LARGE_CITY
    }
    for city in places:
        if _DISTRICT.search(city["name"]):
            report.drop("a district of a town", city["geonameid"], city["name"])
        else:
            yield city, _own_name(city, large)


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
        yield _spelling(city)
        yield from parts(city["name"])
        # A village's other names are mostly machine transliterations, which nobody would call real.
        if city["population"] > _LARGE_CITY:
            yield from filter(_GERMAN_WORDS.fullmatch, city["alternatenames"])


def _spelling(city: City) -> str:
    return everyday_name(_GERMAN_SPELLINGS.get(city["name"], city["name"]))


def _own_name(city: City, large: set[tuple[str, str]]) -> str:
    """The name without that of a city in front of it: `Bochum-Werne` is `Werne`."""
    name = _spelling(city)
    first, *rest = re.split(r"[ -](?=[A-ZÄÖÜ])", name, maxsplit=1)
    return rest[0] if rest and (first, city["admin1code"]) in large else name
