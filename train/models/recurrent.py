"""The plain RNN and the GRU, with the arithmetic of `nn.RNN` and `nn.GRU`.

The loop is written out because those cannot restart within a row, or drop recurrent weights.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from nonesuch.train.models.base import Memory, NameModel
from nonesuch.train.models.config import MARK, ModelConfig


class RNN(NameModel):
    gates = 1

    def __init__(self, config: ModelConfig, dropout: float = 0.0) -> None:
        super().__init__(config, dropout)
        self.input = nn.Linear(config.embedding, self.gates * config.width)
        self.hidden = nn.Linear(config.width, self.gates * config.width)

    def read(self, x: Tensor, letters: Tensor, memory: Memory | None) -> Tensor:
        from_input = self.input(x.transpose(0, 1))  # [steps, rows, gates × width]
        dtype = from_input.dtype
        continues = (letters != MARK).T[..., None].to(dtype)  # [steps, rows, 1]
        weight, bias = self.dropout(self.hidden.weight).to(dtype), self.hidden.bias.to(dtype)

        hidden = memory[self] if memory else from_input.new_zeros(len(x), self.config.width)
        states = []
        for step_input, step_continues in zip(from_input, continues, strict=True):
            hidden = hidden * step_continues
            hidden = self.cell(hidden, step_input, functional.linear(hidden, weight, bias))
            states.append(hidden)
        if memory is not None:
            memory[self] = hidden
        return torch.stack(states, dim=1)

    def cell(self, hidden: Tensor, from_input: Tensor, from_hidden: Tensor) -> Tensor:
        return torch.tanh(from_input + from_hidden)


class GRU(RNN):
    gates = 3

    def cell(self, hidden: Tensor, from_input: Tensor, from_hidden: Tensor) -> Tensor:
        input_reset, input_update, input_candidate = from_input.chunk(3, dim=-1)
        hidden_reset, hidden_update, hidden_candidate = from_hidden.chunk(3, dim=-1)
        reset = torch.sigmoid(input_reset + hidden_reset)
        update = torch.sigmoid(input_update + hidden_update)
        candidate = torch.tanh(torch.addcmul(input_candidate, reset, hidden_candidate))
        return torch.lerp(candidate, hidden, update)
