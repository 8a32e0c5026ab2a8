"""Turkish first names: everyday ones alone or with the long tail, once each or by frequency."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch

from bench.in_process import train_here
from bench.running import print_markdown
from nonesuch.cli.starting import dataset_for
from nonesuch.core.namelist import NameList
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.evaluate.curve import loss_on
from nonesuch.train.evaluate.pronounceable import pronounceable
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sampling import draw
from nonesuch.train.options import TrainOptions
from nonesuch.train.sources.turkish import RARE, turkish


def everyday(names: NameList) -> NameList:
    rare = [region.name for region in names.regions].index(RARE)
    return names.select(np.not_equal(names.region_ids, rare))


def shares(names: list[str]) -> list[str]:
    return [f"{share:.1%}" for share in pronounceable(names).values()]


def rows(names: NameList) -> Iterator[list[object]]:
    splits, real = dataset_for(names, None, None, [TrainOptions()]).splits, set(names.names)
    # Every variant is validated and graded on the same everyday names.
    splits = replace(splits, validation=everyday(splits.validation))
    yield ["real everyday names", "", "", *shares(everyday(names).names)]
    for label, train in ("everyday", everyday(splits.train)), ("with the long tail", splits.train):
        for by_frequency in (False, True):
            data = Dataset(replace(splits, train=train))
            model = train_here(data, TrainOptions(by_frequency=by_frequency))
            drawn = draw(model, Origins.of(everyday(names)), torch.Generator().manual_seed(0))
            new = [name for name in drawn if name not in real]
            yield [
                f"{label}, {'by frequency' if by_frequency else 'once each'}",
                loss_on(model, everyday(splits.test), region=True),
                f"{len(new) / len(drawn):.0%}",
                *shares(new),
            ]


if __name__ == "__main__":
    headings = ["Trained on", "Loss", "Raw names that are new", "No three consonants"]
    print_markdown([*headings, "Vowel harmony"], rows(turkish()))
