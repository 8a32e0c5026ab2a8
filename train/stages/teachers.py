"""Distillation: teachers invent names for a student, with the chance of every letter at each step.

Together they generalise better than any one of them, and their names never run out.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from nonesuch.train.data.corpus import Batch, Corpus
from nonesuch.train.models import Memory, NameModel
from nonesuch.train.models.sampling import AT_ONCE, draw
from nonesuch.train.stages.counting_teacher import CountingTeacher
from nonesuch.train.stages.lessons import InventedNames, RealNames


class Panel(NameModel):
    """Some networks and the counting model, whose `say` is a share of the log chances."""

    def __init__(self, networks: Sequence[NameModel], counting: CountingTeacher, say: float):
        super().__init__(networks[0].config)
        self.networks, self.counting, self.say = networks, counting, say
        self.conditions, self.output = networks[0].conditions, networks[0].output

    def forward(self, letters: Tensor, conditions: Tensor, memory: Memory | None = None) -> Tensor:
        """A quick opinion, of the first network and the counts alone, to spell names by."""
        learned: Tensor = self.networks[0](letters, conditions, memory)
        return learned.lerp(self.counting(letters, conditions, memory), self.say)

    def considered(self, batch: Batch) -> Tensor:
        """[rows, steps, alphabet] chances, with everyone heard."""
        opinions = torch.stack([batch.logits(network) for network in self.networks])
        counted = batch.logits(self.counting)
        if self.config.condition_rows > 1:
            # The counts know no regions, so they borrow the first network's accent.
            anywhere = replace(batch, given=batch.given.showing(region=False, place=False))
            counted += opinions[0] - anywhere.logits(self.networks[0])
        learned = opinions.log_softmax(dim=-1).logsumexp(dim=0)
        return learned.lerp(counted, self.say).softmax(dim=-1)

    @torch.no_grad()
    def invent(
        self, real: RealNames, count: int, random: torch.Generator
    ) -> Iterator[InventedNames]:
        """`count` names in parts, for the same regions and places as the real ones."""
        given = real.withhold(real.given[real.choose(count, random)], random)
        alphabet = self.config.alphabet
        for start in range(0, count, AT_ONCE):
            some = given[start : start + AT_ONCE]
            samples = draw(self, some, random, longest=real.corpus.row_length - 1)
            corpus = Corpus.of([sample.name for sample in samples], alphabet)
            chances = torch.zeros(len(corpus.letters), len(alphabet))  # padding takes the last row
            for batch in corpus.in_order(some):
                chances[batch.steps] = self.considered(batch).cpu()
            yield InventedNames(corpus, some, chances[:-1].half())
