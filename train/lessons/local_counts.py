"""A network, nudged towards the letters that follow which in each region: its own stems."""

from collections.abc import Iterator

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor, nn

from nonesuch.train.data.corpus import Corpus
from nonesuch.train.models import MARK, Memory, NameModel
from nonesuch.train.models.counting import Integers, find
from nonesuch.train.models.transformer import remember

LONGEST_CONTEXT = 4
DOUBT = 4  # the network's guess weighs as much as this many sightings of each letter seen


class LocalCounts(NameModel):
    """It takes one whole region as its condition, and one letter at a time."""

    def __init__(self, network: NameModel, corpus: Corpus, rows: Tensor) -> None:
        """`rows` are the regions of the names in `corpus`."""
        super().__init__(network.config)
        self.network, self.size = network, len(network.config.alphabet)
        # Row numbers stand in for vectors, so that `forward` knows whose counts to use.
        numbers = torch.arange(network.config.condition_rows).float()[:, None]
        self.conditions = nn.Embedding.from_pretrained(numbers)  # type: ignore[no-untyped-call]
        letters = corpus.letters.numpy()
        self.levels: list[tuple[Integers, csr_array]] = []
        for contexts in self.contexts(letters[None, :-1], rows[corpus.owners].numpy()):
            keys, context = np.unique(contexts[0], return_inverse=True)
            entries = np.ones(len(context), np.float32), (context, letters[1:])
            self.levels.append((keys, csr_array(entries, (len(keys) + 1, self.size))))

    def contexts(self, letters: Integers, rows: Integers) -> Iterator[Integers]:
        """For each length from 2, a number for the region and so many letters up to each step."""
        run = letters
        for length in range(2, LONGEST_CONTEXT + 1):
            run = letters + self.size * np.roll(run, 1, axis=1) * (letters != MARK)
            yield rows * self.size**length + run

    def forward(self, letters: Tensor, conditions: Tensor, memory: Memory | None = None) -> Tensor:
        assert memory is not None
        rows = conditions[..., 0].long()
        chances: Tensor = self.network(letters, self.network.conditions(rows), memory).softmax(-1)
        recent = remember(memory, self, letters, LONGEST_CONTEXT)
        every = self.contexts(recent.cpu().numpy(), rows.cpu().numpy())
        for (keys, table), contexts in zip(self.levels, every, strict=True):
            found = find(keys, contexts[:, -1])  # UNSEEN picks the empty last row
            counts = torch.from_numpy(table[found].toarray()).to(chances).view_as(chances)
            doubt = DOUBT * (counts > 0).sum(dim=-1, keepdim=True).clamp(min=1)
            chances = (counts + doubt * chances) / (counts.sum(dim=-1, keepdim=True) + doubt)
        return chances.log()
