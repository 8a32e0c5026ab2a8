"""What each stage of training gains: the same list, trained with the stage and without."""

import tempfile
import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import torch
import typer

from bench.in_process import train_here
from bench.running import print_markdown
from bench.spare_names import losses, mimesis, to_grade_on, write_some
from nonesuch.cli.starting import dataset_for
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.lessons.counting_teacher import CountingTeacher
from nonesuch.train.options import TrainOptions
from nonesuch.train.sources.any_list import read_list
from nonesuch.train.stages import from_world
from nonesuch.train.train import prepare

SHORT_LISTS = {
    "2,000 Italian family names": (mimesis("it", "person", "surnames"), 2000),
    "500 Norwegian women": (mimesis("no", "person", "names", "female"), 500),
}
LONG_LIST = "geonames:IT"


@dataclass(frozen=True)
class Variant:
    options: dict[str, Any] = field(default_factory=dict)
    without: tuple[object, str, object] | None = None  # what to replace, where no option does it


def no_opinion(teacher: CountingTeacher, letters: torch.Tensor, *_: object) -> torch.Tensor:
    return torch.zeros(*letters.shape, len(teacher.config.alphabet), device=letters.device)


FOR_SHORT_LISTS = {
    "no options": Variant(),
    "without spliced lessons": Variant(without=(from_world, "SPLICED", 0)),
    "without the large teacher": Variant(without=(from_world, "SHORT_LIST", 0)),
    "without the counting teacher": Variant(without=(CountingTeacher, "forward", no_opinion)),
    "without lessons: `--teachers 0`": Variant({"teachers": 0}),
    "without `world`: `--start scratch`": Variant({"start": "scratch"}),
    "without either": Variant({"start": "scratch", "teachers": 0}),
    "a small model, taught by `world`": Variant({"weights": 36_000, "start": "world"}),
    "the same, without `world`": Variant({"weights": 36_000}),
}
FOR_A_LONG_LIST = {
    "`--start scratch --epochs 16 --polish 8`": Variant(
        {"start": "scratch", "epochs": 16, "polish": 8}
    ),
    "without polish: `--epochs 24`": Variant({"start": "scratch", "epochs": 24}),
}


def cells(variant: Variant, data: Dataset, graded: list[str]) -> list[str]:
    started = time.perf_counter()
    with ExitStack() as changes:
        if variant.without:
            changes.enter_context(patch.object(*variant.without))
        model = train_here(data, TrainOptions(**variant.options))
    seconds = time.perf_counter() - started
    counting, loss = losses(model, data.splits, graded)
    return [f"{1 - loss / counting:.1%}", f"{seconds:.0f}"]


def print_table(variants: dict[str, Variant], lists: dict[str, tuple[Dataset, list[str]]]) -> None:
    print_markdown(
        ["Training", *(heading for label in lists for heading in (label, "Seconds"))],
        (
            [label, *(cell for each in lists.values() for cell in cells(variant, *each))]
            for label, variant in variants.items()
        ),
    )


def short_list(label: str) -> tuple[Dataset, list[str]]:
    with tempfile.TemporaryDirectory() as folder:
        spare = write_some(*SHORT_LISTS[label], Path(folder, "list.txt"))
        data = dataset_for(read_list(Path(folder, "list.txt"))[0], None, None, [TrainOptions()])
    return data, to_grade_on(data.splits, spare)


def main(only: Annotated[str, typer.Argument(help="A word of a list's label.")] = "") -> None:
    if short := [label for label in SHORT_LISTS if only in label]:
        print_table(FOR_SHORT_LISTS, {label: short_list(label) for label in short})
    if only in LONG_LIST:
        data = prepare(read_list(LONG_LIST)[0])
        label = f"{data.size:,} Italian places"
        print_table(FOR_A_LONG_LIST, {label: (data, data.splits.test.names)})


if __name__ == "__main__":
    typer.run(main)
