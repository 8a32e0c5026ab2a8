"""Dividing a list so that no name is on two sides."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.core.namelist import NO_REGION, NameList

FEWEST_NAMES = 20


@dataclass(frozen=True)
class Splits:
    train: NameList
    validation: NameList  # chooses the checkpoint and the counting model's order
    test: NameList  # chooses nothing

    @property
    def sides(self) -> dict[str, NameList]:
        return {"train": self.train, "validation": self.validation, "test": self.test}

    @property
    def held_out(self) -> NameList:
        return self.test if len(self.test) else self.validation

    @cached_property
    def alphabet(self) -> list[str]:
        letters = set().union(*("".join(side.names) for side in self.sides.values()))
        return ["", *sorted(letters)]


def name_key(name: str) -> str:
    """The same for every spelling of one name."""
    return fold(name) or name


def split_names(
    names: NameList,
    validation: NameList | None = None,
    may_hold_out: Callable[[str], bool] = lambda name: True,
) -> Splits:
    """Split by a hash of the folded name, so the order of the rows changes nothing.

    With a validation list of its own, all other names train and there is no test side.
    A name that may not be held out trains; if it is in the validation list, it is left out.
    """
    names = in_order(names)
    keys = [name_key(name) for name in names.names]
    distinct = set(keys)
    if len(distinct) < FEWEST_NAMES:
        raise NonesuchError(
            f"training needs at least {FEWEST_NAMES} different names; the list has {len(distinct)}."
        )
    if validation is not None:
        held = {name_key(name) for name in validation.names}
        train = names.select(np.array([key not in held for key in keys]))
        if len(distinct - held) < FEWEST_NAMES:
            raise NonesuchError(
                "nearly all the names are in --val too, which leaves none to learn."
            )
        validation = validation.select(np.array(list(map(may_hold_out, validation.names))))
        return Splits(
            train, with_regions_of(names, in_order(validation)), names.select(np.arange(0))
        )

    free = distinct - {name_key(name) for name in names.names if not may_hold_out(name)}
    # A tenth for each side of a short list; of a long one, enough to measure with.
    size = min(len(distinct) // 10, 400 + len(distinct) // 50, len(free) // 2)
    ranked = sorted(free, key=lambda key: hashlib.sha256(key.encode()).digest())
    side_of = dict.fromkeys(ranked[:size], 1) | dict.fromkeys(ranked[size : 2 * size], 2)
    sides = np.array([side_of.get(key, 0) for key in keys])
    return Splits(*(names.select(sides == side) for side in range(3)))


def in_order(names: NameList) -> NameList:
    """Sorted, and with coordinates to 100 m, which is how a pack stores them."""
    order = np.lexsort((*names.places.T, names.region_ids, np.array(names.names, dtype=object)))
    return replace(names, places=names.places.round(3)).select(order)


def with_regions_of(reference: NameList, names: NameList) -> NameList:
    """`names`, numbered by the regions of `reference`. One that it lacks becomes no region."""
    ids = {
        label.casefold(): index
        for index, region in enumerate(reference.regions)
        for label in (region.code or region.name, region.name)
    }
    renumbered = [ids.get(region.name.casefold(), NO_REGION) for region in names.regions]
    region_ids = np.array([*renumbered, NO_REGION], dtype=np.int32)[names.region_ids]
    return replace(names, region_ids=region_ids, regions=reference.regions)
