"""A small transformer whose layers also see a learned mix of the last few steps.

Spelling is mostly local. The mix hands each layer its neighbours for a few weights, which leaves
attention little to do: it is narrow, and the gated MLP gets most of the weights.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from nonesuch.train.models.base import Memory, NameModel
from nonesuch.train.models.config import MARK, ModelConfig


def norm(x: Tensor) -> Tensor:
    return x * torch.rsqrt(x.square().mean(dim=-1, keepdim=True) + 1e-5)


def remember(memory: Memory, owner: nn.Module, x: Tensor, most: int | None = None) -> Tensor:
    """Append this step to what `owner` saw before. Returns [rows, steps so far, …]."""
    seen = torch.cat([memory[owner], x], dim=1) if owner in memory else x
    memory[owner] = seen[:, -most:] if most else seen
    return memory[owner]


class Mix(nn.Module):
    def __init__(self, config: ModelConfig) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(config.window, config.width))
        with torch.no_grad():
            # Each channel starts out with its own step, and more or less of the ones before.
            self.weight.normal_(std=0.3)[0] = 1

    def forward(self, x: Tensor, positions: Tensor, memory: Memory | None) -> Tensor:
        x = norm(x)
        if memory is not None:
            recent = remember(memory, self, x, most=len(self.weight))
            return (recent * self.weight[: recent.shape[1]].flip(0)).sum(dim=1, keepdim=True)
        mixed = x * self.weight[0]
        for back in range(1, len(self.weight)):
            earlier = functional.pad(x, (0, 0, back, 0))[:, :-back] * (positions >= back)[..., None]
            mixed = torch.addcmul(mixed, earlier, self.weight[back])
        return mixed


class Block(nn.Module):
    def __init__(self, config: ModelConfig, dropout: nn.Dropout) -> None:
        super().__init__()
        self.heads = config.heads
        self.dropout = dropout
        self.attention_mix = Mix(config)
        self.qkv = nn.Linear(config.width, 3 * config.attention, bias=False)
        self.merge = nn.Linear(config.attention, config.width, bias=False)
        self.mlp_mix = Mix(config)
        self.up = nn.Linear(config.width, 2 * config.mlp, bias=False)
        self.down = nn.Linear(config.mlp, config.width, bias=False)
        nn.init.zeros_(self.merge.weight)  # a new block changes nothing
        nn.init.zeros_(self.down.weight)

    def forward(self, x: Tensor, positions: Tensor, memory: Memory | None) -> Tensor:
        attended = self.attend(self.attention_mix(x, positions, memory), positions, memory)
        x = x + self.dropout(self.merge(attended))
        gate, up = self.up(self.mlp_mix(x, positions, memory)).chunk(2, dim=-1)
        result: Tensor = x + self.dropout(self.down(gate.relu() * up))
        return result

    def attend(self, x: Tensor, positions: Tensor, memory: Memory | None) -> Tensor:
        qkv = self.qkv(x).unflatten(-1, (3, self.heads, -1))  # [rows, steps, 3, heads, size]
        seen = qkv if memory is None else remember(memory, self, qkv)  # the KV cache
        query = qkv[:, :, 0].transpose(1, 2)  # [rows, heads, steps, size]
        _, key, value = seen.permute(2, 0, 3, 1, 4)
        scores = query @ key.mT * query.shape[-1] ** -0.5  # [rows, heads, steps, steps seen]
        if memory is None:
            steps = torch.arange(x.shape[1], device=x.device)
            back = steps[:, None] - steps  # a step sees itself and the earlier ones of its name
            unseen = (back < 0) | (back > positions[:, None, :, None])
            scores = scores.masked_fill(unseen, -torch.inf)
        attended: Tensor = scores.softmax(dim=-1) @ value
        return attended.transpose(1, 2).flatten(2)


class Transformer(NameModel):
    def __init__(self, config: ModelConfig, dropout: float = 0.0) -> None:
        super().__init__(config, dropout)
        self.positions = nn.Embedding(config.positions, config.width)
        self.blocks = nn.ModuleList(Block(config, self.dropout) for _ in range(config.layers))
        nn.init.normal_(self.positions.weight, std=0.1)

    def embed(self, letters: Tensor) -> Tensor:
        """Dropout hides whole letters too, so that no single one is relied on."""
        seen: Tensor = self.dropout(torch.ones_like(letters[..., None], dtype=torch.float32)) > 0
        return super().embed(letters) * seen

    def read(self, x: Tensor, letters: Tensor, memory: Memory | None) -> Tensor:
        if memory is None:
            steps = torch.arange(letters.shape[1], device=letters.device)
            positions = steps - (steps * (letters == MARK)).cummax(dim=1).values
        else:
            positions = memory[self] = memory[self] + 1 if memory else torch.zeros_like(letters)
        x = x + self.positions(positions.clamp(max=self.config.positions - 1))
        for block in self.blocks:
            x = block(x, positions, memory)
        return norm(x)
