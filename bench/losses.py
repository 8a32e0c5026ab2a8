"""Loss on the three benchmark corpora. Trained packs stay in .cache/bench, and are not redone."""

from collections.abc import Iterator
from pathlib import Path

import typer

from bench.corpora import CACHE, find_corpus
from bench.running import print_markdown, results_of, train
from nonesuch.core.pack import MANIFEST, open_pack

# corpus, pack, model, options
RUNS = [
    ("germany", "germany", "gru", "--weights 96000 --width 128 --teachers 3 --epochs 80"),
    ("germany", "germany", "gru-fast", "--weights 45000 --width 80 --teachers 3 --epochs 40"),
    (
        "germany",
        "germany",
        "transformer",
        "--model transformer --weights 273000 --teachers 3 --epochs 100",
    ),
    ("world", "world-nano", "transformer-nano", "--size nano --epochs 30 --region-column none"),
    ("world", "world-small", "transformer-small", "--size small --epochs 30 --region-column none"),
    ("world", "world-large", "transformer-large", "--size large --epochs 16 --polish 10"),
    ("first-names", "first-names", "transformer", "--model transformer --teachers 2 --epochs 30"),
]


def rows(corpora: Path | None, only: list[str]) -> Iterator[list[object]]:
    for corpus, pack, model, options in RUNS:
        wanted = not only or {corpus, pack, f"{pack}/{model}"} & set(only)
        if not wanted or not (folder := find_corpus(corpus, corpora)):
            continue
        out = CACHE / f"{pack}.pack"
        options = f"--model transformer {options}" if corpus == "world" else options
        if not (out / MANIFEST).exists() or model not in open_pack(out).manifest.models:
            arguments = "--val", folder / "val.tsv", "--name", model, "--start", "scratch"
            train(folder / "train.tsv", out, *arguments, *options.split())
        results = results_of(out)
        figures = results["models"][model]
        yield [
            corpus,
            f"`{options}`" if options else "none",
            f"{figures['weights']:,}",
            results["baselines"]["kneser_ney"],
            figures["loss"],
            figures["loss_with_region"],
            figures["loss_with_place"],
            f"{open_pack(out).read_json(f'{model}.training.json')['seconds']:.0f}",
        ]


def main(corpora: Path | None = None, only: list[str] | None = None) -> None:
    headings = ["Corpus", "Options", "Weights", "Kneser-Ney", "Loss", "With region", "And place"]
    print_markdown([*headings, "Seconds"], rows(corpora, only or []))


if __name__ == "__main__":
    typer.run(main)
