"""Finding the names and the rows that are the same, among millions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.int64]


def number_names(names: list[str], key: Callable[[str], str]) -> Indices:
    """Give names with the same key the same number, from 0 up."""
    return np.unique(_hashes(map(key, names)), return_inverse=True)[1]


def _hashes(texts: Iterable[str]) -> Indices:
    # Far smaller than a dictionary of names. With 64 bits, the chance that any two of five million
    # names collide is under one in a million.
    return np.fromiter(map(hash, texts), np.int64)


def unify_spellings(names: list[str], given: list[str], name_ids: Indices) -> None:
    """Spell each name in its most common way, in place.

    `given` is how the list had them. A spelling that recasing made loses: DeShawn, not Deshawn.
    """
    spellings = _hashes(names)
    one_spelling = np.empty(name_ids.max() + 1, np.int64)
    one_spelling[name_ids] = spellings
    rows = np.flatnonzero(np.isin(name_ids, name_ids[spellings != one_spelling[name_ids]]))
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for name_id, row in zip(name_ids[rows].tolist(), rows.tolist(), strict=True):
        votes[name_id][names[row]] += names[row] == given[row]
    winners = {name_id: tally.most_common(1)[0][0] for name_id, tally in votes.items()}
    for name_id, row in zip(name_ids[rows].tolist(), rows.tolist(), strict=True):
        names[row] = winners[name_id]


def first_equal_row(
    name_ids: Indices, region_ids: NDArray[np.int32], places: NDArray[np.float64]
) -> Indices:
    """For each row, the first one with the same name, region and place."""
    rows = np.flatnonzero(np.bincount(name_ids)[name_ids] > 1)
    keys = [name_ids[rows] << 32 | (region_ids[rows] + 1)]
    if not np.isnan(places).all():
        keys += list(np.nan_to_num(places[rows], nan=np.inf, copy=False).T)
    order = np.lexsort(keys)  # stable, so the first of equal rows stays first
    is_new = np.arange(len(rows)) == 0
    for key in keys:
        ordered = key[order]
        is_new[1:] |= ordered[1:] != ordered[:-1]
    rows = rows[order]
    first = np.arange(len(name_ids))
    first[rows] = rows[is_new][np.cumsum(is_new) - 1]
    return first
