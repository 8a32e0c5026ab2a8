"""Finding the names, the regions and the rows that are the same, among millions."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import LONGEST_NAME, NO_REGION, Region
from nonesuch.train.lists.options import MAX_REGIONS
from nonesuch.train.lists.spelling import one_line

Indices = NDArray[np.signedinteger]
_UNKNOWN = re.compile(r"[-–?.]*|#.*[!?]|#?n/a|null")  # but not "na", which is Namibia


def unify_spellings(names: list[str], given: list[str], key: Callable[[str], str]) -> Indices:
    """Number the names by their key, and spell each in its most common way, in place.

    `given` is how the list had them. A spelling that recasing made loses: DeShawn, not Deshawn.
    """
    # Hashes are far smaller than a dictionary of names. With 64 bits, the chance that any two of
    # five million collide is under one in a million.
    ids = np.unique(np.fromiter(map(hash, map(key, names)), np.int64), return_inverse=True)[1]
    spellings, one_spelling = np.fromiter(map(hash, names), np.int64), np.empty_like(ids)
    one_spelling[ids] = spellings
    rows = np.flatnonzero(np.isin(ids, ids[spellings != one_spelling[ids]])).tolist()
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for row in rows:
        votes[ids[row]][names[row]] += names[row] == given[row]
    for row in rows:
        names[row] = votes[ids[row]].most_common(1)[0][0]
    return ids


def find_regions(
    labels: list[str], kinds: list[str], numbers: Indices, codes: Mapping[str, str | None]
) -> tuple[list[Region], NDArray[np.int32]]:
    """The regions by name, and that of each `labels[number]`. `BAYERN` and `Bayern.` are one."""
    labels = [one_line(label[: 4 * LONGEST_NAME]) for label in labels]
    keys = [unicodedata.normalize("NFKC", label).casefold().rstrip(".") for label in labels]
    counts = np.bincount(numbers, minlength=len(labels)).tolist()
    variants: dict[str, Counter[str]] = defaultdict(Counter)
    parts: dict[tuple[str, str], Region] = {}
    for key, label, count in zip(keys, labels, counts, strict=True):
        if count and not _UNKNOWN.fullmatch(key):
            variants[key][label] += count
    for key, kind in compress(zip(keys, kinds, strict=True), counts):
        uses = variants[key].items()  # the commonest spelling wins, and of equals the plainest
        ranks = ((n, s.casefold() == key, not s.islower(), not s.isupper(), s) for s, n in uses)
        if (name := max(ranks, default=("",))[-1]) or kind:
            full_name = "/".join(filter(None, (name, kind)))
            parts[key, kind] = Region(full_name, codes.get(name), kind or None)
        if len(parts) > MAX_REGIONS:
            advice = "Pick another column with --region-column or --kind-column, or give none."
            raise NonesuchError(f"the list has more than {MAX_REGIONS:,} regions. {advice}")
    regions = sorted({*parts.values()}, key=lambda region: (region.name, region.kind))
    ids = {region: index for index, region in enumerate(regions)}
    lookup = [ids[parts[p]] if p in parts else NO_REGION for p in zip(keys, kinds, strict=True)]
    return regions, np.array(lookup, dtype=np.int32)[numbers]


def first_equal_row(names: Indices, regions: Indices, places: NDArray[np.float64]) -> Indices:
    """For each row, the first one with the same name, region and place."""
    rows = np.flatnonzero(np.bincount(names)[names] > 1)
    keys = [names[rows], regions[rows], *np.nan_to_num(places[rows], nan=999, copy=False).T]
    order = np.lexsort(keys)  # stable, so the first of equal rows stays first
    is_new = np.any([np.diff(key[order], prepend=np.inf) != 0 for key in keys], axis=0)
    first, rows = np.arange(len(names)), rows[order]
    first[rows] = rows[is_new][np.cumsum(is_new) - 1]
    return first
