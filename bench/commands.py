"""Time and peak memory of each command, at a usual size and at ten times that."""

import json
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bench.capped import CAP, run_capped
from bench.running import NONESUCH, print_markdown
from nonesuch.core.pack import SHIPPED, open_pack

NODE = "node", Path(__file__).parents[1] / "js/bin/nonesuch.js"
SYLLABLES = [c + v for c in "bdfghklmnprstwz" for v in ("a", "e", "i", "o", "u", "ö", "ei", "au")]
COLUMNS = "name", "region", "count"
# A file's header, and how it writes a row.
FORMS: dict[str, tuple[str, Callable[[str, str, int], str]]] = {
    "txt": ("", lambda name, *_: name),
    "csv": (",".join(COLUMNS), lambda *cells: ",".join(map(str, cells))),
    "jsonl": ("", lambda *cells: json.dumps(dict(zip(COLUMNS, cells, strict=True)))),
}

Command = Callable[[int], Sequence[object]]  # for a size


def made_up_list(path: Path, rows: int) -> Path:
    chance, (header, row) = Random(0), FORMS[path.suffix[1:]]
    with path.open("w", encoding="utf-8") as file:
        print(header, file=file)
        for _ in range(rows):
            name = "".join(chance.choices(SYLLABLES, k=5)).title()
            print(
                row(name, f"Region {chance.choice('ABCDEFGH')}", chance.randint(1, 999)), file=file
            )
    return path


def world_places(path: Path, count: int) -> Path:
    header, *lines = open_pack("world").read("names.tsv").decode().splitlines()
    path.write_text("\n".join([header, *Random(count).sample(lines, count)]), "utf-8")
    return path


def rows(folder: Path, scale: float) -> Iterator[list[str]]:
    def row(title: str, size: int, command: Command, typed: bytes = b"") -> list[str]:
        """`typed` is given as often as the size says."""
        sizes = [times * max(1, round(size * scale)) for times in (1, 10)]
        small, large = (run_capped(command(each), typed * each) for each in sizes)
        seconds = f"{small.seconds:.1f} / {large.seconds:.1f}"
        return [title, f"{sizes[0]:,} / {sizes[1]:,}", seconds, f"{large.megabytes:,.0f}"]

    def once(*words: str, more: Sequence[object] = ()) -> list[str]:
        run = run_capped([NONESUCH, *words, *more])
        return [f"`{' '.join(words)}`", "", f"{run.seconds:.1f}", f"{run.megabytes:,.0f}"]

    def pack(size: int) -> Path:
        return folder / f"pack-{size}"

    def train(size: int) -> list[object]:
        names = world_places(folder / "places.tsv", size)
        return [NONESUCH, "train", names, "--out", pack(size), "--epochs", 1, "--teachers", 0]

    def stock(size: int) -> list[object]:
        return [NONESUCH, "stock", "cultures/elven", "-n", size, "--out", folder / f"{size}.json"]

    def site(size: int) -> list[object]:
        return [NONESUCH, "site", pack(size), "--out", folder / f"site-{size}"]

    def reading(form: str) -> Command:
        return lambda size: [NONESUCH, "names", made_up_list(folder / f"list.{form}", size)]

    yield once("--help")
    yield once("cultures")
    yield once("site", more=["--out", folder / "site"])
    yield once("inspect", more=[SHIPPED / "world/transformer-large.f32.safetensors"])
    yield row("`sample germany`", 2000, lambda n: [NONESUCH, "sample", "germany", "-n", n])
    yield row("the same, by Node's command", 2000, lambda n: [*NODE, "germany", "-n", n])
    yield row("`stock`, of each kind in a culture", 100, stock)
    yield row("`play germany`, prefixes", 10, lambda _: [NONESUCH, "play", "germany"], b"Ober\n")
    for form in FORMS:
        yield row(f"`names`, rows of a .{form} file", 100_000, reading(form))
    yield row("`train`, one epoch and no teacher", 1000, train)
    yield row("`eval` of that pack", 1000, lambda n: [NONESUCH, "eval", pack(n)])
    yield row("`site` of that pack", 1000, site)


def main(scale: Annotated[float, typer.Option(help="Of all sizes.")] = 1) -> None:
    print(f"With start-up, under a cap of {CAP:,} MB.\n")
    with tempfile.TemporaryDirectory() as folder:
        print_markdown(["Command", "Sizes", "Seconds", "Peak MB"], rows(Path(folder), scale))


if __name__ == "__main__":
    typer.run(main)
