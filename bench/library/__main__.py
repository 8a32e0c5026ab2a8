"""The tables of the part `library`."""

import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated

import typer

from bench.capped import CAP, run_capped
from bench.library.jobs import JOBS, Call, Job, in_one_call, opening
from bench.running import print_markdown

NODE = "node", Path(__file__).with_name("replay.js")
PYTHON = sys.executable, "-m", "bench.library.replay"


@dataclass(frozen=True)
class Replay:
    seconds: list[float]  # for each batch
    names: list[list[str]]
    megabytes: float


def replay(command: tuple[object, ...], source: str, batches: list[list[Call]]) -> Replay:
    """In a new process, with the pack loaded and one name made before the clock starts."""
    run = run_capped(command, json.dumps([opening(source), *batches]).encode())
    seconds, names = zip(*json.loads(run.output)[1:], strict=True)
    return Replay(list(seconds), list(names), run.megabytes)


def amount(asked: int, names: list[str]) -> str:
    return f"{asked:,} (found {len(names):,})" if len(names) < asked else f"{asked:,}"


def feature(job: Job, scale: float) -> list[str]:
    size = max(job.least, round(job.size * scale))
    batches = [job.calls(size), job.calls(10 * size)]
    node, python = (replay(command, job.source, batches) for command in (NODE, PYTHON))
    if node.names != python.names:
        sys.exit(f"Python and Node gave different names for {job.title}.")
    is_counted = batches[1][0][0] in ("names", "people")
    sizes = f"{size:,} / {amount(10 * size, node.names[1]) if is_counted else f'{10 * size:,}'}"
    times = (" / ".join(f"{1000 * each:,.0f}" for each in run.seconds) for run in (node, python))
    return [job.title, job.source, sizes, *times, f"{node.megabytes:.0f}, {python.megabytes:.0f}"]


def spacing(scale: float) -> Iterator[list[str]]:
    """Each size has a process of its own, warmed up alike."""
    spaced, sizes = in_one_call(minDistance=3), [round(n * scale) for n in (1000, 10_000, 100_000)]
    runs = [replay(NODE, "germany", [spaced(sizes[0] // 2), spaced(size)]) for size in sizes]
    growth = ["", *(f"{b.seconds[1] / a.seconds[1]:.1f}×" for a, b in pairwise(runs))]
    for size, run, ratio in zip(sizes, runs, growth, strict=True):
        yield [amount(size, run.names[1]), f"{run.seconds[1]:.2f}", ratio, f"{run.megabytes:.0f}"]


def main(
    only: Annotated[str, typer.Argument(help="Only the jobs with this in their title.")] = "",
    scale: Annotated[float, typer.Option(help="Of all sizes.")] = 1,
) -> None:
    print(f"Each job at a usual size, and at ten times that, under a cap of {CAP:,} MB.\n")
    print_markdown(
        ["Job", "Pack", "Sizes", "Node, ms", "Python, ms", "Peak MB of each"],
        (feature(job, scale) for job in JOBS if only in job.title),
    )
    if not only:
        headings = ["Names with `minDistance: 3`", "Seconds in Node", "Growth", "Peak MB"]
        print_markdown(headings, spacing(scale))


typer.run(main)
