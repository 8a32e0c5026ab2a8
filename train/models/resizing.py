"""A trained GRU, made wider or narrower."""

from dataclasses import replace

import torch

from nonesuch.train.data.dataset import Dataset
from nonesuch.train.models import ModelConfig, NameModel, build_model
from nonesuch.train.models.recurrent import GRU
from nonesuch.train.models.sizing import MOST_BY_DEFAULT, sized_config
from nonesuch.train.options import TrainOptions


def fitted(model: NameModel, data: Dataset) -> NameModel:
    """Room for a long list's stems, but no more weights than a page loads and runs quickly."""
    is_too_large = model.weight_count > MOST_BY_DEFAULT
    if not isinstance(model, GRU) or (data.is_quick and not is_too_large):
        return model
    config = sized_config(model.config, TrainOptions(weights=MOST_BY_DEFAULT), data.symbols)
    if config.width > 64:
        width = config.width - config.width % 16  # such matrices multiply faster
        config = replace(config, width=width, embedding=width // 2)
    new = resized(model, config)
    if config.width < model.config.width / 2:  # too little is left of what it knew
        new.output.weight.data *= 0.1
        new.output.bias.data = data.corpus.log_frequencies(len(config.alphabet))
    return new


@torch.no_grad()
def resized(model: GRU, config: ModelConfig) -> NameModel:
    """No unit that is kept listens to a new one at first, so widening changes no chance."""
    torch.manual_seed(0)
    new = build_model(config).eval()
    for (name, old), weight in zip(model.named_parameters(), new.parameters(), strict=True):
        gates = model.gates if name.startswith(("input", "hidden")) else 1
        source, target = (each.view(gates, len(each) // gates, -1) for each in (old, weight))
        rows, columns = map(min, source.shape[1:], target.shape[1:])
        if name != "letters.weight":  # its new columns are what the new units start from
            target[:, :rows] = 0
        target[:, :rows, :columns] = source[:, :rows, :columns]
    return new
