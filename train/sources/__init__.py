"""Lists of names that come from registry packages."""

from nonesuch.train.sources.geonames import country_languages
from nonesuch.train.sources.germany import germany, germany_known
from nonesuch.train.sources.turkish import turkish, turkish_known
from nonesuch.train.sources.world import world, world_known

__all__ = [
    "country_languages",
    "germany",
    "germany_known",
    "turkish",
    "turkish_known",
    "world",
    "world_known",
]
