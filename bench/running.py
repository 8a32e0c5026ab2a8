"""What the benchmarks share: training a pack, and printing a table."""

import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

from nonesuch.core.pack import open_pack
from nonesuch.core.results import Results

NONESUCH = str(Path(sys.executable).with_name("nonesuch"))


def train(names: str | Path, out: Path, *options: str | Path) -> Results:
    """Through the ordinary command."""
    command = [NONESUCH, "train", names, "--out", out, *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return results_of(out)


def results_of(pack: Path) -> Results:
    results: Results = open_pack(pack).read_json("results.json")
    return results


def shown(cell: object) -> str:
    return "" if cell is None else f"{cell:.3f}" if isinstance(cell, float) else str(cell)


def print_markdown(headings: list[str], rows: Iterable[Iterable[object]]) -> None:
    """Rows are printed as they come, because some take minutes."""

    def line(cells: Iterable[object]) -> None:
        print(f"| {' | '.join(map(shown, cells))} |", flush=True)

    line(headings)
    print("|---" * len(headings) + "|")
    for row in rows:
        line(row)
    print()
