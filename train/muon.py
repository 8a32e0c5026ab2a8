"""Muon: momentum whose every direction is scaled to the same length.

`torch.optim.Muon` does this in bfloat16 always, which takes longer than the rest of a training
step on a CPU without that format.
"""

import torch
from torch import Tensor

from nonesuch.train.hardware import fast_dtype

MOMENTUM = 0.9


def orthogonalize(matrix: Tensor) -> Tensor:
    """Push all singular values towards one, by five Newton-Schulz steps."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalize(matrix.T).T
    x: Tensor = (matrix / matrix.norm().clamp(min=1e-7)).to(fast_dtype(matrix.device))
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[Tensor], lr: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": lr, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                state = self.state[matrix]
                if not state:
                    state["momentum"] = torch.zeros_like(matrix)
                state["momentum"].lerp_(matrix.grad, 1 - MOMENTUM)
                update = orthogonalize(matrix.grad.lerp(state["momentum"], MOMENTUM))
                tallness = max(1, matrix.shape[0] / matrix.shape[1])
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                matrix.add_(update, alpha=-group["lr"] * tallness**0.5)
