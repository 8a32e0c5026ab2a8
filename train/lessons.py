"""What a model learns from: the real names, or names that teachers invent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor

from nonesuch.train.conditions import Given
from nonesuch.train.corpus import Corpus
from nonesuch.train.models import MARK, NameModel
from nonesuch.train.sampling import spell


class Lessons(Protocol):
    @property
    def corpus(self) -> Corpus: ...

    @property
    def given(self) -> Given: ...

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Given]:
        """The names to read this time round, and what is given for every name."""

    def losses(self, chances: Tensor, steps: Tensor) -> Tensor:
        """[rows, steps, alphabet] log chances → [rows, steps]"""


@dataclass(frozen=True)
class RealNames:
    corpus: Corpus
    given: Given
    weights: Tensor  # [names] how often each is read, relative to the others
    anywhere: float  # the share of names read with nothing given

    def choose(self, count: int, random: torch.Generator) -> Tensor:
        """Evenly spaced picks along the weights, so equal weights give each name once."""
        totals = self.weights.double().cumsum(0)
        picks = (torch.arange(count).double() + torch.rand(1, generator=random)) / count
        chosen = torch.searchsorted(totals, picks * totals[-1]).clamp(max=len(totals) - 1)
        return chosen[torch.randperm(count, generator=random)]

    def withhold(self, given: Given, random: torch.Generator) -> Given:
        """One model has to serve anywhere, a region, a point, and a point in a region."""
        told, kind = torch.rand(2, len(given), generator=random)
        told = told >= self.anywhere
        placed = ~given.places[:, 0].isnan()
        return given.showing(told & ~(placed & (kind > 0.8)), told & (kind > 0.4))

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Given]:
        return self.choose(len(self.given), random), self.withhold(self.given, random)

    def losses(self, chances: Tensor, steps: Tensor) -> Tensor:
        targets = self.corpus.letters[steps + 1, None].to(chances.device)
        return -chances.gather(-1, targets)[..., 0]


@dataclass(frozen=True)
class InventedNames:
    """Distillation. Several teachers together generalise better than any one, and they can invent
    any number of names, each with the chance of every letter at every step."""

    corpus: Corpus
    given: Given
    chances: Tensor  # [steps, alphabet]

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Given]:
        return torch.randperm(len(self.given), generator=random), self.given

    def losses(self, chances: Tensor, steps: Tensor) -> Tensor:
        return -(chances * self.chances[steps].to(chances.device)).sum(dim=-1)


def invent_lessons(
    teachers: Sequence[NameModel], real: RealNames, count: int, random: torch.Generator
) -> Iterator[InventedNames]:
    """Up to `count` names, a thousand at a time, for the same regions and places as real ones."""
    given = real.withhold(real.given[real.choose(count, random)], random)
    for start in range(0, count, 1024):
        some = given[start : start + 1024]
        steps = list(spell(teachers, some, random, longest=real.corpus.row_length - 1))
        by_name = torch.cat([step.names for step in steps]).argsort(stable=True)
        letters = torch.cat([step.letters for step in steps])[by_name]
        chances = torch.cat([step.chances for step in steps])[by_name].exp().half()
        yield InventedNames(Corpus(torch.cat([torch.tensor([MARK]), letters])), some, chances)


def join_lessons(parts: Sequence[InventedNames]) -> InventedNames:
    letters = [torch.tensor([MARK]), *(part.corpus.letters[1:] for part in parts)]
    rows = torch.cat([part.given.rows for part in parts])
    places = torch.cat([part.given.places for part in parts])
    chances = torch.cat([part.chances for part in parts])
    return InventedNames(Corpus(torch.cat(letters)), Given(rows, places), chances)
