"""What a model learns from: the real names, or names that teachers invent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Protocol

import torch
from torch import Tensor

from nonesuch.train.conditions import Given
from nonesuch.train.corpus import Corpus
from nonesuch.train.models import MARK, NameModel
from nonesuch.train.sampling import AT_ONCE, draw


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


@torch.no_grad()
def invent_lessons(
    teachers: Sequence[NameModel], real: RealNames, count: int, random: torch.Generator
) -> Iterator[InventedNames]:
    """`count` names in parts, for the same regions and places as the real ones."""
    given = real.withhold(real.given[real.choose(count, random)], random)
    alphabet = teachers[0].config.alphabet
    for start, author in zip(range(0, count, AT_ONCE), cycle(teachers)):
        some = given[start : start + AT_ONCE]
        samples = draw(author, some, random, longest=real.corpus.row_length - 1)
        corpus = Corpus.of([sample.name for sample in samples], alphabet)
        chances = torch.zeros(len(corpus.letters), len(alphabet))  # the last row takes the padding
        for batch in corpus.in_order(some):
            opinions = torch.stack([batch.logits(teacher) for teacher in teachers]).softmax(dim=-1)
            chances[batch.steps] = opinions.mean(dim=0).cpu()
        yield InventedNames(corpus, some, chances[:-1].half())


def join_lessons(parts: Sequence[InventedNames]) -> InventedNames:
    letters = [torch.tensor([MARK]), *(part.corpus.letters[1:] for part in parts)]
    rows = torch.cat([part.given.rows for part in parts])
    places = torch.cat([part.given.places for part in parts])
    chances = torch.cat([part.chances for part in parts])
    return InventedNames(Corpus(torch.cat(letters)), Given(rows, places), chances)
