"""`nonesuch train` with no options against counting, on ten lists that nothing was tuned to.

A short list's own test names are too few to measure with. So the rest of its source is graded too,
less what the model or the world pack was trained on. Kneser-Ney gets the order that is best there.
"""

import json
import os
import random
import tempfile
import time
from collections.abc import Callable
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer
from faker.providers.person import el_GR

from bench.running import print_markdown, train
from nonesuch.cli.starting import is_new_to_world
from nonesuch.core.manifest import weights_file
from nonesuch.core.pack import open_pack
from nonesuch.export.weights import load_model
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import name_key
from nonesuch.train.models import ANYWHERE
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.counting import best_counting_model
from nonesuch.train.sources.any_list import read_list


def mimesis(locale: str, file: str, *keys: str) -> Callable[[], list[str]]:
    def read() -> list[str]:
        data = json.loads((files("mimesis") / "datasets" / locale / f"{file}.json").read_bytes())
        for key in keys:
            data = data[key]
        return list(data)

    return read


# Each list's source, and how many of its names the command is given. None is all of them.
LISTS: dict[str, tuple[Callable[[], list[str]], int] | None] = {
    "Dutch family names": (mimesis("nl", "person", "surnames"), 5000),
    "Saudi places, in Arabic": (mimesis("ar-sa", "address", "city"), 3000),
    "geonames:PL": None,
    "Japanese family names, in kanji": (mimesis("ja", "person", "surnames"), 1500),
    "Swedish places": (mimesis("sv", "address", "city"), 1200),
    "Russian family names": (mimesis("ru", "person", "surnames", "male"), 1000),
    "Greek family names": (lambda: list(el_GR.Provider.last_names_male), 600),
    "Icelandic men": (mimesis("is", "person", "names", "male"), 500),
    "Korean men, in Hangul": (mimesis("ko", "person", "names", "male"), 300),
    "Hungarian women": (mimesis("hu", "person", "names", "female"), 300),
}


def divided(label: str, folder: Path) -> tuple[str | Path, list[str]]:
    """What to give the command, and the names that are kept from it."""
    if (entry := LISTS[label]) is None:
        return label, []
    (source, size), file = entry, folder / "list.txt"
    file.write_text("\n".join(["name", *source()]), "utf-8")
    names = sorted(set(read_list(str(file))[0].names))
    random.Random(0).shuffle(names)
    file.write_text("\n".join(["name", *names[:size]]), "utf-8")
    return file, names[size:]


def row(label: str) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        given, spare = divided(label, Path(folder))
        started, before = time.perf_counter(), sum(os.times()[2:4])
        train(given, Path(folder, "pack"))
        seconds = time.perf_counter() - started, sum(os.times()[2:4]) - before
        pack = open_pack(Path(folder, "pack"))
        model = load_model(pack.read(weights_file("gru", "f32")))
        sides = {side: names.names for side, names in pack.splits.items()}

    alphabet = model.config.alphabet
    listed = {name_key(name) for names in sides.values() for name in names}
    graded = sides["test"] + [
        name
        for name in spare
        if name_key(name) not in listed and is_new_to_world(name) and set(name) <= set(alphabet)
    ]
    loss = mean_loss(model, Corpus.of(graded, alphabet), Origins.region(ANYWHERE, len(graded)))
    counting = best_counting_model(sides["train"], graded, alphabet).loss(graded)
    counts = (f"{count:,}" for count in (len(listed), len(graded), model.weight_count))
    below = f"{1 - loss / counting:.1%}"
    return [label, *counts, counting, loss, below, *(f"{each:.0f}" for each in seconds)]


def main(only: Annotated[list[str] | None, typer.Argument(help="Words of labels.")] = None) -> None:
    labels = [label for label in LISTS if not only or any(word in label for word in only)]
    headings = ["List", "Names", "Graded on", "Weights", "Kneser-Ney", "Loss", "Below"]
    print_markdown([*headings, "Seconds", "CPU seconds"], map(row, labels))


if __name__ == "__main__":
    typer.run(main)
