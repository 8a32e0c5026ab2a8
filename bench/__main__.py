"""Run the benchmarks, each of which prints a table of docs/results.md."""

import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from nonesuch.core.pack import SHIPPED

Command = list[str | Path]


def python(module: str, *arguments: str | Path) -> Command:
    return [sys.executable, "-m", f"bench.{module}", *arguments]


def parts(corpora: Path, data: Path) -> dict[str, Command]:
    """A `Path` is an input that the part cannot do without."""
    settlements, hamlets = data / "german-settlements.txt", data / "german-hamlets.tsv"
    lists = data / "lists/dinos.txt", SHIPPED / "turkish/names.tsv", data / "lists/yob2020.txt"
    labels = ["--settlements", str(settlements)] if settlements.exists() else []
    return {
        "blind": python("blind", "score"),
        "cultures": ["node", "bench/cultures.js"],
        "spelling": python("spelling"),
        "rude-words": ["node", "bench/rude-words.js"],
        "python": python("python_library"),
        "inference": python("inference"),
        "library": ["node", "--max-old-space-size=512", "bench/library.js"],
        "page": python("page"),
        "quiz": python("quiz", *labels),
        "novelty": ["node", "bench/novelty.js", settlements],
        "regional": python("regional", hamlets),
        "learn": python("learn", *lists, hamlets),
        "reading": python("reading"),
        "commands": python("commands"),
        "makemore": python("makemore", corpora / "first-names"),
        "defaults": python("defaults"),
        "turkish": python("turkish"),
        "losses": python("losses", "--corpora", str(corpora)),
    }


def main(
    only: Annotated[list[str] | None, typer.Argument(help="Parts to run; default: all.")] = None,
    corpora: Path = Path("corpora"),
    data: Path = Path("data"),
) -> None:
    commands = parts(corpora, data)
    if unknown := set(only or ()) - commands.keys():
        sys.exit(f"No part {', '.join(unknown)}. The parts: {', '.join(commands)}.")
    for name in only or commands:
        print(f"\n## {name}\n", flush=True)
        missing = [path for path in commands[name] if isinstance(path, Path) and not path.exists()]
        if missing:
            print(f"Skipped: it needs {missing[0]}. See docs/results.md.")
        else:
            subprocess.run(commands[name], check=True)


typer.run(main)
