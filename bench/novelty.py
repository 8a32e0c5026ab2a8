"""How many invented German names are real places after all."""

from pathlib import Path
from random import Random
from statistics import mean

import typer

from bench.running import print_markdown
from bench.settlements import real_places
from nonesuch import NameOptions, load

CHECKS: dict[str, NameOptions] = {
    "`allowReal: true`": {"allow_real": True},
    "the default": {},
    "`minSurprise: 13`": {"min_surprise": 13},
}


def main(settlements: Path, count: int = 2000) -> None:
    towns, is_real = load("germany"), real_places(settlements)
    states, sizes = zip(*((r["name"], r["names"]) for r in towns.manifest["regions"]), strict=True)
    columns = [None] * count, Random(0).choices(states, sizes, k=count)

    def row(title: str) -> list[str]:
        """One call for each name, so that a likely name counts as often as a user would meet it."""
        shares = (
            mean(
                is_real(towns.name(**CHECKS[title] | {"region": region, "seed": f"{region}{seed}"}))
                for seed, region in enumerate(regions)
            )
            for regions in columns
        )
        return [title, *(f"{share:.1%}" for share in shares)]

    print_markdown([f"Real places in {count:,} names", "No region", "By region"], map(row, CHECKS))


if __name__ == "__main__":
    typer.run(main)
