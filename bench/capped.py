"""Runs a command under a memory cap, and measures it."""

import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread

import psutil

MEGABYTE = 10**6
CAP = 2000  # megabytes


@dataclass(frozen=True)
class Measured:
    output: bytes
    seconds: float
    megabytes: float  # resident, at the peak


def run_capped(command: Sequence[object], typed: bytes = b"", cap: int = CAP) -> Measured:
    """It is watched, since a limit on address space would trip over what V8 merely reserves."""
    words, pipe, peak = list(map(str, command)), subprocess.PIPE, 0.0
    started = time.perf_counter()
    process = subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe)
    watched = psutil.Process(process.pid)

    def watch() -> None:
        nonlocal peak
        with suppress(psutil.NoSuchProcess):
            while peak <= cap:
                peak = max(peak, watched.memory_info().rss / MEGABYTE)
                time.sleep(0.01)
            watched.kill()

    Thread(target=watch, daemon=True).start()
    output, errors = process.communicate(typed)
    if peak > cap:
        raise MemoryError(f"{' '.join(words)} went over {cap:,} MB.")
    if process.returncode:
        raise ChildProcessError(f"{' '.join(words)} failed:\n{errors.decode(errors='replace')}")
    return Measured(output, time.perf_counter() - started, peak)
