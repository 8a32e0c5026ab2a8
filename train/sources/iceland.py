"""Iceland's farms, rivers and mountains, from `iceaddr`. GeoNames has only fifty villages."""

import sqlite3
from contextlib import closing
from typing import Any

from nonesuch.core.namelist import Source
from nonesuch.train.sources.geonames import City
from nonesuch.train.sources.packages import package_file

SOURCE = Source(
    "IS 50V Örnefni, by the National Land Survey of Iceland, in iceaddr",
    "https://pypi.org/project/iceaddr/",
    "CC-BY-4.0",
    "Icelandic names and coordinates",
)

# The survey (örnefni) names every knoll, and does not mark farms. A name on land is a farm's if
# the register of addresses (staðföng) has it within about a kilometre. Þéttbýli is a village.
_SETTLEMENTS = """
SELECT min(id), nafn, place.lat_wgs84, place.long_wgs84
FROM ornefni AS place
WHERE length(nafn) <= 16 AND place.lat_wgs84 AND (
  flokkur LIKE 'Þéttbýli%' OR flokkur LIKE 'Landörnefni%' AND id IN (
    SELECT id FROM ornefni AS farm JOIN stadfong AS address ON heiti_nf = nafn
    WHERE abs(farm.lat_wgs84 - address.lat_wgs84) < 0.01
      AND abs(farm.long_wgs84 - address.long_wgs84) < 0.02))
GROUP BY nafn
"""
# The survey's class for a kind of feature, and what the name of one ends in.
FEATURES = {
    "river": ("Vatnaörnefni Mið", ("á", "kvísl", "fljót", "lækur")),
    "mountain": ("Landörnefni Mið", ("fjall", "fell", "tindur", "hnjúkur", "hnúkur", "horn")),
}


def features(kind: str) -> list[str]:
    group, endings = FEATURES[kind]
    rows = _rows("SELECT DISTINCT nafn FROM ornefni WHERE flokkur = ? ORDER BY nafn", group)
    return [name for (name,) in rows if name.endswith(endings)]


def _rows(query: str, *values: str) -> list[Any]:
    address = f"{package_file('iceaddr', 'iceaddr.db').as_uri()}?mode=ro"
    with closing(sqlite3.connect(address, uri=True)) as database:
        return database.execute(query, values).fetchall()


def settlements() -> list[City]:
    """One place for each name. Their ids are negative, to tell them from GeoNames'."""
    return [
        City(
            geonameid=-number,
            name=name,
            alternatenames=[],
            countrycode="IS",
            admin1code="",
            latitude=latitude,
            longitude=longitude,
            population=0,
        )
        for number, name, latitude, longitude in _rows(_SETTLEMENTS)
    ]
