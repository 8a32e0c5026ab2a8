"""`nonesuch train` with no options against counting, on ten lists that nothing was tuned to."""

import tempfile
from pathlib import Path
from typing import Annotated

import typer
from faker.providers.person import el_GR

from bench.capped import run_capped
from bench.running import NONESUCH, print_markdown
from bench.spare_names import losses, mimesis, to_grade_on, write_some
from nonesuch.core.manifest import weights_file
from nonesuch.core.pack import open_pack
from nonesuch.export.weights import load_model
from nonesuch.train.data.split import Splits

HEADINGS = ["List", "Names", "Graded on", "Kneser-Ney", "Loss", "Below", "Seconds", "Peak MB"]
# Each list's source, and how many of its names the command is given. None is a list as it comes.
LISTS: dict[str, tuple[list[str], int] | None] = {
    "Dutch family names": (mimesis("nl", "person", "surnames"), 5000),
    "Saudi places, in Arabic": (mimesis("ar-sa", "address", "city"), 3000),
    "geonames:PL": None,
    "Japanese family names, in kanji": (mimesis("ja", "person", "surnames"), 1500),
    "Swedish places": (mimesis("sv", "address", "city"), 1200),
    "Russian family names": (mimesis("ru", "person", "surnames", "male"), 1000),
    "Greek family names": (list(el_GR.Provider.last_names_male), 600),
    "Icelandic men": (mimesis("is", "person", "names", "male"), 500),
    "Korean men, in Hangul": (mimesis("ko", "person", "names", "male"), 300),
    "Hungarian women": (mimesis("hu", "person", "names", "female"), 300),
}


def figures(given: str | Path, spare: list[str], out: Path) -> list[object]:
    """A row without its label. The time is that of the whole command."""
    run, pack = run_capped([NONESUCH, "train", given, "--out", out]), open_pack(out)
    splits = Splits(**pack.splits)
    graded = to_grade_on(splits, spare)
    counting, loss = losses(load_model(pack.read(weights_file("gru", "f32"))), splits, graded)
    listed = {name for side in splits.sides.values() for name in side.names}
    counts = f"{len(listed):,}", f"{len(graded):,}"
    cost = f"{run.seconds:.0f}", f"{run.megabytes:,.0f}"
    return [*counts, counting, loss, f"{1 - loss / counting:.1%}", *cost]


def row(label: str) -> list[object]:
    with tempfile.TemporaryDirectory() as folder:
        file, out = Path(folder, "list.txt"), Path(folder, "pack")
        if entry := LISTS[label]:
            return [label, *figures(file, write_some(*entry, file), out)]
        return [label, *figures(label, [], out)]


def main(only: Annotated[list[str] | None, typer.Argument(help="Words of labels.")] = None) -> None:
    labels = [label for label in LISTS if not only or any(word in label for word in only)]
    print_markdown(HEADINGS, map(row, labels))


if __name__ == "__main__":
    typer.run(main)
