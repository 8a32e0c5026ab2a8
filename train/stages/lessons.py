"""What a model learns from: the real names, or names that teachers invent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor

from nonesuch.train.data.corpus import Batch, Corpus
from nonesuch.train.models import MARK, NameModel
from nonesuch.train.models.conditions import Given


class Lessons(Protocol):
    @property
    def corpus(self) -> Corpus: ...

    @property
    def given(self) -> Given: ...

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Given]:
        """The names to read this time round, and what is given for every name."""

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        """[rows, steps]"""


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

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        return self.corpus.surprises(batch.logits(model), batch)


@dataclass(frozen=True)
class InventedNames:
    corpus: Corpus
    given: Given
    chances: Tensor  # [steps, alphabet]

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Given]:
        return torch.randperm(len(self.given), generator=random), self.given

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        return mismatch(batch.logits(model), self.chances[batch.steps])


def mismatch(logits: Tensor, chances: Tensor) -> Tensor:
    """The cross-entropy at each step."""
    return -(logits.log_softmax(dim=-1) * chances.to(logits.device)).sum(dim=-1)


def join_lessons(parts: Sequence[InventedNames]) -> InventedNames:
    letters = [torch.tensor([MARK]), *(part.corpus.letters[1:] for part in parts)]
    rows = torch.cat([part.given.rows for part in parts])
    places = torch.cat([part.given.places for part in parts])
    chances = torch.cat([part.chances for part in parts])
    return InventedNames(Corpus(torch.cat(letters)), Given(rows, places), chances)
