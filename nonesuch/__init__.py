"""Invent names for places and people that do not exist."""

from nonesuch.core.errors import NonesuchError
from nonesuch.core.locations import shipped_cultures
from nonesuch.library.generator import (
    LearnedGenerator,
    LoadedGenerator,
    NameGenerator,
    learn,
    load,
    restore,
)
from nonesuch.library.options import (
    LetterChance,
    NameOptions,
    Person,
    PersonOptions,
    RegionChance,
    Score,
    Verdict,
)

cultures = shipped_cultures()  # each loads as "cultures/NAME"

__all__ = [
    "LearnedGenerator",
    "LetterChance",
    "LoadedGenerator",
    "NameGenerator",
    "NameOptions",
    "NonesuchError",
    "Person",
    "PersonOptions",
    "RegionChance",
    "Score",
    "Verdict",
    "cultures",
    "learn",
    "load",
    "restore",
]
