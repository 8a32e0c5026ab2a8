"""The one interface that all three networks have."""

import torch
from torch import Tensor, nn

from nonesuch.train.models.config import ModelConfig

# What each layer remembers of earlier steps while a name is drawn one letter at a time.
Memory = dict[nn.Module, Tensor]


class Dropout(nn.Dropout):
    """Draws its mask eight entries at a time, which on a CPU is several times faster."""

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and self.p and x.is_cpu):
            return super().forward(x)
        words = x.new_empty(x.numel() // 8 + 1, dtype=torch.int64).random_(-(2**63), None)
        dropped = round(256 * self.p)
        kept = words.view(torch.uint8)[: x.numel()].view_as(x) >= dropped
        return x * (kept.to(x.dtype) * (256 / (256 - dropped)))


class NameModel(nn.Module):
    """Gives, at each letter, the logits of the next one.

    A row may hold several names, `·Aach·Ulm`, so that training computes almost no padding.
    Each mark (·) starts afresh. With a `memory`, a row is the single next letter of one name.
    """

    def __init__(self, config: ModelConfig, dropout: float = 0.0) -> None:
        super().__init__()
        self.config = config
        self.letters = nn.Embedding(len(config.alphabet), config.embedding)
        self.conditions = nn.Embedding(config.condition_rows, config.embedding)
        self.output = nn.Linear(config.width, len(config.alphabet))
        self.dropout = Dropout(dropout)
        nn.init.normal_(self.letters.weight, std=0.5)
        nn.init.zeros_(self.conditions.weight)  # every region starts out as "anywhere"

    def forward(self, letters: Tensor, conditions: Tensor, memory: Memory | None = None) -> Tensor:
        x = self.embed(letters) + conditions  # [rows, steps, embedding]
        x = self.read(self.dropout(x), letters, memory)  # [rows, steps, width]
        logits: Tensor = self.output(self.dropout(x))  # [rows, steps, alphabet]
        return logits.float()

    def embed(self, letters: Tensor) -> Tensor:
        vectors: Tensor = self.letters(letters)
        return vectors

    def read(self, x: Tensor, letters: Tensor, memory: Memory | None) -> Tensor:
        """Sum up, at each step, the name so far."""
        raise NotImplementedError

    @property
    def weight_count(self) -> int:
        return sum(parameter.numel() for parameter in self.parameters())
