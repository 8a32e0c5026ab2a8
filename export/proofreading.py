"""The proofreader's settings, as a pack carries them. docs/proofreading.md explains them."""

import json
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Proofreading
from nonesuch.core.namelist import LONGEST_NAME, Region

# A number is added to a weight. A table holds numbers of its own for one region or kind.
Leanings = Mapping[str, float | Mapping[str, float]]

WEIGHTS_FILE = Path(__file__).with_name("proofreading.json")  # bench/blind/fit.py writes it
# The safest names are short, of one word and nearly real. These lean against that dullness.
LEANINGS = {"limit": -0.35, "length": -0.45, "nearReal": 0.1, "variety": 0.2, "effort": 200}
MOST_EFFORT = 1000
# No two names share so much, so the guide stays with one real name to its end.
ONLY_REAL = Proofreading(weights={}, limit=0, variety=0.05, stress=0, overlap=LONGEST_NAME)


def proofreading(leanings: Leanings) -> Proofreading:
    """The fitted weights and limit, each with its leaning added."""
    fitted: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())
    fitted |= {"variety": 0, "stress": 0, "overlap": 0, "effort": 0}
    added = LEANINGS | {key: x for key, x in leanings.items() if not isinstance(x, Mapping)}
    if unknown := sorted(added.keys() - fitted.keys()):
        raise NonesuchError(f"proofreading has no {unknown[0]!r}. It has: {', '.join(fitted)}.")
    weights = {sign: round(weight + added.get(sign, 0), 3) for sign, weight in fitted.items()}
    if not 1 <= weights["effort"] <= MOST_EFFORT:
        raise NonesuchError(f"proofreading's effort is from 1 to {MOST_EFFORT}.")
    # So that a name of the usual length is judged the same, however much length counts.
    return Proofreading(
        limit=weights.pop("limit") + added["length"],
        variety=weights.pop("variety"),
        stress=weights.pop("stress"),
        overlap=round(weights.pop("overlap")),
        effort=round(weights.pop("effort")),
        weights=weights,
    )


def writers_proofreading(leanings: Leanings) -> Proofreading:
    """Without the costliest signs, which a writer has learned to heed, unless they are named."""
    settings = proofreading(leanings)
    for sign in {"elsewhere", "nearReal", "rarestPair", "rarestFour"} - leanings.keys():
        del settings.weights[sign]
    return settings


def exceptions(
    leanings: Leanings, parts: Sequence[Region], real: Collection[str] = ()
) -> list[Proofreading | None]:
    """For each part of a list, the settings that a table for its region or kind gives it."""

    def labels(part: Region) -> list[str]:
        return [label for label in (part.name, part.area, part.code, part.kind) if label]

    known = {label for part in parts for label in labels(part)}
    if any(part.kind for part in parts):  # recipes share defaults, but not all have each kind
        known |= {"place", "female", "male", "family", "river", "mountain"}
    for label, table in leanings.items():
        if isinstance(table, Mapping) and label not in known:
            nearest = ", ".join(get_close_matches(label, known, cutoff=0)) or "none"
            raise NonesuchError(
                f"proofreading has a table for {label!r}, which is no region or kind of the list. "
                f"Nearest: {nearest}."
            )

    def of(part: Region) -> Proofreading | None:
        if part.kind in real:
            return ONLY_REAL
        tables = map(leanings.get, labels(part))
        own = next((table for table in tables if isinstance(table, Mapping)), None)
        return proofreading({**leanings, **own}) if own else None

    return list(map(of, parts))
