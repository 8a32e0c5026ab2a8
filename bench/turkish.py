"""Turkish first names: everyday ones alone or with the long tail, once each or by frequency."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from bench.running import print_markdown
from nonesuch.core.namelist import NameList
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.data.split import split_names
from nonesuch.train.evaluate.grader import losses
from nonesuch.train.evaluate.pronounceable import pronounceable
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sampling import draw
from nonesuch.train.options import TrainOptions
from nonesuch.train.resume import SavedRuns
from nonesuch.train.runner import Runner
from nonesuch.train.sources.turkish import turkish
from nonesuch.train.train import train_model


def everyday(names: NameList) -> NameList:
    rare = [region.name for region in names.regions].index("rare")
    return names.select(np.not_equal(names.region_ids, rare))


def shares(names: list[str]) -> list[str]:
    return [f"{share:.1%}" for share in pronounceable(names).values()]


def main() -> None:
    names = turkish()
    splits, real = split_names(names), set(names.names)
    # Every variant is validated and graded on the same everyday names.
    splits = replace(splits, validation=everyday(splits.validation))
    test = everyday(splits.test)
    asked = Origins.of(everyday(names))

    def row(label: str, train: NameList, by_frequency: bool) -> list[object]:
        data = Dataset(replace(splits, train=train))
        options = TrainOptions(by_frequency=by_frequency, teachers=0, epochs=24)
        with tempfile.TemporaryDirectory() as work:
            saved = SavedRuns(Path(work))
            model = train_model(Runner(label, data, options, saved, Progress(disable=True))).model
        drawn = draw(model, asked, torch.Generator().manual_seed(0))
        new = [name for name in drawn if name not in real]
        return [
            f"{label}, {'by frequency' if by_frequency else 'once each'}",
            losses(model, test)["loss_with_region"],
            f"{len(new) / len(drawn):.0%}",
            *shares(new),
            ", ".join(new[:6]),
        ]

    lists = {"everyday": everyday(splits.train), "with the long tail": splits.train}
    print_markdown(
        ["Trained on", "Loss", "New", "No three consonants", "Vowel harmony", "First samples"],
        [
            ["real everyday names", "", "", *shares(everyday(names).names), ""],
            *(row(*item, by_frequency) for item in lists.items() for by_frequency in (False, True)),
        ],
    )


if __name__ == "__main__":
    main()
