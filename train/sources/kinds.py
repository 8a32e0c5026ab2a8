"""One list with kinds, such as `place` and `female`, from several lists for each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList, Source
from nonesuch.train.lists import ReadOptions, Report
from nonesuch.train.lists.entries import Entry, batched
from nonesuch.train.lists.gather import gather
from nonesuch.train.sources import geonames
from nonesuch.train.sources.any_list import beside, read_list, scheme_of
from nonesuch.train.sources.cleaning import Cleaning, one_spelling_each
from nonesuch.train.sources.romanising import romanised


@dataclass(frozen=True)
class KindList:
    names: list[str]
    left_out: list[str]  # which are real names all the same
    sources: list[Source]


@dataclass(frozen=True)
class Kinds:
    folder: Path  # where the files among the lists are
    lists: Mapping[str, Sequence[str]]  # by kind
    reading: ReadOptions
    cleaning: Sequence[Cleaning] = ()
    credit: Source | None = None  # for those files

    @cached_property
    def by_kind(self) -> dict[str, KindList]:
        with geonames.reading_once():
            return {kind: self._kind_list(kind) for kind in self.lists}

    @cached_property
    def names(self) -> NameList:
        """Each kind is a part of it. It has no coordinates, and no other regions."""
        rows = ((name, kind) for kind, each in self.by_kind.items() for name in each.names)
        entries = (Entry(number, name, kind=kind) for number, (name, kind) in enumerate(rows, 1))
        sources = [source for each in self.by_kind.values() for source in each.sources]
        options = ReadOptions(language=self.reading.language, casing="keep")
        return gather(batched(entries), options, Report(), sources=list(dict.fromkeys(sources)))

    def read(self, lists: Iterable[str]) -> tuple[list[str], list[Source]]:
        """The names in some lists, in Latin letters if the language says so, and their credit."""
        names: list[str] = []
        sources: list[Source] = []
        for where in lists:
            options = replace(self.reading, letters=None)  # those are for after the respelling
            found, _ = read_list(beside(self.folder, where), options)
            names += filter(None, (romanised(name, options.language) for name in found.names))
            sources += found.sources or ([self.credit] if self.credit else [])
        return names, sources

    def _kind_list(self, kind: str) -> KindList:
        rules, letters = Cleaning.of(kind, self.cleaning), self.reading.allowed_letters()
        found: list[str] = []
        trusted: set[str] = set()
        sources: list[Source] = []
        for where in self.lists[kind]:
            names, credit = self.read([where])
            names = list(map(rules.respelled, names))
            found, sources = found + names, sources + credit
            trusted.update(() if scheme_of(where)[0] else names)  # somebody has chosen these
        unwanted = set(self.read([rules.without])[0] if rules.without else ())
        spelled = one_spelling_each(n for n in found if letters.fullmatch(n) and rules.allows(n))
        fit = [name for name in spelled if name not in unwanted]
        chosen = rules.chosen(fit, trusted, (self.read([rival])[0] for rival in rules.unlike))
        if not chosen:
            raise NonesuchError(f"`letters` and `cleaning` leave no names of the kind {kind}.")
        return KindList(chosen, sorted(set(found) - set(chosen)), sources)
