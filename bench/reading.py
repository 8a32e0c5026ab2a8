"""Time `nonesuch names` on lists of several sizes and forms: python -m bench.reading [ROWS ...]"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

SIZES = [10_000, 3_000_000]
_SYLLABLES = [c + v for c in "bdfghklmnprstwz" for v in ("a", "e", "i", "o", "u", "ö", "ei", "au")]
_REGIONS = [f"Region {syllable.title()}" for syllable in _SYLLABLES[:16]]
_READ = "import sys; from nonesuch.train.sources.any_list import read_list; read_list(sys.argv[1])"
_COMMAND = "from nonesuch.cli.app import main; main()"

Record = tuple[str, str, int, float, float]


def records(rows: int, syllables: int) -> Iterator[Record]:
    """With five syllables nearly every name is distinct; with two, nearly none."""
    rng = random.Random(0)
    for _ in range(rows):
        name = "".join(rng.choices(_SYLLABLES, k=syllables)).title()
        place = round(rng.uniform(47, 55), 5), round(rng.uniform(6, 15), 5)
        yield name, rng.choice(_REGIONS), rng.randrange(1, 5000), *place


def _json_line(record: Record) -> str:
    return json.dumps({"name": record[0], "region": record[1], "count": record[2]})


# Header, syllables in a name, and how a record is written.
FORMS: dict[str, tuple[str, int, Callable[[Record], str]]] = {
    "one name a line": ("", 5, lambda record: record[0]),
    "CSV, five columns": ("name,region,count,lat,lon", 5, lambda r: ",".join(map(str, r))),
    "CSV, capitals, repeats": ("", 2, lambda r: f'"{r[0].upper()}";"{r[1]}";{r[2]}'),
    "JSON Lines": ("", 5, _json_line),
}


def measure(*arguments: str) -> str:
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    process = subprocess.Popen([sys.executable, "-c", *arguments], stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{arguments} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cpu = usage.ru_utime + usage.ru_stime
    return f"{time.perf_counter() - started:.1f} s ({cpu:.1f} s CPU), {megabytes:.0f} MB"


def main(sizes: list[int]) -> None:
    print("| List | Rows | `read_list` | `nonesuch names` |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "list")
        for form, (header, syllables, write) in FORMS.items():
            for rows in sizes:
                with path.open("w", encoding="utf-8") as file:
                    file.write(header + "\n")
                    file.writelines(write(record) + "\n" for record in records(rows, syllables))
                timings = measure(_READ, str(path)), measure(_COMMAND, "names", str(path))
                print(f"| {form} | {rows:,} | {' | '.join(timings)} |", flush=True)


if __name__ == "__main__":
    main([int(rows) for rows in sys.argv[1:]] or SIZES)
