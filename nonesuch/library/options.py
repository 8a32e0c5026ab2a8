"""The options and results of a generator's methods. docs/library.md says what each means."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypedDict


class Where(TypedDict, total=False):
    region: str | Mapping[str, float] | None
    at: Sequence[float] | None


class Voice(Where, total=False):
    accent: float | None
    temperature: float | None


class NameOptions(Voice, total=False):
    seed: str | float | None
    random: Callable[[], float] | None
    starts_with: str | None
    ends_with: str | None
    contains: str | None
    min_length: int | None
    max_length: int | None
    like: str | None
    exclude: Iterable[str] | None
    min_distance: int | None
    allow_real: bool | None
    proofread: bool | None
    min_surprise: float | None
    block: Iterable[str] | None
    accept: Callable[[str], object] | None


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
