"""The three networks. js/forward.js computes the same, one letter at a time."""

from nonesuch.train.models.base import Memory, NameModel
from nonesuch.train.models.config import ANYWHERE, MARK, ModelConfig
from nonesuch.train.models.recurrent import GRU, RNN
from nonesuch.train.models.transformer import Transformer

__all__ = ["ANYWHERE", "MARK", "Memory", "ModelConfig", "NameModel", "build_model"]


def build_model(config: ModelConfig, dropout: float = 0.0) -> NameModel:
    network = {"rnn": RNN, "gru": GRU, "transformer": Transformer}[config.architecture]
    return network(config, dropout)
