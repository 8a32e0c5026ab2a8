"""Is an invented German name a real place after all?"""

import re
from collections.abc import Callable
from pathlib import Path

from nonesuch.core.folding import fold
from nonesuch.core.pack import open_pack


def real_places(settlements: Path) -> Callable[[str], bool]:
    """By the pack's own names, and a far longer list that no pack was built from."""
    names = settlements.read_text("utf-8").splitlines()
    names += [re.split("[(,/]", name)[0] for name in names]  # `Aach (Hegau)` is also `Aach`
    names += [name for side in open_pack("germany").splits.values() for name in side.names]
    keys = set(map(fold, names))
    return lambda name: fold(name) in keys
