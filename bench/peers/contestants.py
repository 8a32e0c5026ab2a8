"""Who takes part, what they learn from, and how they are asked for names."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from nonesuch.core.pack import Pack

FOLDER = Path(__file__).parent
OURS = "nonesuch"
FILES = {
    OURS: "nonesuch.js",
    "foswig, order 4": "foswig.js",
    "Markov chain, order 3": "markov.js",
    "Faker": "faker.js",
}
USUAL_LENGTHS = (5, 95)  # percentiles. Left free, a chain also writes stubs and endless names.


@dataclass(frozen=True)
class Run:
    names: list[str]  # one call each, so there are repeats
    rate: float  # names a second
    start: float  # milliseconds from import to the first name, with any learning


def training_names(pack: Pack) -> list[str]:
    return sorted(set(pack.splits["train"].names))


def ask(contestant: str, pack: Pack, count: int, seed: int) -> Run:
    """In a new Node process."""
    names = training_names(pack)
    shortest, longest = np.percentile(list(map(len, names)), USUAL_LENGTHS).round()
    lesson = {"pack": str(pack.folder), "names": names, "minLength": shortest, "maxLength": longest}
    job = json.dumps(lesson | {"file": FILES[contestant], "count": count, "seed": seed})
    answer = subprocess.check_output(["node", FOLDER / "run.js"], input=job, encoding="utf-8")
    return Run(**json.loads(answer))
