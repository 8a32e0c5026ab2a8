"""Loss on the three benchmark corpora, beside other people's models of the same size."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import typer

from bench.corpora import find_corpus
from bench.running import print_markdown, train

TINYTOWNS = "--model transformer --region-column none"  # its models are told no country
# The corpus, our options, and the other model with its loss.
RUNS = [
    ("germany", "--teachers 1", "1.677 with region: a plain GRU of 266,000 weights"),
    ("first-names", "", "2.015: makemore, 200,000 weights"),
    ("world", f"{TINYTOWNS} --size nano --epochs 8", "2.468: tinytowns nano"),
    ("world", f"{TINYTOWNS} --size small --epochs 8", "2.205: tinytowns small"),
    ("world", f"{TINYTOWNS} --size large --epochs 4", "2.150: tinytowns large"),
]


def rows(corpora: Path | None, only: str) -> Iterator[list[object]]:
    for corpus, options, other in RUNS:
        if only not in f"{corpus} {options}" or not (folder := find_corpus(corpus, corpora)):
            continue
        # The world pack has seen many of the validation names, which the others are graded on.
        always = "--val", folder / "val.tsv", "--start", "scratch"
        with tempfile.TemporaryDirectory() as out:
            started = time.perf_counter()
            results = train(folder / "train.tsv", Path(out, "pack"), *always, *options.split())
            seconds = time.perf_counter() - started
        (figures,) = results["models"].values()
        yield [
            corpus,
            f"`{options}`" if options else "none",
            f"{figures['weights']:,}",
            f"{seconds:.0f}",
            results["baselines"]["kneser_ney"],
            figures["loss"],
            figures["loss_with_region"],
            other,
        ]


def main(corpora: Path | None = None, only: str = "") -> None:
    """`--only` is a word of a row's corpus or options."""
    headings = ["Corpus", "Options", "Weights", "Seconds", "Kneser-Ney", "Loss", "With region"]
    print_markdown([*headings, "Others"], rows(corpora, only))


if __name__ == "__main__":
    typer.run(main)
