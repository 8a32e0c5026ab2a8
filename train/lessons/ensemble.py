"""Several teachers that speak as one, and invent lessons."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional

from nonesuch.train.data.corpus import PADDING, Batch, Corpus
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.hardware import CORES
from nonesuch.train.lessons.counting_teacher import CountingTeacher
from nonesuch.train.lessons.kinds import InventedNames, RealNames
from nonesuch.train.lessons.splicing import Splicer
from nonesuch.train.models import ANYWHERE, Memory, NameModel
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sampling import AT_ONCE, draw

COUNTING_SAY = 0.4  # before the validation names are asked
PRIOR = 30  # how many symbols that first guess is worth
MOST_ASKED = 500  # validation names
CHANCES_AT_ONCE = 200_000  # names × alphabet


def weighed(opinions: Tensor, says: Tensor) -> Tensor:
    with torch.autocast("cpu", enabled=False):
        return (says @ opinions.flatten(1)).view(opinions.shape[1:])


class Ensemble(NameModel):
    """Some networks and the counting model. Each has a say: a factor on its log chances."""

    def __init__(self, networks: Sequence[NameModel], data: Dataset) -> None:
        super().__init__(networks[0].config)
        self.networks, self.real_names = networks, data.splits.train.names
        self.conditions, self.output = networks[0].conditions, networks[0].output
        # The networks see to what is unseen, so the counts can be trusted more than on their own.
        counting = data.counting.smoothed(order=8, discounting=0.8)
        self.counting = CountingTeacher(counting, data.vocabulary).to(self.output.weight.device)
        validation = data.splits.validation.names
        self.says = self.fair_says(validation[:: 1 + len(validation) // MOST_ASKED])

    def forward(self, letters: Tensor, conditions: Tensor, memory: Memory | None = None) -> Tensor:
        """A quick opinion, of the first network and the counts alone, to spell names by."""
        learned: Tensor = self.networks[0](letters, conditions, memory)
        counted: Tensor = self.counting(letters, conditions, memory)
        return self.says[:-1].sum() * learned + self.says[-1] * counted

    @torch.no_grad()
    def opinions(self, batch: Batch) -> Tensor:
        """[teachers, rows, steps, alphabet] logits"""
        *learned, counted = (batch.logits(model) for model in (*self.networks, self.counting))
        if (batch.origins.rows != ANYWHERE).any() or not batch.origins.places.isnan().all():
            # The counts know no regions, so they borrow the first network's accent.
            anywhere = replace(batch, origins=batch.origins.showing(region=False, place=False))
            counted += learned[0] - anywhere.logits(self.networks[0])
        return torch.stack([*learned, counted]).cpu()

    def fair_says(self, unseen: list[str]) -> Tensor:
        """[teachers] Those with which the ensemble is least surprised by names it has not seen."""
        corpus = Corpus.of(unseen, self.config.alphabet)
        batches = list(corpus.in_order(Origins.region(ANYWHERE, len(unseen))))
        opinions = torch.cat([self.opinions(each)[:, each.steps != PADDING] for each in batches], 1)
        steps = torch.cat([batch.steps[batch.steps != PADDING] for batch in batches])
        each = (1 - COUNTING_SAY) / len(self.networks)
        guess = torch.tensor([each] * len(self.networks) + [COUNTING_SAY])
        says = guess.clone().requires_grad_()
        optimizer = torch.optim.LBFGS([says], max_iter=10, line_search_fn="strong_wolfe")

        def surprise() -> Tensor:
            optimizer.zero_grad()
            logits = weighed(opinions, says)
            loss = functional.cross_entropy(logits, corpus.letters[steps + 1])
            loss += PRIOR / len(steps) * (says - guess).square().sum()
            loss.backward()  # type: ignore[no-untyped-call]
            return loss

        optimizer.step(surprise)  # type: ignore[no-untyped-call]
        return says.detach()

    def invent(
        self, real: RealNames, count: int, seed: int, spliced: float
    ) -> Iterator[InventedNames]:
        """`count` names in parts, for the same regions and places as the real ones.

        The share `spliced` of them is cut from real names, and the rest is drawn.
        """
        random, alphabet = torch.Generator().manual_seed(seed), self.config.alphabet
        chosen, longest = real.choose(count, random), real.corpus.row_length - 1
        origins = real.withhold(real.origins[chosen], random)
        splicer = Splicer(self.real_names if spliced else [], seed)
        at_once = min(AT_ONCE, CHANCES_AT_ONCE // len(alphabet))
        for start in range(0, count, at_once):
            some = origins[start : start + at_once]
            heads = chosen[start : start + round(spliced * len(some))].tolist()
            names = [splicer.splice(self.real_names[row])[:longest] for row in heads]
            names += draw(self, some[len(names) :], random, longest)
            corpus = Corpus.of(names, alphabet)
            chances = torch.zeros(len(corpus.letters), len(alphabet))  # padding takes the last row
            for batch in corpus.in_order(some):
                CORES.use_free()
                chances[batch.steps] = weighed(self.opinions(batch), self.says).softmax(dim=-1)
            yield InventedNames(corpus, some, chances[:-1].half())
