"""The options and results of a generator's methods. docs/library.md says what each means."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict


class _Region(TypedDict, total=False):
    region: str | Mapping[str, float] | None


class _Style(TypedDict, total=False):
    accent: float | None
    temperature: float | None


class Where(_Region, total=False):
    kind: str | None
    at: Sequence[float] | None


class Voice(Where, _Style):
    pass


class _Request(TypedDict, total=False):
    seed: str | float | None
    random: Callable[[], float] | None
    starts_with: str | None
    ends_with: str | None
    contains: str | None
    min_length: int | None
    max_length: int | None
    max_words: int | None
    ascii: bool | None
    like: str | None
    exclude: Iterable[str] | None
    min_distance: int | None
    allow_real: bool | None
    proofread: bool | None
    min_surprise: float | None
    block: Iterable[str] | None
    accept: Callable[[str], object] | None


class NameOptions(Voice, _Request):
    pass


class PersonOptions(_Region, _Style, _Request, total=False):
    gender: Literal["female", "male"] | None


class Person(NamedTuple):
    given: str
    family: str
    full: str


class LetterChance(NamedTuple):
    letter: str  # "" ends the name
    probability: float


class RegionChance(NamedTuple):
    region: str
    probability: float


class Score(NamedTuple):
    loss: float  # mean nats, over the letters and the end mark
    letters: list[LetterChance]


class Verdict(NamedTuple):
    chance: float  # that the name passes
    slip: str | None  # what rules it out altogether
    risk: float  # the weighted sum of the signs, less the limit
    signs: dict[str, float]
