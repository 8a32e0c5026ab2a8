"""Lessons for a writer: names that the library delivers, and so have passed the proofreader."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from nonesuch.core.namelist import NO_REGION, NameList
from nonesuch.library.generator import NameGenerator
from nonesuch.train.evaluate.samples import request_for

# Names that are asked for together are distinct, which keeps the likeliest from taking over.
FOR_A_REGION, FOR_A_POINT = 600, 20
POINTS_SHARE = 0.4  # of the lessons, where the real names have coordinates
NOWHERE = (math.nan, math.nan)

Call = tuple[int, int, tuple[float, float]]  # how many names, for which region, at which point


def passing_names(
    generator: NameGenerator, real: NameList, count: int, advance: Callable[[int], None]
) -> NameList:
    names: list[str] = []
    calls: list[Call] = []
    for seed, (size, region, point) in enumerate(planned(real, count)):
        request = request_for(None if region == NO_REGION else real.regions[region])
        request |= {"seed": seed, "at": None if point is NOWHERE else point}
        names += generator.names(size, **request)
        calls += [(size, region, point)] * size
        advance(size)
    _, regions, points = zip(*calls, strict=True)
    return NameList(
        names, np.array(regions, np.int32), np.array(points), np.ones(len(names)), real.regions
    )


def planned(real: NameList, count: int) -> Iterator[Call]:
    """Every region gets as many names as any other, and the points are where real names lie."""
    placed = real.select(real.has_place)
    points = int(POINTS_SHARE * count / FOR_A_POINT) if len(placed) else 0
    for row in np.linspace(0, len(placed) - 1, points).astype(int):
        latitude, longitude = placed.places[row].tolist()
        yield FOR_A_POINT, int(placed.region_ids[row]), (latitude, longitude)

    regions = range(len(real.regions)) or [NO_REGION]
    each = (count - points * FOR_A_POINT) // len(regions)
    for region in regions:
        for done in range(0, each, FOR_A_REGION):
            yield min(FOR_A_REGION, each - done), region, NOWHERE
