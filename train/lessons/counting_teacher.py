"""The counting model behind a network's interface, so that it can be one of the teachers.

It remembers the stems that a short list holds only once or twice, which networks pass over.
"""

import numpy as np
import torch
from scipy.sparse import csr_array
from torch import Tensor

from nonesuch.train.models import Memory, ModelConfig, NameModel
from nonesuch.train.models.counting import CountingModel
from nonesuch.train.models.transformer import remember


class CountingTeacher(NameModel):
    def __init__(self, counting: CountingModel, vocabulary: ModelConfig) -> None:
        super().__init__(vocabulary)  # its weights are never used
        self.counting, self.levels, size = counting, counting.levels, len(counting.alphabet)
        self.own = [  # for each level: [contexts + 1, alphabet]
            csr_array((level.own[:-1], divmod(level.keys, size)), (len(level.left), size), "f")
            for level in self.levels
        ]

    def forward(self, letters: Tensor, conditions: Tensor, memory: Memory | None = None) -> Tensor:
        seen = letters if memory is None else remember(memory, self, letters, len(self.levels))
        size = len(self.config.alphabet)
        chances = np.full((letters.numel(), size), 1 / size, dtype=np.float32)
        contexts = self.counting.contexts(seen.cpu().numpy())
        for level, own, context in zip(self.levels, self.own, contexts, strict=True):
            asked = context[:, -letters.shape[1] :].flatten()
            chances *= level.left[asked, None].astype(np.float32)
            chances += own[asked].toarray()
        return torch.from_numpy(chances).log().view(*letters.shape, size).to(letters.device)
