"""A NameList as tab-separated text that reads back as the same list."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.namelist import NameList
from nonesuch.train.lists.table import BATCH


def as_tsv(names: NameList) -> Iterator[str]:
    """Chunks of lines. A column that would say nothing is left out."""
    labels = np.array([_inert(region.name) for region in names.regions] + [""], dtype=object)
    numbers: dict[str, NDArray[np.float64]] = {}
    if names.has_place.any():
        numbers |= {"latitude": names.places[:, 0], "longitude": names.places[:, 1]}
    if (names.counts != 1).any():
        numbers["count"] = names.counts
    yield "\t".join(["name", *(["region"] if names.regions else []), *numbers]) + "\n"
    for start in range(0, len(names), BATCH):
        rows = slice(start, start + BATCH)
        columns = [names.names[rows]]
        if names.regions:
            columns.append(labels[names.region_ids[rows]].tolist())  # NO_REGION is the last label
        columns += [_digits(values[rows]) for values in numbers.values()]
        yield "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n"


def _inert(label: str) -> str:
    """Text that a spreadsheet will not run. Names that start like this were dropped on reading."""
    return "'" + label if label[0] in '=+-@"' else label


def _digits(values: NDArray[np.float64]) -> list[str]:
    return [f"{value:.15g}" if value == value else "" for value in values.tolist()]
