"""A short list's own test names are too few to measure with, so some of its source is kept back."""

import json
import random
from importlib.resources import files
from pathlib import Path

from nonesuch.cli.starting import is_new_to_world
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import Splits, name_key
from nonesuch.train.models import ANYWHERE, NameModel
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.counting import best_counting_model
from nonesuch.train.sources.any_list import read_list


def mimesis(locale: str, file: str, *keys: str) -> list[str]:
    data = json.loads((files("mimesis") / "datasets" / locale / f"{file}.json").read_bytes())
    for key in keys:
        data = data[key]
    return list(data)


def write_some(source: list[str], size: int, file: Path) -> list[str]:
    """Write a list of `size` names, and return the spare ones."""
    file.write_text("\n".join(["name", *source]), "utf-8")
    names = sorted(set(read_list(file)[0].names))
    random.Random(0).shuffle(names)
    file.write_text("\n".join(["name", *names[:size]]), "utf-8")
    return names[size:]


def to_grade_on(splits: Splits, spare: list[str]) -> list[str]:
    """The test names, and the spare ones that neither the list nor `world` has."""
    listed = {name_key(name) for side in splits.sides.values() for name in side.names}
    letters = set(splits.alphabet)
    return splits.test.names + [
        name
        for name in spare
        if name_key(name) not in listed and is_new_to_world(name) and letters.issuperset(name)
    ]


def losses(model: NameModel, splits: Splits, names: list[str]) -> tuple[float, float]:
    """Of Kneser-Ney, with the order that is best on these very names, and of the model."""
    counting = best_counting_model(splits.train.names, names, splits.alphabet)
    anywhere = Origins.region(ANYWHERE, len(names))
    return counting.loss(names), mean_loss(model, Corpus.of(names, splits.alphabet), anywhere)
