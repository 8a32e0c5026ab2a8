"""Several teachers that speak as one, and invent lessons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor

from nonesuch.train.data.corpus import Batch, Corpus
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.lessons.counting_teacher import CountingTeacher
from nonesuch.train.lessons.kinds import InventedNames, RealNames
from nonesuch.train.models import Memory, NameModel
from nonesuch.train.models.sampling import AT_ONCE, draw


class Ensemble(NameModel):
    """Some networks and the counting model, whose `say` is a share of the log chances."""

    def __init__(self, networks: Sequence[NameModel], data: Dataset) -> None:
        super().__init__(networks[0].config)
        self.networks = networks
        self.counting = CountingTeacher(data.counting, data.vocabulary)
        # The shorter the list, the more there is that only counting remembers.
        self.say = min(0.6, max(0.3, 0.3 * (100_000 / data.symbols) ** 0.25))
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
            anywhere = replace(batch, origins=batch.origins.showing(region=False, place=False))
            counted += opinions[0] - anywhere.logits(self.networks[0])
        learned = opinions.log_softmax(dim=-1).logsumexp(dim=0)
        return learned.lerp(counted, self.say).softmax(dim=-1)

    @torch.no_grad()
    def invent(
        self, real: RealNames, count: int, random: torch.Generator
    ) -> Iterator[InventedNames]:
        """`count` names in parts, for the same regions and places as the real ones."""
        origins = real.withhold(real.origins[real.choose(count, random)], random)
        alphabet = self.config.alphabet
        for start in range(0, count, AT_ONCE):
            some = origins[start : start + AT_ONCE]
            samples = draw(self, some, random, longest=real.corpus.row_length - 1)
            corpus = Corpus.of(samples, alphabet)
            chances = torch.zeros(len(corpus.letters), len(alphabet))  # padding takes the last row
            for batch in corpus.in_order(some):
                chances[batch.steps] = self.considered(batch).cpu()
            yield InventedNames(corpus, some, chances[:-1].half())
