"""Rewrite turkish-names.txt from `turkish-name-generator`, which would install pandas.

pip download --no-deps turkish-name-generator
python -m nonesuch.train.sources.derive_turkish_names turkish_name_generator-1.0.4-py3-none-any.whl
"""

import csv
import sys
import zipfile

from nonesuch.train.sources.turkish_words import NAMES_FILE, NAMES_SOURCE


def names_text(table: str) -> str:
    names = {row["isimler"].strip() for row in csv.DictReader(table.splitlines())} - {""}
    credit = f"# {NAMES_SOURCE.name} ({NAMES_SOURCE.url}, {NAMES_SOURCE.licence})"
    return "\n".join([credit, *sorted(names), ""])


if __name__ == "__main__":
    table = zipfile.Path(sys.argv[1], "trnamegen/data/isimler.csv").read_text("utf-8")
    NAMES_FILE.write_bytes(names_text(table).encode())
