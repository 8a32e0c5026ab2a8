"""German towns and villages of 500 people or more, from GeoNames."""

import re
from collections.abc import Iterator

from nonesuch.core.namelist import NameList
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.german import STATE_CODES, STATES, everyday_name
from nonesuch.train.sources.geonames import City, cities, entry, place_list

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
LARGE_CITY = 100_000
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
        (german_spelling(city), city["admin1code"])
        for city in places
        if city["population"] > LARGE_CITY
    }
    for city in places:
        if _DISTRICT.search(city["name"]):
            report.drop("a district of a town", city["geonameid"], city["name"])
        else:
            yield city, _own_name(city, large)


def german_spelling(city: City) -> str:
    return everyday_name(_GERMAN_SPELLINGS.get(city["name"], city["name"]))


def _own_name(city: City, large: set[tuple[str, str]]) -> str:
    """The name without that of a city in front of it: `Bochum-Werne` is `Werne`."""
    name = german_spelling(city)
    first, *rest = re.split(r"[ -](?=[A-ZÄÖÜ])", name, maxsplit=1)
    return rest[0] if rest and (first, city["admin1code"]) in large else name
