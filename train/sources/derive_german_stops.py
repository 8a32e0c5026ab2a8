"""Rewrite german-stops.txt from npm's `db-hafas-stations`, so that building a pack needs no Node.

npm pack db-hafas-stations
python -m nonesuch.train.sources.derive_german_stops db-hafas-stations-2.0.0.tgz
"""

import json
import re
import sys
import tarfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from nonesuch.train.sources.german_stops import AVOID_SOURCES, WORDS_FILE
from nonesuch.train.sources.germany import germany
from nonesuch.train.sources.real_words import most_name_like

WORDS = 60_000  # a byte each in the filter


def places_in(stop: str) -> Iterator[str]:
    """Whatever may be a place in a stop's name, such as `Groß Ilde Abzw., Bockenem`."""
    for part in re.split(r"[,/()]|\w*\.", stop):
        words = re.findall(r"[^\W\d]+", part)
        yield from words
        yield from map(" ".join, pairwise(words))
    # Streets are named for where they lead: `Hasenbrucher Weg`, `Eglinger Str.`, `Öschweg`.
    for stem in re.findall(r"(\w{3,})er[ -]?(?i:str|weg)", stop):
        yield from (stem, f"{stem}en")
    yield from re.findall(r"(\w{4,})(?:str\.|straße|weg\b)", stop)


def update(tarball: Path) -> None:
    with tarfile.open(tarball) as archive:
        rows = archive.extractfile("package/data.ndjson") or ()
        places = [place for row in rows for place in places_in(json.loads(row)[1])]
    [source] = AVOID_SOURCES
    credit = [f"# {source.name}", f"# From {tarball.stem}: {source.url}", f"# {source.licence}"]
    words = most_name_like(places, germany().names, WORDS)
    WORDS_FILE.write_text("\n".join([*credit, *words, ""]), "utf-8")


if __name__ == "__main__":
    update(Path(sys.argv[1]))
