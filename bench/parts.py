"""The parts of docs/results.md. Each is a command that prints Markdown."""

import sys
from dataclasses import dataclass
from pathlib import Path

from nonesuch.core.pack import SHIPPED


@dataclass(frozen=True)
class Part:
    command: list[str | Path]  # a `Path` is an input that it cannot do without
    is_timed: bool = False  # so the page must say on which machine
    trains: bool = False  # for long, so `make bench` leaves it to `make bench-training`

    def missing(self) -> list[Path]:
        return [word for word in self.command if isinstance(word, Path) and not word.exists()]


def python(module: str, *arguments: str | Path) -> list[str | Path]:
    return [sys.executable, "-m", f"bench.{module}", *arguments]


def parts(corpora: Path, data: Path) -> dict[str, Part]:
    settlements, hamlets = data / "german-settlements.txt", data / "german-hamlets.tsv"
    lists = data / "lists/dinos.txt", SHIPPED / "turkish/names.tsv", data / "lists/yob2020.txt"
    return {
        "blind": Part(python("blind", "publish")),
        "peers": Part(python("peers", settlements), is_timed=True),
        "spelling": Part(python("spelling")),
        "cultures": Part(["node", "bench/cultures.js"]),
        "regional": Part(python("regional", hamlets)),
        "novelty": Part(python("novelty", settlements)),
        "quiz": Part(python("quiz", settlements)),
        "inference": Part(python("inference"), is_timed=True),
        "library": Part(python("library"), is_timed=True),
        "locate": Part(["node", "bench/locate.js"], is_timed=True),
        "commands": Part(python("commands"), is_timed=True),
        "page": Part(python("page"), is_timed=True),
        "decoding": Part(python("decoding")),
        "learn": Part(python("learn", *lists, hamlets)),
        "shipped": Part(python("shipped")),
        "losses": Part(python("losses", "--corpora", corpora), is_timed=True, trains=True),
        "makemore": Part(python("makemore", corpora / "first-names"), is_timed=True, trains=True),
        "defaults": Part(python("defaults"), is_timed=True, trains=True),
        "long-list": Part(python("long_list"), is_timed=True, trains=True),
        "ablations": Part(python("ablations"), is_timed=True, trains=True),
        "turkish": Part(python("turkish"), trains=True),
    }
