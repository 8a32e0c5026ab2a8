"""Lists that a package carries, each named as `SCHEME:PART`, such as `mimesis:pl/female`."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from importlib import import_module

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList, Source
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.entries import Entry, batched
from nonesuch.train.lists.gather import gather
from nonesuch.train.sources import derived_lists, iceland, nam_dict
from nonesuch.train.sources.packages import package_file

MIMESIS = Source(
    "Mimesis, Copyright (c) 2016-Present Isaak Uchakaev",
    "https://pypi.org/project/mimesis/",
    "MIT",
    "names",
)
FAKER = Source(
    "Faker, Copyright (c) 2012 Daniele Faraglia", "https://pypi.org/project/Faker/", "MIT", "names"
)

# Faker's locales differ in what they call their lists. The first set that a locale has is read.
_FAKER_LISTS = {
    "female": [["first_names_female"]],
    "male": [["first_names_male"]],
    "family": [
        ["male_last_names", "unisex_last_names"],
        ["last_names_est"],
        ["last_names_male"],
        ["last_names"],
    ],
}


@dataclass(frozen=True)
class Scheme:
    source: Source
    names: Callable[[str], Iterable[str]]  # of a part

    def read(self, part: str, options: ReadOptions, report: Report) -> NameList:
        entries = [Entry(number, name) for number, name in enumerate(self.names(part), 1)]
        report.unit = "name"
        report.notes.append(f"From {self.source.name}, under {self.source.licence}.")
        spelled = replace(options, casing="keep") if options.casing == "auto" else options
        return gather(batched(entries), spelled, report, sources=[self.source])


def one_of(wanted: str, choices: Iterable[str], what: str) -> str:
    """`wanted` as `choices` spell it."""
    by_key = {choice.lower(): choice for choice in choices}
    if wanted.lower() not in by_key:
        near = get_close_matches(wanted.lower(), by_key) if len(by_key) > 12 else []
        hint = ", ".join(by_key[key] for key in near or sorted(by_key))
        raise NonesuchError(f"there is no {what} {wanted!r}. Try one of: {hint}.")
    return by_key[wanted.lower()]


def _mimesis(part: str) -> list[str]:
    locale, _, kind = part.partition("/")
    folder = package_file("mimesis", "datasets")
    folder /= one_of(locale, (file.parent.name for file in folder.glob("*/person.json")), "locale")
    person, address = (
        json.loads((folder / file).read_text("utf-8")) for file in ("person.json", "address.json")
    )
    family = person.get("surnames")
    lists: dict[str, list[str]] = person.get("names", {}) | {
        "family": family["male"] if isinstance(family, dict) else family,
        "place": address.get("city"),
    }
    return lists[one_of(kind, filter(lists.get, lists), "kind")]


def _faker(part: str) -> list[str]:
    locale, _, kind = part.partition("/")
    files = package_file("faker", "providers/person").glob("*/__init__.py")
    locale = one_of(locale, (file.parent.name for file in files), "locale")
    provider = import_module(f"faker.providers.person.{locale}").Provider
    lists = {
        each: [name for field in fields for name in getattr(provider, field)]
        for each, choices in _FAKER_LISTS.items()
        for fields in reversed(choices)
        if all(hasattr(provider, field) for field in fields)
    }
    return lists[one_of(kind, lists, "kind")]


def _nam_dict(part: str) -> list[str]:
    country, _, kind = part.rpartition("/")
    rows = nam_dict.dictionary_names(one_of(country, nam_dict.columns(), "country"))
    gender = one_of(kind, (nam_dict.FEMALE, nam_dict.MALE), "kind")
    # A "+" stands for a space, a hyphen or nothing: `Xiu+Guo` is `Xiuguo`.
    joined = ((name.strip().split("+"), style) for name, style, _ in rows)
    return [first + "".join(rest).lower() for (first, *rest), style in joined if style == gender]


def _iceaddr(kind: str) -> list[str]:
    if one_of(kind, ("place", *iceland.FEATURES), "kind") == "place":
        return [place["name"] for place in iceland.settlements()]
    return iceland.features(kind.lower())


def _derived(scheme: str, part: str) -> list[str]:
    lists = derived_lists.read(scheme)
    return lists[one_of(part, lists, "list")]


SCHEMES = {
    "mimesis": Scheme(MIMESIS, _mimesis),
    "faker": Scheme(FAKER, _faker),
    "nam_dict": Scheme(replace(nam_dict.SOURCE, used_for="names"), _nam_dict),
    "iceaddr": Scheme(replace(iceland.SOURCE, used_for="names"), _iceaddr),
} | {
    scheme: Scheme(source, partial(_derived, scheme))
    for scheme, source in derived_lists.SOURCES.items()
}
