"""Invent names for places and people that do not exist."""

from nonesuch.core.errors import NonesuchError
from nonesuch.library.generator import (
    LearnedGenerator,
    LoadedGenerator,
    NameGenerator,
    learn,
    load,
    restore,
)
from nonesuch.library.options import LetterChance, NameOptions, RegionChance, Score, Verdict

__all__ = [
    "LearnedGenerator",
    "LetterChance",
    "LoadedGenerator",
    "NameGenerator",
    "NameOptions",
    "NonesuchError",
    "RegionChance",
    "Score",
    "Verdict",
    "learn",
    "load",
    "restore",
]
