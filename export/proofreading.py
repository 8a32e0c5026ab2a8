"""The proofreader's settings, as a pack carries them. docs/proofreading.md explains them."""

import json
from collections.abc import Mapping
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Proofreading

WEIGHTS_FILE = Path(__file__).with_name("proofreading.json")  # bench/blind/fit.py writes it
# The safest names are short, of one word and nearly real. These lean against that dullness.
LEANINGS = {"limit": -0.1, "length": -0.45, "nearReal": 0.1, "variety": 0.3}


def proofreading(leanings: Mapping[str, float]) -> Proofreading:
    """The fitted weights and limit, each with its leaning added."""
    fitted: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes()) | {"variety": 0, "stress": 0}
    if unknown := sorted(leanings.keys() - fitted.keys()):
        raise NonesuchError(f"proofreading has no {unknown[0]!r}. It has: {', '.join(fitted)}.")
    added = LEANINGS | dict(leanings)
    weights = {sign: round(weight + added.get(sign, 0), 3) for sign, weight in fitted.items()}
    # So that a name of the usual length is judged the same, however much length counts.
    return Proofreading(
        limit=weights.pop("limit") + added["length"],
        variety=weights.pop("variety"),
        stress=weights.pop("stress"),
        weights=weights,
    )
