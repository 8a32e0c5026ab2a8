"""`learn` beside the best counting model, on names of the same list that neither has seen.

    python -m bench.learn LIST [LIST ...] [--names 100] [--draws 5]

The counting model has an advantage: its order is chosen on the very names that it is graded on.
"""

import json
import random
import subprocess
from pathlib import Path

import numpy as np
import typer

from bench.running import print_markdown
from nonesuch.core.pack import open_pack
from nonesuch.train.lists import ReadOptions
from nonesuch.train.models.counting import best_counting_model
from nonesuch.train.sources.any_list import read_list

HELD_OUT = 400
TITLES = {
    "dinos.txt": "dinosaurs",
    "names.tsv": "Turkish people",
    "yob2020.txt": "American babies",
    "german-hamlets.tsv": "German hamlets",
}


def measure(pool: list[str], count: int, seed: int, base: Path) -> tuple[float, float]:
    """The counting model's loss, and `learn`'s."""
    drawn = random.Random(seed).sample(pool, min(len(pool), count + HELD_OUT))
    names = drawn[:count]
    job = json.dumps({"base": str(base), "names": names, "heldOut": drawn[count:]})
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    learned = json.loads(subprocess.check_output(command, input=job, encoding="utf-8"))
    # A name with a letter that `learn` cannot score is left out for both.
    held_out = learned["scored"]
    alphabet = ["", *sorted(set("".join(names + held_out)))]
    counted = best_counting_model(names, held_out, alphabet).loss(held_out)
    return counted, learned["loss"]


def main(lists: list[Path], names: int = 100, draws: int = 5, base: str = "world") -> None:
    world = open_pack(base).folder.resolve()

    def row(path: Path) -> list[object]:
        pool = sorted(set(read_list(str(path), ReadOptions())[0].names))
        if len(pool) <= names:
            raise typer.BadParameter(f"{path} has only {len(pool)} names.")
        runs = [measure(pool, names, seed, world) for seed in range(draws)]
        counted, learned = np.array(runs).T
        gain = 1 - learned / counted
        shares = f"{gain.mean():.1%}", f"{gain.min():.1%}"
        return [TITLES.get(path.name, path.name), counted.mean(), learned.mean(), *shares]

    headings = ["Counting", "`learn`", "Lower by", f"In the worst of {draws} draws"]
    print_markdown([f"{names:,} names of", *headings], map(row, lists))


if __name__ == "__main__":
    typer.run(main)
