"""Do the German names sound like their state, and like real names, as the library delivers them?

The judge learns from hamlets, which no model has seen. Figures are means of five seeds.
"""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Annotated

import typer

from bench.running import print_markdown
from nonesuch import NameGenerator, NameOptions, load
from nonesuch.core.namelist import NameList
from nonesuch.core.pack import Pack, open_pack
from nonesuch.train.data.split import with_regions_of
from nonesuch.train.evaluate.judges import RegionJudge, detection
from nonesuch.train.sources.any_list import read_list

CITY_STATES = ("Berlin", "Bremen", "Hamburg")
SEEDS = range(5)
PER_STATE = 200
SPOTS = {
    "Dithmarschen": (54.1, 9.1),
    "Angeln": (54.65, 9.75),
    "Mecklenburg": (53.7, 12.6),
    "Saxony": (51.1, 12.7),
    "Old Bavaria": (48.2, 12.4),
    "Swabia": (48.4, 9.3),
}
ENDINGS = ("büttel", "by", "itz", "ow", "ing", "ingen")


@dataclass(frozen=True)
class Library:
    pack: Pack
    generator: NameGenerator

    def names(self, requests: list[NameOptions]) -> list[str]:
        """One call and one seed for each name, so that repeats can happen."""
        return [self.generator.name(**options) for options in requests]

    def for_regions(self, regions: list[int], accent: float, seed: int) -> list[str]:
        states = self.pack.manifest.regions
        return self.names(
            [
                {"region": states[region].name, "accent": accent, "seed": f"{seed}/{index}"}
                for index, region in enumerate(regions)
            ]
        )


def by_state(names: list[str], regions: list[int], states: list[int]) -> dict[int, list[str]]:
    return {s: [n for n, r in zip(names, regions, strict=True) if r == s] for s in states}


def hamlet_judge(file: Path, reference: NameList) -> RegionJudge:
    hamlets = with_regions_of(reference, read_list(file)[0])
    return RegionJudge(hamlets.names, hamlets.region_ids.tolist(), most=None)


def grade(library: Library, judge: RegionJudge, accents: list[float]) -> None:
    labels = [region.name for region in library.pack.manifest.regions]
    states = [index for index, label in enumerate(labels) if label not in CITY_STATES]
    saarland = labels.index("Saarland")
    sides = library.pack.splits
    held_out = {
        name: region
        for side in (sides["validation"], sides["test"])
        for name, region in zip(side.names, side.region_ids.tolist(), strict=True)
    }

    def figures(accent: float, seed: int) -> tuple[float, ...]:
        asked = [state for state in states for _ in range(PER_STATE)]
        names = library.for_regions([*asked, *held_out.values()], accent, seed)
        invented = by_state(names[: len(asked)], asked, states)
        return (
            judge.mean_share_placed(invented),
            judge.share_placed(invented[saarland], saarland),
            detection(list(held_out), names[len(asked) :]),
            min(len(set(some)) / PER_STATE for some in invented.values()),
        )

    def row(accent: float) -> list[str]:
        columns = zip(*(figures(accent, seed) for seed in SEEDS), strict=True)
        return [f"accent {accent:g}", *(f"{mean(column):.1%}" for column in columns)]

    real = by_state(sides["train"].names, sides["train"].region_ids.tolist(), states)
    placed = judge.mean_share_placed(real), judge.share_placed(real[saarland], saarland)
    print_markdown(
        ["Names", "Agreement", "Saarland", "Detection", "Distinct, in the worst state"],
        [["real", *(f"{share:.1%}" for share in placed), "", ""], *map(row, accents)],
    )


def show_spots(library: Library) -> None:
    def row(spot: str) -> list[str]:
        names = library.names([{"at": SPOTS[spot], "seed": seed} for seed in range(1000)])
        found = Counter(e for name in names for e in ENDINGS if name.endswith(e))
        return [spot, *(f"{found[ending] / len(names):.0%}" for ending in ENDINGS)]

    print_markdown(["At", *(f"-{ending}" for ending in ENDINGS)], map(row, SPOTS))


def main(
    hamlets: Annotated[Path, typer.Argument(help="A list of German hamlets with their states.")],
    pack: str = "germany",
    model: str | None = None,
) -> None:
    opened = open_pack(pack)
    library = Library(opened, load(pack, model=model))
    judge = hamlet_judge(hamlets, opened.splits["train"])
    grade(library, judge, sorted({0, opened.manifest.sampling.accent, 2, 3}))
    show_spots(library)


if __name__ == "__main__":
    typer.run(main)
