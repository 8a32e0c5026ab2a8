"""Names as letter numbers, packed into rows for a model to read."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import torch
from torch import Tensor

from nonesuch.train.models import MARK, NameModel
from nonesuch.train.models.conditions import Origins, condition_vectors

PADDING = -1


@dataclass(frozen=True)
class Batch:
    steps: Tensor  # [rows, row length] where each step lies in the corpus, or PADDING
    letters: Tensor  # [rows, row length]
    origins: Origins  # for each mark in `letters`, in reading order

    def logits(self, model: NameModel) -> Tensor:
        """[rows, row length, alphabet]"""
        letters = self.letters.to(model.output.weight.device)
        owners = (letters == MARK).flatten().cumsum(0).view_as(letters) - 1
        conditions = torch.embedding(condition_vectors(model, self.origins), owners)
        logits: Tensor = model(letters, conditions)
        return logits


@dataclass(frozen=True)
class Corpus:
    letters: Tensor  # all names end to end, between marks: ·Aach·Ulm·

    @classmethod
    def of(cls, names: list[str], alphabet: list[str]) -> Self:
        numbers = {letter: number for number, letter in enumerate(alphabet)} | {"\n": MARK}
        return cls(torch.tensor([numbers[letter] for letter in "\n".join(["", *names, ""])]))

    @cached_property
    def owners(self) -> Tensor:
        """For each step, which name it belongs to."""
        return (self.letters[:-1] == MARK).cumsum(0) - 1

    @cached_property
    def lengths(self) -> Tensor:
        """For each name, its steps: one for each letter and one for the end."""
        return self.owners.bincount()

    @cached_property
    def row_length(self) -> int:
        return max(16, int(self.lengths.max()))

    def log_frequencies(self, letters: int) -> Tensor:
        """[letters] A first guess. With thousands of letters, learning it takes many steps."""
        counts = self.letters.bincount(minlength=letters) + 1
        return (counts / counts.sum()).log()

    def pack(self, chosen: Tensor) -> Tensor:
        """Lay the chosen names into as few rows as will hold them. Returns `Batch.steps`."""
        lengths = self.lengths[chosen]
        slots = torch.tensor(fill_rows(lengths.tolist(), self.row_length))
        starts = (self.lengths.cumsum(0) - self.lengths)[chosen]
        within = torch.arange(int(lengths.sum())) - (lengths.cumsum(0) - lengths).repeat_interleave(
            lengths
        )
        steps = torch.full((int(slots.max()) // self.row_length + 1, self.row_length), PADDING)
        steps.view(-1)[slots.repeat_interleave(lengths) + within] = (
            starts.repeat_interleave(lengths) + within
        )
        return steps

    def batch(self, steps: Tensor, origins: Origins) -> Batch:
        letters = self.letters[steps]  # PADDING picks the last mark
        return Batch(steps, letters, origins[self.owners[steps[letters == MARK]]])

    def surprises(self, logits: Tensor, batch: Batch) -> Tensor:
        """[rows, row length] −log of the chance of the letter that does come next."""
        targets = self.letters[batch.steps + 1, None].to(logits.device)
        return -logits.log_softmax(dim=-1).gather(-1, targets)[..., 0]

    def in_order(self, origins: Origins, rows: int = 128) -> Iterator[Batch]:
        for steps in torch.split(self.pack(torch.arange(len(self.lengths))), rows):
            yield self.batch(steps, origins)


def fill_rows(lengths: list[int], row_length: int) -> list[int]:
    """Where each name starts, counting along the rows. A gap takes the longest name that fits."""
    waiting: list[list[int]] = [[] for _ in range(row_length + 1)]
    for name, length in enumerate(lengths):
        waiting[length].append(name)
    slots = [0] * len(lengths)
    row = 0
    while any(waiting):
        room = length = row_length
        while length:
            if waiting[length]:
                slots[waiting[length].pop()] = (row + 1) * row_length - room
                room -= length
                length = min(length, room)
            else:
                length -= 1
        row += 1
    return slots


@torch.no_grad()
def mean_loss(model: NameModel, corpus: Corpus, origins: Origins) -> float:
    """Nats a symbol, the end marks counted."""
    total = 0.0
    for batch in corpus.in_order(origins):
        total += float(corpus.surprises(batch.logits(model), batch)[batch.steps != PADDING].sum())
    return total / len(corpus.owners)
