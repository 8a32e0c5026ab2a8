"""Plain samples in bulk, for lessons and progress reports. The generator for users is in js/."""

import torch
from torch import Tensor

from nonesuch.core.namelist import LONGEST_NAME
from nonesuch.train.models import MARK, Memory, NameModel
from nonesuch.train.models.conditions import Origins, condition_vectors

AT_ONCE = 2048  # names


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


def draw(
    model: NameModel, origins: Origins, random: torch.Generator, longest: int = LONGEST_NAME
) -> list[str]:
    """One unchecked name for each row of `origins`, cut off if it reaches `longest` letters."""
    parts = (origins[start : start + AT_ONCE] for start in range(0, len(origins), AT_ONCE))
    return [name for part in parts for name in spell(model, part, random, longest)]


@torch.no_grad()
def spell(model: NameModel, origins: Origins, random: torch.Generator, longest: int) -> list[str]:
    reader = Reader(model, origins)
    spelled = torch.full((len(origins), longest + 1), MARK)
    names = torch.arange(len(origins))  # the ones that the reader still holds
    letters = torch.full_like(names, MARK)
    unfinished = torch.ones_like(names, dtype=torch.bool)

    for position in range(longest):
        totals = reader.step(letters).exp().cumsum(dim=-1)
        thresholds = torch.rand(len(names), 1, generator=random) * totals[:, -1:]
        letters = (totals[:, :-1] <= thresholds).sum(dim=-1) * unfinished
        spelled[names, position] = letters
        unfinished = letters != MARK
        if not unfinished.any():
            break
        # Finished names leave by halves, because every new size of matrix costs a set-up.
        size = 1 << int(unfinished.sum() - 1).bit_length()
        if size < len(names):
            kept = unfinished.argsort(descending=True, stable=True)[:size]
            names, letters, unfinished = names[kept], letters[kept], unfinished[kept]
            reader.keep(kept)

    alphabet = model.config.alphabet
    return ["".join(alphabet[at] for at in row[: row.index(MARK)]) for row in spelled.tolist()]
