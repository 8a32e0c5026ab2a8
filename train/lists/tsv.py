"""A NameList as tab-separated text that reads back as the same list."""

from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.namelist import NameList, text_cell


def as_tsv(names: NameList) -> Iterator[str]:
    """Chunks of lines. A column that would say nothing is left out."""
    columns: dict[str, Iterable[str]] = {"name": names.names}
    if names.regions:
        labels = [text_cell(region.name) for region in names.regions]
        columns["region"] = map([*labels, ""].__getitem__, names.region_ids.data)  # NO_REGION is -1
    if names.has_place.any():
        columns["latitude"], columns["longitude"] = map(_digits, names.places.T)
    if (names.counts != 1).any():
        columns["count"] = _digits(names.counts)
    if names.notes:
        columns["note"] = map(text_cell, names.notes)
    yield "\t".join(columns) + "\n"
    rows = map("\t".join, zip(*columns.values(), strict=True))
    while chunk := list(islice(rows, 1000)):
        yield "\n".join(chunk) + "\n"


def _digits(values: NDArray[np.float64]) -> Iterator[str]:
    return (f"{value:.15g}" if value == value else "" for value in values.data)
