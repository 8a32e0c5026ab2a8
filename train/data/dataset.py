"""A split list, and all that every model of it needs, each worked out once."""

import hashlib
from collections import Counter
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from nonesuch.train.data.corpus import Corpus
from nonesuch.train.data.split import Splits
from nonesuch.train.models import ModelConfig
from nonesuch.train.models.conditions import place_anchors
from nonesuch.train.models.counting import CountingModel, best_counting_model

QUICK_LIST = 5_000  # names; with no options, so many are learned in half a minute


class Dataset:
    def __init__(self, splits: Splits) -> None:
        self.splits, names = splits, splits.train
        # A name counts once in each region, however many places it has there.
        keys = list(zip(names.names, names.region_ids.tolist(), strict=True))
        rows = Counter(keys)
        self.once_each: NDArray[np.float64] = np.array([1 / rows[key] for key in keys])
        self.size = len(rows)
        self.symbols = sum(len(name) + 1 for name, _ in rows)  # letters and end marks

    @property
    def is_quick(self) -> bool:
        return self.size <= QUICK_LIST

    @cached_property
    def vocabulary(self) -> ModelConfig:
        """A config with the list's letters, regions and anchors, and no sizes yet."""
        names = self.splits.train
        anchors, spread = place_anchors(names.places, 48 if len(names) < 50_000 else 96)
        regions = [region.name for region in names.regions]
        return ModelConfig("gru", self.splits.alphabet, regions, anchors, spread)

    @cached_property
    def corpus(self) -> Corpus:
        return Corpus.of(self.splits.train.names, self.splits.alphabet)

    @cached_property
    def counting(self) -> CountingModel:
        train, validation = self.splits.train.names, self.splits.validation.names
        return best_counting_model(train, validation, self.splits.alphabet)

    @cached_property
    def digest(self) -> str:
        """Changes with anything that training reads."""
        digest = hashlib.sha256()
        for names in (self.splits.train, self.splits.validation):
            digest.update("\n".join(names.names).encode())
            for column in (names.region_ids, names.places, names.counts):
                digest.update(column.tobytes())
        return digest.hexdigest()
