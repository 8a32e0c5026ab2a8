"""Are the clean German names still regional and varied, as the library delivers them?

Two kinds of judge guess each name's state. They learn from hamlets, which no model has seen.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from statistics import mean
from typing import Annotated

import numpy as np
import typer

from bench.running import print_markdown
from nonesuch import NameGenerator, load
from nonesuch.core.namelist import NameList
from nonesuch.core.pack import open_pack
from nonesuch.train.data.split import with_regions_of
from nonesuch.train.evaluate.judges import RegionJudge
from nonesuch.train.models.counting import CountingModel
from nonesuch.train.sources.any_list import read_list

CITY_STATES = ("Berlin", "Bremen", "Hamburg")  # they have too few hamlets to teach a judge
SPOTS = {
    "Dithmarschen": (54.1, 9.1),
    "Angeln": (54.65, 9.75),
    "Mecklenburg": (53.7, 12.6),
    "Saxony": (51.1, 12.7),
    "Old Bavaria": (48.2, 12.4),
    "Swabia": (48.4, 9.3),
}
ENDINGS = ("büttel", "by", "itz", "ow", "ing", "ingen")

ByState = dict[int, list[str]]


def by_state(names: NameList, states: Collection[int]) -> ByState:
    return {state: names.select(names.region_ids == state).names for state in states}


def counting_judge(hamlets: ByState, letters: set[str]) -> Callable[[ByState], float]:
    """A name is from the state whose counting model it surprises least."""
    alphabet = ["", *sorted(letters)]
    models = [CountingModel(names, alphabet, 5) for names in hamlets.values()]
    states = np.array(list(hamlets))

    def guesses(names: list[str]) -> list[int]:
        return list(states[np.argmin([model.surprises(names) for model in models], axis=0)])

    return lambda asked: mean(guesses(asked[s]).count(s) / len(asked[s]) for s in asked)


def one_edit_from(real: Sequence[str]) -> Callable[[str], bool]:
    """Whether a name is one edit from another name."""
    gapped = defaultdict(set)
    for name in map(str.lower, real):
        for pattern in with_gaps(name):
            gapped[pattern].add(name)
    return lambda name: any(gapped.get(p, set()) - {name.lower()} for p in with_gaps(name.lower()))


def with_gaps(name: str) -> list[str]:
    return [f"{name[:at]}?{name[at + cut :]}" for at in range(len(name) + 1) for cut in (0, 1)]


def show_spots(towns: NameGenerator, count: int) -> None:
    def row(spot: str) -> list[str]:
        names = [towns.name(at=SPOTS[spot], seed=seed) for seed in range(count)]
        found = Counter(e for name in names for e in ENDINGS if name.endswith(e))
        return [spot, *(f"{found[ending] / len(names):.0%}" for ending in ENDINGS)]

    print_markdown(
        [f"Of {count:,} names at", *(f"-{ending}" for ending in ENDINGS)], map(row, SPOTS)
    )


def main(
    hamlets: Annotated[Path, typer.Argument(help="A list of German hamlets with their states.")],
    pack: str = "germany",
    seeds: int = 1000,
) -> None:
    towns, sides = load(pack), open_pack(pack).splits
    real = sides["train"]
    unseen = with_regions_of(real, read_list(hamlets)[0])
    states = [index for index, name in enumerate(towns.regions) if name not in CITY_STATES]
    regression = RegionJudge(unseen.names, unseen.region_ids.tolist(), most=None)
    everything = [name for side in sides.values() for name in side.names]
    counting = counting_judge(by_state(unseen, states), set("".join(everything + unseen.names)))
    is_near = one_edit_from(everything)

    def drawn(proofread: bool) -> ByState:
        """One call and one seed for each name, so that repeats can happen."""
        return {
            index: [towns.name(region=state, seed=n, proofread=proofread) for n in range(seeds)]
            for index, state in enumerate(towns.regions)
        }

    def column(names: ByState, is_invented: bool = True) -> list[str]:
        judged = {state: names[state] for state in states}
        pooled = [name for some in judged.values() for name in some]
        distinct = min(len(set(some)) / len(some) for some in names.values())
        return [
            f"{regression.mean_share_placed(judged):.1%}",
            f"{counting(judged):.1%}",
            f"{mean(map(is_near, pooled)):.1%}",
            f"{mean(' ' in name or '-' in name for name in pooled):.1%}",
            f"{mean(map(len, pooled)):.1f}",
            f"{distinct:.1%}" if is_invented else "",
        ]

    measures = [
        "State guessed by logistic regression",
        "State guessed by counting",
        "One edit from a real name",
        "Several words",
        "Mean length",
        f"Distinct among {seeds:,} seeds, in the worst state",
    ]
    columns = column(drawn(True)), column(drawn(False)), column(by_state(real, states), False)
    print(f"{seeds:,} names for each state; means over the {len(states)} that are not cities.\n")
    print_markdown(["", "Default", "Raw", "Real"], map(list, zip(measures, *columns, strict=True)))
    show_spots(towns, seeds)


if __name__ == "__main__":
    typer.run(main)
