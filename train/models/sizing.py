"""The best network that fits a number of weights."""

import math
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import replace

import torch

from nonesuch.core.errors import NonesuchError
from nonesuch.train.models import ModelConfig, build_model
from nonesuch.train.options import SIZES, TrainOptions

MOST_BY_DEFAULT = 200_000  # weights


def weight_count(config: ModelConfig) -> int:
    with torch.device("meta"):
        return build_model(config).weight_count


def table_rows(vocabulary: ModelConfig) -> int:
    """The rows that the list dictates: each letter coming in and going out, and each condition."""
    return 2 * len(vocabulary.alphabet) + vocabulary.condition_rows


def sized_config(vocabulary: ModelConfig, options: TrainOptions, symbols: int) -> ModelConfig:
    """Fill in the sizes of `vocabulary`, a config that has its letters, regions and anchors."""
    # Room for a short list's every stem, within what a page loads and runs quickly.
    fitting = min(max(12_000, min(12 * symbols, 100_000), symbols), MOST_BY_DEFAULT)
    cap = options.weights or (SIZES[options.size] if options.size else fitting)
    config = replace(vocabulary, architecture=options.model)

    if options.model == "transformer":
        width = options.width or 4 * round(5 * (cap / 4_500) ** 0.35)
        attention = 2 ** max(2, round(math.log2(4 * (cap / 4_500) ** 0.52)))
        config = replace(
            config,
            embedding=width,
            width=width,
            layers=1 + bisect_right([30_000, 60_000, 400_000], cap),
            attention=attention,
            heads=1 if attention < 32 else 2,
            window=4 if cap < 30_000 else 3,
            positions=4 if cap < 30_000 else 12,
        )

        def grown(size: int) -> ModelConfig:
            return replace(config, mlp=size if size < 100 else size - size % 8)
    else:
        width = round(math.sqrt(cap) / 4)  # the embedding, roughly

        def grown(size: int) -> ModelConfig:
            if options.width:
                return replace(config, width=options.width, embedding=min(size, 2 * options.width))
            size = size if size < 32 else size - size % 4
            return replace(config, width=size, embedding=math.ceil(size / 2))

    if options.weights is None:
        # Thousands of letters or regions must not crowd out the network itself.
        cap = max(cap, table_rows(vocabulary) * width + round(0.7 * cap))
    return largest_within(grown, cap)


def largest_within(grown: Callable[[int], ModelConfig], cap: int) -> ModelConfig:
    sizes = range(4, 4096)
    fitting = bisect_right(sizes, cap, key=lambda size: weight_count(grown(size)))
    if not fitting:
        raise NonesuchError(
            f"{cap:,} weights are too few: this list's letters and regions need about "
            f"{weight_count(grown(sizes[0])):,}. Raise --weights, or lower --width."
        )
    return grown(sizes[fitting - 1])
