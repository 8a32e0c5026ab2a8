"""The shipped packs' lists, and the words that each must never invent."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from nonesuch.core.namelist import NameList
from nonesuch.train.sources.germany import germany
from nonesuch.train.sources.germany_words import germany_words
from nonesuch.train.sources.real_words import RealWords
from nonesuch.train.sources.turkish import turkish
from nonesuch.train.sources.turkish_words import turkish_words
from nonesuch.train.sources.world import world
from nonesuch.train.sources.world_words import world_words

SourceName = Literal["germany", "world", "turkish"]


@dataclass(frozen=True)
class BuiltIn:
    """A list that a recipe can name as its `source`."""

    _read_names: Callable[[], NameList]
    _read_words: Callable[[NameList], RealWords]  # given the list, to rank words by likeness to it

    @cached_property
    def names(self) -> NameList:
        return self._read_names()

    @cached_property
    def real_words(self) -> RealWords:
        return self._read_words(self.names)


BUILT_IN: dict[SourceName, BuiltIn] = {
    "germany": BuiltIn(germany, germany_words),
    "world": BuiltIn(world, world_words),
    "turkish": BuiltIn(turkish, turkish_words),
}
