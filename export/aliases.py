"""What people type for a region: its other names, or a culture that the pack does not hold."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files

import pycountry

from nonesuch.core.folding import fold
from nonesuch.core.locations import CULTURES, shipped_cultures
from nonesuch.core.namelist import Region

TYPED = tomllib.loads((files("nonesuch.export") / "aliases.toml").read_text("utf-8"))
WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})


def are_countries(regions: Sequence[Region]) -> bool:
    """By their names, for a code says little: BY is Bavaria as well as Belarus."""
    found = [region for region in regions if pycountry.countries.get(name=region.area)]
    return 2 * len(found) > len(regions)


def aliases(regions: Sequence[Region]) -> list[list[str]]:
    """For each region, the names that it answers to beside its own."""
    has_countries = are_countries(regions)

    def aliases_of(region: Region) -> list[str]:
        names = [region.area.translate(WITHOUT_UMLAUTS), *TYPED["regions"].get(region.area, ())]
        if has_countries and (country := pycountry.countries.get(alpha_2=region.code or "")):
            names += [country.alpha_3, country.name]
        return list(
            {fold(name): name for name in names if fold(name) != fold(region.area)}.values()
        )

    return list(map(aliases_of, regions))


def elsewhere(regions: Sequence[Region]) -> dict[str, str]:
    """For a list of countries: by a folded name such as `wales`, the shipped culture to load."""
    return {
        fold(name): f"{CULTURES}/{culture}"
        for culture in (shipped_cultures() if are_countries(regions) else ())
        for name in (culture, *TYPED["cultures"].get(culture, ()))
    }
