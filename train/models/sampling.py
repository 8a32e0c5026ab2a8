"""Plain samples, for progress reports, evaluation and teaching. The full generator is in js/."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor

from nonesuch.core.manifest import Sampling
from nonesuch.core.namelist import LONGEST_NAME
from nonesuch.train.models import MARK, Memory, NameModel
from nonesuch.train.models.conditions import Origins, condition_vectors

RAW = Sampling(temperature=1, accent=0, floor=0)  # the model's own distribution
AT_ONCE = 2048  # names


def sampling_chances(here: Tensor, anywhere: Tensor, sampling: Sampling) -> Tensor:
    """The chances to draw from, given log chances with and without the condition.

    Accent favours the letters that the condition made likelier. Unlikely letters go first,
    because between two tiny chances the ratio is noise.
    """
    scores = here + sampling.accent * (here - anywhere)
    unlikely = here.exp() < sampling.floor * here.exp().amax(dim=-1, keepdim=True)
    return (scores.masked_fill(unlikely, -torch.inf) / sampling.temperature).softmax(dim=-1)


class Reader:
    """Runs a model over many names, one letter at a time."""

    def __init__(self, model: NameModel, origins: Origins) -> None:
        self.model = model
        self.conditions = condition_vectors(model, origins)[:, None]
        self.memory: Memory = {}

    def step(self, letters: Tensor) -> Tensor:
        """[names] → [names, alphabet] log chances of the next letter."""
        letters = letters[:, None].to(self.conditions.device)
        logits: Tensor = self.model(letters, self.conditions, self.memory)
        return logits[:, 0].log_softmax(dim=-1).cpu()

    def keep(self, names: Tensor) -> None:
        self.conditions = self.conditions[names]
        self.memory = {layer: seen[names] for layer, seen in self.memory.items()}


@dataclass(frozen=True)
class Sample:
    name: str
    surprise: float  # −log p of the whole name


def draw(
    model: NameModel,
    origins: Origins,
    random: torch.Generator,
    sampling: Sampling = RAW,
    prefix: Sequence[int] = (),
    longest: int = LONGEST_NAME + 1,
) -> list[Sample]:
    """One unchecked name for each row of `origins`, cut off if it reaches `longest` letters."""
    return [
        sample
        for start in range(0, len(origins), AT_ONCE)
        for sample in spell(
            model, origins[start : start + AT_ONCE], random, sampling, prefix, longest
        )
    ]


@torch.no_grad()
def spell(
    model: NameModel,
    origins: Origins,
    random: torch.Generator,
    sampling: Sampling,
    prefix: Sequence[int],
    longest: int,
) -> list[Sample]:
    readers = [Reader(model, origins)]
    if sampling.accent:
        readers.append(Reader(model, origins.showing(region=False, place=False)))
    spelled = torch.full((len(origins), longest + 1), MARK)
    surprises = torch.zeros(len(origins))
    names = torch.arange(len(origins))  # the ones that the readers still hold
    letters = torch.full_like(names, MARK)
    unfinished = torch.ones_like(names, dtype=torch.bool)

    for position in range(longest):
        chances = [reader.step(letters) for reader in readers]
        if position < len(prefix):
            letters = torch.full_like(names, prefix[position])
        else:
            totals = sampling_chances(chances[0], chances[-1], sampling).cumsum(dim=-1)
            thresholds = torch.rand(len(names), 1, generator=random) * totals[:, -1:]
            letters = (totals <= thresholds).sum(dim=-1) * unfinished
        spelled[names, position] = letters
        surprises[names] -= chances[0].gather(1, letters[:, None])[:, 0] * unfinished
        unfinished = letters != MARK
        if not unfinished.any():
            break
        # Finished names leave by halves, because every new size of matrix costs a set-up.
        size = 1 << int(unfinished.sum() - 1).bit_length()
        if size < len(names):
            kept = unfinished.argsort(descending=True, stable=True)[:size]
            names, letters, unfinished = names[kept], letters[kept], unfinished[kept]
            for reader in readers:
                reader.keep(kept)

    alphabet = model.config.alphabet
    return [
        Sample("".join(alphabet[letter] for letter in row[: row.index(MARK)]), surprise)
        for row, surprise in zip(spelled.tolist(), surprises.tolist(), strict=True)
    ]


def draw_by_region(
    model: NameModel,
    regions: Sequence[int],
    count: int,
    random: torch.Generator,
    sampling: Sampling = RAW,
) -> dict[int, list[str]]:
    """`count` names for each of the regions, which are numbered as in a `NameList`."""
    origins = Origins.regions(torch.tensor(regions).repeat_interleave(count) + 1)
    names = [sample.name for sample in draw(model, origins, random, sampling)]
    return {region: names[i * count : (i + 1) * count] for i, region in enumerate(regions)}
