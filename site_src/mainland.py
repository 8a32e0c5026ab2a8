"""The part of a map that is worth opening on."""

import numpy as np
from numpy.typing import NDArray

WIDE_GAP = 0.2  # of the map's height or width
FEW = 0.25  # of all places


def mainland(points: NDArray[np.float64]) -> list[float] | None:
    """The bounds of [places, 2] points, less the few beyond a wide empty band. None if none are."""
    kept = points
    while len(kept):
        sides = [side for axis in (0, 1) for side in _beside_wide_gaps(kept, axis)]
        largest = max(sides, key=len, default=kept[:0])
        if len(largest) < (1 - FEW) * len(points):
            break
        kept = largest
    return None if kept is points else [*kept.min(axis=0).tolist(), *kept.max(axis=0).tolist()]


def _beside_wide_gaps(points: NDArray[np.float64], axis: int) -> list[NDArray[np.float64]]:
    ordered = points[points[:, axis].argsort()]
    gaps = np.diff(ordered[:, axis])
    cuts = np.flatnonzero(gaps > WIDE_GAP * np.ptp(points, axis=0).max()) + 1
    return np.split(ordered, cuts) if len(cuts) else []
