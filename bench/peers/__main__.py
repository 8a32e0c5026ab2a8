"""The table of the part `peers`."""

from collections.abc import Callable
from pathlib import Path
from statistics import mean, median

import typer
from faker import Faker

from bench.blind.sheets import FINAL, flaws_of, marked
from bench.bundling import bundle, gzipped
from bench.peers.contestants import FILES, FOLDER, OURS, ask, training_names
from bench.running import print_markdown
from bench.settlements import real_places
from nonesuch.core.pack import Pack, open_pack

ANSWERS = FINAL / "peers.flawed"
ROUNDS = 3


def download(contestant: str, pack: Pack) -> int:
    """The gzipped bytes of a game's bundle, with the data that the contestant needs."""
    entry = f'export * from "{(FOLDER / FILES[contestant]).as_posix()}";'
    if contestant == OURS:
        entry += f'export {{ default }} from "./js/dist/packs/{pack.manifest.name}.js";'
    names = "" if contestant in (OURS, "Faker") else "\n".join(training_names(pack))
    return gzipped(bundle(entry) + names.encode())


def row(title: str, values: list[float], form: str, best: Callable[..., float]) -> list[str]:
    """With the winner in bold."""
    cells = [format(value, form) for value in values]
    return [title, *(f"**{c}**" if c == format(best(values), form) else c for c in cells)]


def blind_row() -> list[str]:
    if not ANSWERS.exists():
        return ["Flawed, by blind reading", *["not read yet"] * len(FILES)]
    lines = list(marked(ANSWERS.with_suffix(".tsv"), ANSWERS))
    flaws = [flaws_of([line for line in lines if line.row == name], "invented") for name in FILES]
    real = mean(flaws_of(lines, "real"))
    title = f"Flawed, of about {mean(map(len, flaws)):.0f} read blind (real names: {real:.1%})"
    return row(title, [mean(each) for each in flaws], ".1%", min)


def main(settlements: Path, count: int = 10_000) -> None:
    pack, is_real = open_pack("germany"), real_places(settlements)
    rounds = [[ask(name, pack, count, seed) for name in FILES] for seed in range(ROUNDS)]
    runs = list(zip(*rounds, strict=True))
    distinct = [set(run.names) for run in rounds[0]]
    print_markdown(
        ["", *FILES],
        [
            blind_row(),
            row(f"Distinct names in {count:,} calls", list(map(len, distinct)), ",", max),
            row("Real places among them", [mean(map(is_real, d)) for d in distinct], ".1%", min),
            row("Names a second", [median(r.rate for r in each) for each in runs], ",.0f", max),
            row("First name, ms", [median(r.start for r in each) for each in runs], ".0f", min),
            row("KB gzipped, with data", [download(n, pack) / 1000 for n in FILES], ".0f", min),
        ],
    )
    faker = Faker("de_DE")
    faker.seed_instance(0)
    towns = {faker.city() for _ in range(count)}
    print(f"This is JavaScript's Faker. Python's only picks from a list: {len(towns)} real towns.")


typer.run(main)
