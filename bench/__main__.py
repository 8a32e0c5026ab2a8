"""Run the benchmarks, and write what they print into docs/results.md."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from bench.parts import Part, parts
from bench.results_page import PAGE, outputs, with_output


def machine() -> str:
    script = "`${os.cpus()[0].model}, with Node ${process.versions.node}`"
    described = subprocess.check_output(["node", "--print", script], text=True).strip()
    return f"{os.cpu_count()} cores of {described}"


def run(part: Part) -> str | None:
    """What it printed, which is also shown as it comes. None if it failed."""
    lines, settings = [], os.environ | {"PYTHONUTF8": "1"}
    pipe = subprocess.PIPE
    with subprocess.Popen(part.command, stdout=pipe, encoding="utf-8", env=settings) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
            lines.append(line)
    if process.returncode:
        return None
    return "".join(lines).strip() + (f"\n\n*Timed on {machine()}.*" if part.is_timed else "")


def main(
    only: Annotated[list[str] | None, typer.Argument(help="The parts to renew.")] = None,
    training: Annotated[bool, typer.Option(help="Those that train, in place of the rest.")] = False,
    corpora: Path = Path("corpora"),
    data: Path = Path("data"),
) -> None:
    known = parts(corpora, data)
    if unknown := set(only or ()) - known.keys():
        sys.exit(f"No part {', '.join(unknown)}. The parts: {', '.join(known)}.")
    failed = []
    for name in only or [name for name, part in known.items() if part.trains == training]:
        print(f"\n## {name}\n", flush=True)
        started = time.perf_counter()
        if missing := known[name].missing():
            print(f"Left as it is: it needs {missing[0]}. See bench/README.md.")
        elif output := run(known[name]):
            page = with_output(PAGE.read_text("utf-8"), name, output)
            PAGE.write_text(page, "utf-8", newline="\n")
            print(f"Written, after {time.perf_counter() - started:.0f} s.")
        else:
            failed.append(name)
    if empty := [name for name, output in outputs(PAGE.read_text("utf-8")).items() if not output]:
        print(f"\nStill empty in {PAGE.name}: {', '.join(empty)}.")
    if failed:
        sys.exit(f"\nFailed, and left as they were: {', '.join(failed)}.")


if __name__ == "__main__":
    typer.run(main)
