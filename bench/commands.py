"""Time and peak memory of each command, on a short list, a usual one and ten times that."""

import os
import random
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.running import NONESUCH, print_markdown
from nonesuch.core.pack import SHIPPED, open_pack

SIZES = (20, 1_000, 10_000, 100_000)


def measure(label: str, *arguments: object, typed: bytes = b"") -> list[str]:
    started = time.perf_counter()
    with tempfile.TemporaryFile() as stdin:
        stdin.write(typed)
        stdin.seek(0)
        quiet = subprocess.DEVNULL
        command = [NONESUCH, *map(str, arguments)]
        process = subprocess.Popen(command, stdin=stdin, stdout=quiet, stderr=quiet)
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return [label, f"{time.perf_counter() - started:.1f} s", f"{usage.ru_maxrss / 1024:,.0f} MB"]


def rows(folder: Path) -> Iterator[list[str]]:
    yield measure("`--help`", "--help")
    yield measure("`inspect`", "inspect", SHIPPED / "world/transformer-large.f32.safetensors")
    yield measure("`site`, the shipped packs", "site", "--out", folder / "site")
    for count in (20, 10_000, 100_000):
        yield measure(f"`sample germany -n {count}`", "sample", "germany", "-n", count)
    yield measure("`play germany`, to start", "play", "germany")
    prefixes = "".join(f"{letter}\n" for letter in "BDEGHKLMRS" * 10).encode()
    yield measure("`play germany`, 100 prefixes", "play", "germany", typed=prefixes)
    yield measure("`eval germany`, three models", "eval", "germany")

    lines = open_pack("world").read("names.tsv").decode().splitlines()
    for size in SIZES:
        names, pack = folder / f"{size}.tsv", folder / f"pack-{size}"
        some = random.Random(size).sample(lines[1:], size)
        names.write_text("\n".join(lines[:1] + some), "utf-8")
        yield measure(f"`train`, {size:,} world places", "train", names, "--out", pack)
        yield measure("`site` of that pack", "site", pack, "--out", folder / f"site-{size}")
    budget = "train", folder / "10000.tsv", "--out", folder / "budget", "--seconds", 30
    yield measure("`train --seconds 30`, 10,000 places", *budget)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        print_markdown(["Command", "Time", "Peak memory"], rows(Path(folder)))


if __name__ == "__main__":
    main()
