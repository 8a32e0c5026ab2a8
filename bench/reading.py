"""Reading lists.

python -m bench.reading [ROWS ...]   the time and memory of `nonesuch names`, by size and form
python -m bench.reading decoding     how often each setting of chardet gives back the right text
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from typing import Any

import chardet
from mimesis import Address, Locale, Person

from nonesuch.train.lists.read import DETECTION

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
    "CSV, capitals, repeats": (
        "name;region;count",
        2,
        lambda r: f'"{r[0].upper()}";"{r[1]}";{r[2]}',
    ),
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


def time_reading(sizes: list[int]) -> None:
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


# Languages, and their older encodings. That of Windows comes first.
ENCODINGS = {
    "da de es fi fr is it nl no pt sv": "cp1252 iso8859-15 mac-roman cp850",
    "cs hr hu pl sk": "cp1250 iso8859-2 cp852",
    "tr": "cp1254 iso8859-9 cp857",
    "et": "cp1257 iso8859-13 cp775",
    "ru": "cp1251 koi8-r cp866",
    "uk": "cp1251 koi8-u",
    "el": "cp1253 iso8859-7",
    "ar-sy": "cp1256 iso8859-6",
    "ja": "cp932 euc-jp",
    "zh": "gb18030",
    "ko": "cp949",
}
LENGTHS = [5, 20, 100, 3_000]
_LINES = ["{1}\n", "{0};{1};F;0,25\n", '{{"id": {0}, "name": "{1}"}}\n']
_ERA = chardet.EncodingEra
SETTINGS: dict[str, dict[str, Any]] = {
    "the web's": {"encoding_era": _ERA.MODERN_WEB},
    "the web's, ISO, Mac": {"encoding_era": _ERA.MODERN_WEB | _ERA.LEGACY_ISO | _ERA.LEGACY_MAC},
    "all": {},
    "ours": DETECTION,
}


def encoded_lists(length: int) -> Iterator[tuple[str, str, bytes]]:
    """The family of the encoding, the text and its bytes, for first names, surnames and towns."""
    for languages, encodings in ENCODINGS.items():
        families = dict.fromkeys(encodings.split(), "ISO, Mac, DOS and others")
        families |= {encodings.split()[0]: "Windows", "utf-8": "UTF-8"}
        for locale in map(Locale, languages.split()):
            person, address = Person(locale, seed=length), Address(locale, seed=length)
            for draw, form in product([person.first_name, person.last_name, address.city], _LINES):
                names = [draw() for _ in range(length)]
                for encoding, family in families.items():
                    fitting = [
                        n for n in names if n.encode(encoding, "ignore").decode(encoding) == n
                    ]
                    text = "".join(form.format(*row) for row in enumerate(fitting))
                    if len(fitting) > length / 2 and not text.isascii():
                        yield family, text, text.encode(encoding)


def measure_decoding() -> None:
    print(f"| Encodings | Names | Lists | {' | '.join(SETTINGS)} |\n|---|--:|--:|{'--:|' * 4}")
    lists: Counter[tuple[str, int]] = Counter()
    right: Counter[tuple[str, int, str]] = Counter()
    for length in LENGTHS:
        for family, text, content in encoded_lists(length):
            lists[family, length] += 1
            for setting, arguments in SETTINGS.items():
                found = chardet.detect(content, max_bytes=len(content), **arguments)["encoding"]
                right[family, length, setting] += (
                    content.decode(found or "ascii", "replace") == text
                )
    for (family, length), count in sorted(lists.items()):
        shares = " | ".join(f"{right[family, length, setting] / count:.1%}" for setting in SETTINGS)
        print(f"| {family} | {length:,} | {count} | {shares} |")


if __name__ == "__main__":
    if sys.argv[1:] != ["decoding"]:
        time_reading([int(rows) for rows in sys.argv[1:]] or SIZES)
    if sys.argv[1:] in ([], ["decoding"]):
        measure_decoding()
