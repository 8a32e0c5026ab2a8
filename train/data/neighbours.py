"""What the regions of a list are to each other: who can lend names, and who lies where."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeVar

import numpy as np
import torch
from scipy.spatial import KDTree

from nonesuch.core.namelist import NO_REGION, NameList
from nonesuch.train.models.conditions import on_sphere
from nonesuch.train.models.counting import CountingModel

T = TypeVar("T")

ORDER = 3
# In nats a symbol, how much worse than half of a region's own names a lender may predict the rest.
MARGIN = 0.05
MARGIN_IN_ONE_LANGUAGE = 0.25  # for the rest of a list whose regions are not told their languages
ENOUGH_NAMES = 1_000
MOST_COMPARED = 3_000
MOST_LANDMARKS = 3_000
MISPLACED = 0.02  # the share of places that may lie nearer to another region's landmark


def names_by_region(names: NameList) -> list[list[str]]:
    """The different names of each region, then those of no region."""
    groups: list[set[str]] = [set() for _ in range(len(names.regions) + 1)]
    for name, region in zip(names.names, names.region_ids.tolist(), strict=True):
        groups[region].add(name)
    return list(map(sorted, groups))


def lenders(names: NameList, languages: Mapping[str, Sequence[str]]) -> list[list[int] | None]:
    """For each region, those whose names are spelled like its own. None is the whole list.

    A lender is of the borrower's kind. With `languages` by region, its main language is one of the
    borrower's.
    """
    groups = [_spread(group) for group in names_by_region(names)]
    sizes = np.bincount(names.region_ids[names.region_ids != NO_REGION], minlength=len(groups))
    alphabet = ["", *sorted(set("".join(names.names)))]
    spoken = [languages.get(region.name, ()) for region in names.regions]
    model_of = cache(lambda region: CountingModel(groups[region], alphabet, ORDER))
    whole = _spread(sorted(zip(names.names, names.region_ids.tolist(), strict=True)))

    def lenders_to(region: int) -> list[int] | None:
        own, asked = groups[region][1::2], groups[region][::2]
        kind = names.regions[region].kind
        others = [i for i, part in enumerate(names.regions) if part.kind == kind and i != region]
        everyone = others if kind else None
        if not asked or (kind and not others):
            return everyone
        at_home = CountingModel(own, alphabet, ORDER).loss(asked) if own else np.inf
        if not languages:
            rest = [name for name, home in whole if (home in others if kind else home != region)]
            bar = at_home + MARGIN_IN_ONE_LANGUAGE
            if not rest or CountingModel(rest, alphabet, ORDER).loss(asked) <= bar:
                return everyone
        kin = [
            other
            for other in np.argsort(-sizes[:-1], kind="stable").tolist()
            if other in others and groups[other]
            if not languages or set(spoken[other][:1]) & set(spoken[region])
        ]
        chosen: list[int] = []
        for loss, other in sorted((model_of(other).loss(asked), other) for other in kin[:24]):
            if loss <= at_home + MARGIN and sizes[[region, *chosen]].sum() < ENOUGH_NAMES:
                chosen.append(other)
        return chosen

    return list(map(lenders_to, range(len(names.regions))))


def _spread(items: list[T]) -> list[T]:
    return items[:: 1 + len(items) // MOST_COMPARED]


def landmarks(names: NameList) -> list[list[float]]:
    """For each region, a few of its places: enough that the nearest says where a point lies.

    This is Hart's condensed nearest neighbour, in rounds: places that the landmarks so far put in
    the wrong region become landmarks, on a finer grid each time.
    """
    placed = names.select(names.has_place & (names.region_ids != NO_REGION))
    regions, rounded = placed.region_ids, placed.places.round(1)
    chosen = np.unique(regions, return_index=True)[1]
    points, marks = (on_sphere(torch.tensor(each)).numpy() for each in (placed.places, rounded))
    for cell in 40 * 0.75 ** np.arange(20 if len(placed) else 0):
        wrong = np.flatnonzero(regions[chosen][KDTree(marks[chosen]).query(points)[1]] != regions)
        cells = np.column_stack([regions[wrong], placed.places[wrong] // cell])
        more = np.union1d(chosen, wrong[np.unique(cells, axis=0, return_index=True)[1]])
        if len(wrong) <= MISPLACED * len(placed) or len(more) > MOST_LANDMARKS:
            break
        chosen = more
    return [
        rounded[chosen[regions[chosen] == region]].flatten().tolist()
        for region in range(len(names.regions))
    ]
