"""A pack's results, for the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from nonesuch.core.results import ModelResults, Results


def print_table(
    title: str, headings: list[str], rows: Iterable[list[str]], figures: bool = True
) -> None:
    table = Table(title=Text(title), title_justify="left", box=box.SIMPLE_HEAD)
    for index, heading in enumerate(headings):
        table.add_column(
            Text(heading), justify="right" if figures and index else "left", overflow="fold"
        )
    for row in rows:
        table.add_row(*map(Text, row))  # as Text, so that no name is read as markup
    Console().print(table)


def nats(value: float | None) -> str:
    return "" if value is None else f"{value:.3f}"


def share(value: float | None) -> str:
    return "" if value is None else f"{value:.1%}"


def print_results(results: Results) -> None:
    baselines, models = results["baselines"], results["models"]
    rows = [
        ["uniform", "", nats(baselines["uniform"])],
        ["bigram", "", nats(baselines["bigram"])],
        [f"Kneser-Ney {baselines['order']}", "", nats(baselines["kneser_ney"])],
    ]
    for name, model in models.items():
        for label, losses in ((name, model), ("  as int8", model["int8"])):
            figures = losses["loss"], losses["loss_with_region"], losses["loss_with_place"]
            rows.append([label, f"{model['weights']:,}", *map(nats, figures)])
    print_table(
        f"Loss on {results['held_out_names']:,} held-out names, in nats a symbol",
        ["model", "weights", "loss", "with region", "and place"],
        rows,
    )


def print_samples(name: str, model: ModelResults, results: Results) -> None:
    print_table(
        f"{name}: {model['samples']['count']:,} names, with real ones allowed",
        ["temperature", "copies", "held-out", "new", "distinct"],
        (
            [
                f"{row['temperature']:g}",
                *map(share, (row["copies"], row["held_out"], row["new"], row["distinct"])),
            ]
            for row in model["temperatures"]
        ),
    )
    if agreement := model["agreement"]:
        rows = [
            [region, share(r["agreement"]), share(r["judge_accuracy"]), " ".join(r["endings"])]
            for region, r in agreement["regions"].items()
        ]
        print_table(
            f"{name}: names that a judge places in their region",
            ["region", "invented", "real", "characteristic endings"],
            [*rows, ["mean", share(agreement["mean"]), share(agreement["judge_accuracy"])]],
        )
    if model["pronounceable"] and results["pronounceable"]:
        print_table(
            f"{name}: pronounceable",
            ["names", "no three consonants", "vowel harmony"],
            (
                [label, share(figures["no_consonant_run"]), share(figures["vowel_harmony"])]
                for label, figures in (
                    ("invented", model["pronounceable"]),
                    ("real", results["pronounceable"]),
                )
            ),
        )
    if model["detection"] is not None:
        print(
            f"{name}: a classifier tells invented from real {model['detection']:.1%} of the time\n"
        )
