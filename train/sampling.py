"""Plain samples, for progress reports, evaluation and teaching. The full generator is in js/."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from nonesuch.manifest import Sampling
from nonesuch.train.conditions import Given, condition_vectors
from nonesuch.train.models import ANYWHERE, MARK, Memory, NameModel

RAW = Sampling(accent=0, floor=0)  # the model's own distribution
LONGEST = 64


def sampling_chances(here: Tensor, anywhere: Tensor, sampling: Sampling) -> Tensor:
    """The chances to draw from, given log chances with and without the condition.

    Accent favours the letters that the condition made likelier. Unlikely letters go first,
    because between two tiny chances the ratio is noise.
    """
    scores = here + sampling.accent * (here - anywhere)
    unlikely = here.exp() < sampling.floor * here.exp().amax(dim=-1, keepdim=True)
    return (scores.masked_fill(unlikely, -torch.inf) / sampling.temperature).softmax(dim=-1)


class Speller:
    """Runs one model, or the mean of several, over many names a letter at a time."""

    def __init__(self, models: Sequence[NameModel], given: Given) -> None:
        self.models = models
        self.conditions = [condition_vectors(model, given)[:, None] for model in models]
        self.memories: list[Memory] = [{} for _ in models]

    def step(self, letters: Tensor) -> Tensor:
        """[names] → [names, alphabet] log chances of the next letter."""
        runs = zip(self.models, self.conditions, self.memories, strict=True)
        logits = [model(letters[:, None].to(c.device), c, memory) for model, c, memory in runs]
        chances = torch.stack(logits)[:, :, 0].log_softmax(dim=-1)  # [models, names, alphabet]
        return (chances.logsumexp(dim=0) - math.log(len(logits))).cpu()

    def keep(self, names: Tensor) -> None:
        self.conditions = [conditions[names] for conditions in self.conditions]
        self.memories = [{layer: seen[names] for layer, seen in m.items()} for m in self.memories]


@dataclass(frozen=True)
class Step:
    names: Tensor  # [unfinished] which names are still being spelled
    chances: Tensor  # [unfinished, alphabet] the model's own, as logarithms
    letters: Tensor  # [unfinished] what was drawn


@torch.no_grad()
def spell(
    models: Sequence[NameModel],
    given: Given,
    random: torch.Generator,
    sampling: Sampling = RAW,
    prefix: Sequence[int] = (),
    longest: int = LONGEST,
) -> Iterator[Step]:
    """Spell a name for each row of `given`. A name that reaches `longest` is ended there."""
    spellers = [Speller(models, given)]
    if sampling.accent:
        spellers.append(Speller(models, given.showing(region=False, place=False)))
    names = torch.arange(len(given))
    letters = torch.full_like(names, MARK)
    for position in range(longest + 1):
        chances = [speller.step(letters) for speller in spellers]
        if position < len(prefix) or position == longest:
            letters = torch.full_like(names, (*prefix, MARK)[min(position, len(prefix))])
        else:
            totals = sampling_chances(chances[0], chances[-1], sampling).cumsum(dim=-1)
            thresholds = torch.rand(len(names), 1, generator=random) * totals[:, -1:]
            letters = (totals <= thresholds).sum(dim=-1)
        yield Step(names, chances[0], letters)
        unfinished = (letters != MARK).nonzero()[:, 0]
        if not len(unfinished):
            return
        if len(unfinished) < len(names):
            names, letters = names[unfinished], letters[unfinished]
            for speller in spellers:
                speller.keep(unfinished)


@dataclass(frozen=True)
class Sample:
    name: str
    surprise: float  # −log p of the whole name


def draw(
    model: NameModel,
    given: Given,
    random: torch.Generator,
    sampling: Sampling = RAW,
    prefix: Sequence[int] = (),
) -> list[Sample]:
    """One unchecked name for each row of `given`."""
    alphabet, samples = model.config.alphabet, []
    for start in range(0, len(given), 1024):
        some = given[start : start + 1024]
        spelled = torch.full((len(some), LONGEST + 1), MARK)
        surprises = torch.zeros(len(some))
        for position, step in enumerate(spell([model], some, random, sampling, prefix)):
            spelled[step.names, position] = step.letters
            surprises[step.names] -= step.chances.gather(1, step.letters[:, None])[:, 0]
        samples += [
            Sample("".join(alphabet[letter] for letter in row[: row.index(MARK)]), surprise)
            for row, surprise in zip(spelled.tolist(), surprises.tolist(), strict=True)
        ]
    return samples


def draw_by_region(
    model: NameModel,
    regions: Sequence[int],
    count: int,
    random: torch.Generator,
    sampling: Sampling = RAW,
) -> dict[int, list[str]]:
    """`count` names for each of the regions, which are numbered as in a `NameList`."""
    rows = torch.tensor(regions).repeat_interleave(count) + 1
    given = Given(rows, Given.region(ANYWHERE, len(rows)).places)
    names = [sample.name for sample in draw(model, given, random, sampling)]
    return {region: names[i * count : (i + 1) * count] for i, region in enumerate(regions)}
