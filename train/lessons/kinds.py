"""What a model learns from: the real names, or names that teachers invent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import torch
from torch import Tensor

from nonesuch.train.data.corpus import Batch, Corpus
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.models import MARK, NameModel
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sampling import AT_ONCE

MOST_CHANCES = 300_000_000  # of 2 bytes each


class Lessons(Protocol):
    @property
    def corpus(self) -> Corpus: ...

    @property
    def origins(self) -> Origins: ...

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Origins]:
        """The names to read this time round, and what is given for every name."""

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        """[rows, steps]"""


@dataclass(frozen=True)
class RealNames:
    corpus: Corpus
    origins: Origins
    weights: Tensor  # [names] how often each is read, relative to the others
    anywhere: float  # the share of names read with nothing given

    @classmethod
    def of(cls, data: Dataset, by_frequency: bool) -> "RealNames":
        names = data.splits.train
        weights = names.counts if by_frequency else data.once_each
        # Telling many regions apart unaided takes more practice than telling a few.
        anywhere = 0.2 if len(names.regions) <= 50 else 0.5
        return RealNames(data.corpus, Origins.of(names), torch.tensor(weights), anywhere)

    def choose(self, count: int, random: torch.Generator) -> Tensor:
        """Evenly spaced picks along the weights, so equal weights give each name once."""
        totals = self.weights.double().cumsum(0)
        picks = (torch.arange(count).double() + torch.rand(1, generator=random)) / count
        chosen = torch.searchsorted(totals, picks * totals[-1]).clamp(max=len(totals) - 1)
        return chosen[torch.randperm(count, generator=random)]

    def withhold(self, origins: Origins, random: torch.Generator) -> Origins:
        """One model has to serve anywhere, a region, a point, and a point in a region."""
        told, kind = torch.rand(2, len(origins), generator=random)
        told = told >= self.anywhere
        placed = ~origins.places[:, 0].isnan()
        return origins.showing(told & ~(placed & (kind > 0.8)), told & (kind > 0.4))

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Origins]:
        return self.choose(len(self.origins), random), self.withhold(self.origins, random)

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        return self.corpus.surprises(batch.logits(model), batch)


@dataclass(frozen=True)
class InventedNames:
    corpus: Corpus
    origins: Origins
    chances: Tensor  # [steps, alphabet]

    def epoch(self, random: torch.Generator) -> tuple[Tensor, Origins]:
        return torch.randperm(len(self.origins), generator=random), self.origins

    def losses(self, model: NameModel, batch: Batch) -> Tensor:
        return mismatch(batch.logits(model), self.chances[batch.steps])


def mismatch(logits: Tensor, chances: Tensor) -> Tensor:
    """The cross-entropy at each step."""
    return -(logits.log_softmax(dim=-1) * chances.to(logits.device)).sum(dim=-1)


def lesson_count(data: Dataset, symbols: int) -> int:
    """How many invented names hold so many symbols, as far as their chances fit into memory."""
    symbols = min(symbols, MOST_CHANCES // len(data.splits.alphabet))
    return max(AT_ONCE, symbols * len(data.corpus.lengths) // len(data.corpus.owners))


def join_lessons(parts: Sequence[InventedNames]) -> InventedNames:
    letters = [torch.tensor([MARK]), *(part.corpus.letters[1:] for part in parts)]
    rows = torch.cat([part.origins.rows for part in parts])
    places = torch.cat([part.origins.places for part in parts])
    chances = torch.cat([part.chances for part in parts])
    return InventedNames(Corpus(torch.cat(letters)), Origins(rows, places), chances)
