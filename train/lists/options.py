"""How to read a list. Every value is plain JSON, so that a pack or a checkpoint can record it."""

import re
from dataclasses import dataclass
from typing import Literal
from unicodedata import normalize

from nonesuch.core.errors import NonesuchError

NO_COLUMN = "none"
EVERY_COLUMN = "all"

MAX_ROWS = 5_000_000
MAX_LETTERS = 4_096
MAX_REGIONS = 4_096
MAX_BYTES = 1_000_000_000


@dataclass(frozen=True)
class ReadOptions:
    """A column is a header, a number from 1, or NO_COLUMN. What is None is worked out."""

    name_column: str | None = None  # may also be EVERY_COLUMN
    region_column: str | None = None
    kind_column: str | None = None  # worked out only under the heading `kind`
    count_column: str | None = None
    latitude_column: str | None = None
    longitude_column: str | None = None
    note_column: str | None = None  # never worked out, because notes are published
    path: str | None = None  # into JSON or YAML
    sheet: str | None = None
    encoding: str | None = None
    language: str | None = None  # BCP 47
    casing: Literal["auto", "title", "lower", "keep"] = "auto"
    letters: str | None = None  # the only ones allowed, such as "a-zäöüß"
    split_compounds: bool = False

    def __post_init__(self) -> None:
        if self.language and not re.fullmatch(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*", self.language):
            raise NonesuchError(f"--language takes a code such as pt-BR, not {self.language!r}.")

    def columns(self) -> dict[str, str]:
        """Those that were given, by their role, such as `name`."""
        return {k.removesuffix("_column"): v for k, v in vars(self).items() if v and "_column" in k}

    def allowed_letters(self) -> re.Pattern[str]:
        ranges = re.escape(normalize("NFC", self.letters or "").strip("- ")).replace("\\-", "-")
        try:
            return re.compile(f"[{ranges} '\\-]+" if ranges else ".+", re.IGNORECASE)
        except re.error as error:
            raise NonesuchError(f"--letters takes ranges such as a-zäöü: {error}") from error


def check_row_count(rows: int) -> None:
    if rows > MAX_ROWS:
        raise NonesuchError(f"the list has more than {MAX_ROWS:,} rows, which is the limit.")
