"""A recipe's `[[cleaning]]`: from the names that packages have to those that a model learns."""

import re
import zlib
from collections.abc import Collection, Iterable, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict, Field

from nonesuch.core.folding import fold
from nonesuch.train.models.counting import CountingModel

_ORDER, _FOLDS = 3, 5
_FEWEST_TO_JUDGE = 50  # names; a model of fewer says nothing
_WORD_BREAK = re.compile("[ -]")


class Cleaning(BaseModel):
    """docs/cultures.md explains the fields. They apply in this order."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    kinds: str = ""  # with spaces between; none means all
    respell: list[tuple[re.Pattern[str], str]] = []
    words: int | None = Field(default=None, ge=1)
    keep: re.Pattern[str] | None = None
    drop: re.Pattern[str] | None = None
    without: str | None = None  # a list, mostly a file beside the recipe
    unlike: list[str] = []
    margin: float = 1.5
    typical: float = Field(default=1, gt=0, le=1)
    most: int | None = Field(default=None, ge=1)

    @classmethod
    def of(cls, kind: str, rules: Iterable[Self]) -> Self:
        """All the rules for a kind in one. Where two set a field, the later holds."""
        ours = (rule for rule in rules if kind in (rule.kinds.split() or [kind]))
        return cls(**{key: getattr(rule, key) for rule in ours for key in rule.model_fields_set})

    def respelled(self, name: str) -> str:
        for pattern, replacement in self.respell:
            name = pattern.sub(replacement, name)
        return name

    def allows(self, name: str) -> bool:
        return (
            len(_WORD_BREAK.split(name)) <= (self.words or len(name))
            and (not self.keep or bool(self.keep.search(name)))
            and not (self.drop and self.drop.search(name))
        )

    def chosen(
        self, names: Sequence[str], trusted: Collection[str], rivals: Iterable[Sequence[str]]
    ) -> list[str]:
        """Without the foreign and the odd among `names`, of which `trusted` are neither."""
        if len(names) >= _FEWEST_TO_JUDGE:
            at_home = _surprises(names, names)
            is_odd = np.zeros(len(names), np.bool_)
            for rival in rivals:
                is_odd |= at_home - _surprises(names, rival) > self.margin
            per_letter = at_home / [len(name) + 1 for name in names]
            is_odd |= per_letter > np.quantile(per_letter, self.typical)
            names = [n for n, odd in zip(names, is_odd, strict=True) if n in trusted or not odd]
        # An even sample: the most typical few thousand would all end alike.
        return sorted(sorted(names, key=lambda n: (n not in trusted, _hash(n)))[: self.most])


def one_spelling_each(names: Iterable[str]) -> list[str]:
    """Of `Jose` and `José`, the one with its accents; of equals, the first."""
    best: dict[str, str] = {}
    for name in sorted(names, key=lambda name: -sum(not letter.isascii() for letter in name)):
        best.setdefault(fold(name), name)
    return sorted(best.values())


def _surprises(names: Sequence[str], taught: Sequence[str]) -> NDArray[np.float64]:
    """−log of each name's chance, by a counting model of `taught` that has not read that name."""
    alphabet = ["", *sorted(set("".join([*names, *taught])))]
    parts = np.array([_hash(name) % _FOLDS for name in names])
    surprises = np.zeros(len(names))
    for part in np.unique(parts).tolist():
        rows = np.flatnonzero(parts == part)
        model = CountingModel([n for n in taught if _hash(n) % _FOLDS != part], alphabet, _ORDER)
        surprises[rows] = model.surprises([names[row] for row in rows.tolist()])
    return surprises


def _hash(name: str) -> int:
    return zlib.crc32(name.encode())
