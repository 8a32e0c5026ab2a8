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

from nonesuch.core.pack import open_pack
from nonesuch.train.lists import ReadOptions
from nonesuch.train.models.counting import best_counting_model
from nonesuch.train.sources.any_list import read_list

HELD_OUT = 400


def measure(pool: list[str], count: int, seed: int, base: Path) -> tuple[float, float, float]:
    """The counting model's loss, `learn`'s loss, and its seconds in a fresh process."""
    drawn = random.Random(seed).sample(pool, min(len(pool), count + HELD_OUT))
    names = drawn[:count]
    job = json.dumps({"base": str(base), "names": names, "heldOut": drawn[count:]})
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    learned = json.loads(subprocess.check_output(command, input=job, encoding="utf-8"))
    # A name with a letter that `learn` cannot score is left out for both.
    held_out = learned["scored"]
    alphabet = ["", *sorted(set("".join(names + held_out)))]
    counted = best_counting_model(names, held_out, alphabet).loss(held_out)
    return counted, learned["loss"], learned["seconds"]


def main(lists: list[Path], names: int = 100, draws: int = 5, base: str = "world") -> None:
    world = open_pack(base).folder.resolve()
    print(f"| {names:,} names from | Counting | `learn` | Lower by | Worst draw | Seconds |")
    print("|---|---|---|---|---|---|")
    gains = []
    for path in lists:
        pool = sorted(set(read_list(str(path), ReadOptions())[0].names))
        if len(pool) <= names:
            raise typer.BadParameter(f"{path} has only {len(pool)} names.")
        runs = [measure(pool, names, seed, world) for seed in range(draws)]
        counted, learned, seconds = np.array(runs).T
        gain = 1 - learned / counted
        gains.append(gain.mean())
        print(
            f"| {path.parent.name}/{path.name} | {counted.mean():.3f} | {learned.mean():.3f} "
            f"| {gain.mean():.1%} | {gain.min():.1%} | {np.median(seconds):.2f} |"
        )
    print(f"| mean | | | {np.mean(gains):.1%} | | |")


if __name__ == "__main__":
    typer.run(main)
