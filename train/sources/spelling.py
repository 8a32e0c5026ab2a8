"""From a name in GeoNames to the name on a map, by the rules in spelling.toml and exonyms.toml."""

import re
import tomllib
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from nonesuch.train.sources.geonames import City, plain_spelling

_WORDS = re.compile(r"'?[^\W\d_]+(?:(?:'?[ -]'?|')[^\W\d_]+)*'?")
_ACCENT = re.compile("[\u0300-\u036f]")


@dataclass(frozen=True)
class Rule:
    """spelling.toml explains the fields."""

    countries: str = ""
    respell: tuple[tuple[str, str], ...] = ()
    without_accents: bool = False
    labels: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    valid: str = ".*"

    def apply(self, name: str) -> str | None:
        if self.without_accents:
            name = _ACCENT.sub("", unicodedata.normalize("NFD", name))
        for pattern, replacement in self.respell:
            name = re.sub(pattern, replacement, name)
        is_valid = re.fullmatch(self.valid, name, re.IGNORECASE | re.VERBOSE)
        return name if is_valid and not any(fault.search(name) for fault in self._faults) else None

    @cached_property
    def _faults(self) -> list[re.Pattern[str]]:
        labels = [rf"(?i)\b(?:{words})\b" for words in self.labels]
        return [re.compile(pattern) for pattern in (*labels, *self.drop)]


def map_name(name: str, country: str) -> str | None:
    """None for a label, and for a name that is not in the country's usual spelling."""
    name = " ".join(plain_spelling(name).split())
    if not name.islower():
        name = name[:1].upper() + name[1:]  # "la Nucia"
    for rule in _rules_of(country):
        if not (name := rule.apply(name) or ""):
            return None
    letters = name.strip("'")
    is_name = len(letters) > 1 and letters[0].isupper() and _WORDS.fullmatch(name)
    return name if is_name else None


def local_name(city: City) -> str:
    """`Wien` for `Vienna`."""
    return exonyms().get(city["countrycode"], {}).get(city["name"], city["name"])


def english_names(city: City) -> list[str]:
    """`Vienna` for `Vienna` and `Cologne` for `Köln`, but nothing for `Graz`."""
    table = exonyms().get(city["countrycode"], {})
    return [english for english, local in table.items() if local == local_name(city)]


@cache
def exonyms() -> dict[str, dict[str, str]]:
    """By country, the local name for each English one."""
    return _read("exonyms.toml")


@cache
def _rules_of(country: str) -> list[Rule]:
    return [rule for rule in _rules() if not rule.countries or country in rule.countries.split()]


@cache
def _rules() -> list[Rule]:
    return [Rule(**fields) for fields in _read("spelling.toml")["rules"]]


def _read(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(file).read_text("utf-8"))
