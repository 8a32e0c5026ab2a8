"""Default training against the best counting model, on lists that nothing was tuned to."""

import tempfile
import time
from pathlib import Path
from typing import Annotated

import typer

from bench.running import print_markdown, train
from nonesuch.core.pack import open_pack

COUNTRIES = ["CH", "PL", "FR"]


def row(country: str) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        results = train(f"geonames:{country}", Path(folder, "pack"))
        seconds = time.perf_counter() - started
        names = open_pack(Path(folder, "pack")).manifest.checks["known"]["names"]
    gru = results["models"]["gru"]
    losses = results["baselines"]["kneser_ney"], gru["loss"], gru["loss_with_region"]
    return [country, f"{names:,}", *losses, f"{seconds:.0f}"]


def main(countries: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    print_markdown(
        ["Country", "Names", "Kneser-Ney", "Loss", "With region", "Seconds, whole command"],
        map(row, countries or COUNTRIES),
    )


if __name__ == "__main__":
    typer.run(main)
