"""Making a sheet and its key, and scoring a reader's answers."""

import csv
import random
from collections.abc import Iterable, Iterator
from dataclasses import astuple, dataclass, fields, replace
from itertools import groupby
from pathlib import Path
from statistics import mean

from nonesuch.core.pack import open_pack
from nonesuch.site_src.readings import reading_key

FINAL = Path(__file__).with_name("sheets")
SHOWN_ON_THE_SITE = {"germany": "germany", "world": "world-largest", "turkish": "turkish"}


@dataclass(frozen=True)
class Line:
    row: str  # of the table of results
    heading: str  # what the reader is told that the name is
    source: str  # as in lists.py
    region: str
    name: str
    kind: str = "invented"  # or "real"
    flaw: str = ""


def write_sheet(lines: Iterable[Line], path: Path, chance: random.Random) -> None:
    """The reader gets `path`: only headings and numbered names. The key lies beside it."""
    shuffled = list({(line.heading, line.name): line for line in lines}.values())
    chance.shuffle(shuffled)
    shuffled.sort(key=lambda line: line.heading)
    text = []
    for heading, numbered in groupby(enumerate(shuffled, 1), lambda pair: pair[1].heading):
        text += ["", f"## {heading}", *(f"{number}. {line.name}" for number, line in numbered)]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("\n".join(text[1:]) + "\n", "utf-8")
    write_lines(shuffled, path.with_suffix(".tsv"))


def write_lines(lines: Iterable[Line], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, "excel-tab", lineterminator="\n")
        writer.writerows([[field.name for field in fields(Line)], *map(astuple, lines)])


def read_lines(path: Path) -> list[Line]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Line(**row) for row in csv.DictReader(file, dialect="excel-tab")]


def marked(key: Path, answers: Path) -> Iterator[Line]:
    """The key's lines with their flaws. An answer is a line such as `17 garbled`."""
    flaws = dict(line.split() for line in answers.read_text("utf-8").splitlines() if line.strip())
    for number, line in enumerate(read_lines(key), 1):
        yield replace(line, flaw=flaws.get(str(number), ""))


def flaws_of(lines: list[Line], kind: str) -> list[bool]:
    return [bool(line.flaw) for line in lines if line.kind == kind]


def flawed_share(lines: list[Line], kind: str) -> str:
    flaws = flaws_of(lines, kind)
    return f"{sum(flaws) / len(flaws):.1%} ({sum(flaws)} of {len(flaws)})" if flaws else ""


def readings(folder: Path) -> dict[str, dict[str, float]]:
    """For each shipped pack, the result of its main sheet."""
    found = {}
    for pack, sheet in SHOWN_ON_THE_SITE.items():
        lines = list(marked(folder / f"{sheet}.tsv", folder / f"{sheet}.flawed"))
        invented, real = flaws_of(lines, "invented"), flaws_of(lines, "real")
        shares = {"invented": round(mean(invented), 4), "real": round(mean(real), 4)}
        found[reading_key(open_pack(pack).manifest)] = shares | {"count": len(invented)}
    return found
