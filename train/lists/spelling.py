"""Tidying one cell into a name."""

import re
from unicodedata import is_normalized, normalize

from nonesuch.core.namelist import LONGEST_NAME
from nonesuch.train.lists.report import NOTE

# Terminal colours, NULs and characters of no width. Joiners stay: Persian spelling needs them.
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_AROUND = re.compile(r"^(?:[-*•–]|\d{1,6}[.)]) (?=\D)|(?<=.)(?:\[\w{1,2}\])+$| # .*")
_WRAPPED = re.compile(r"""(?:"(.*)"|'(.*)'|[“„](.*)[”“]|\*\*(.*)\*\*|`(.*)`|\[\[(.*\|)?(.*)]])$""")
_UNPRINTABLE = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_FAULTS = {
    "no name": re.compile("^$"),
    f"longer than {LONGEST_NAME} letters": re.compile(f"^.{{{LONGEST_NAME}}}."),
    "bytes that are not text in this encoding": _UNPRINTABLE,
    "no letters": re.compile(r"^[\W\d_]*$"),
    NOTE: re.compile(r"^(?:#|//|©|(?:Source|Quelle|Fonte|Note)s? ?:)|:$"),
    "a placeholder": re.compile(r"^(?i:n/a|k\.a\.)$|^_|^[(\[].*[)\]]$"),
    "a stray quote": re.compile('^"|^[^"]*"$'),
    "markup, a formula or an address": re.compile(r'^[-+@]|[<>{}=\\]|\[[^]]*$|\w:\S|":|\w@\w+\.'),
}
# Letters of any script, with the vowel signs of India and Thailand, and single joints between them.
_WORD = r"(?:[^\W\d_]++[\u0900-\u0e4e]*+)++"
_PLAIN = re.compile(rf"{_WORD}(?:[ '-]{_WORD})*+")


def one_line(cell: str) -> str:
    """With single spaces, and U+FFFD for whatever cannot be printed."""
    spaced = " ".join(_INVISIBLE.sub("", cell).split())
    return normalize("NFC", _UNPRINTABLE.sub("\ufffd", spaced))


def unusual(cells: list[str]) -> list[int]:
    """Which cells need `tidy` and `fault` at all. Most are plain words, which is quick to see."""
    if max(map(len, cells), default=0) > LONGEST_NAME or not is_normalized("NFC", " ".join(cells)):
        return list(range(len(cells)))
    return [i for i, cell in enumerate(cells) if not (cell.isalpha() or _PLAIN.fullmatch(cell))]


def tidy(cell: str) -> str:
    """A name without the bullet, quotes, footnote or punctuation that a list put around it."""
    name = _AROUND.sub("", one_line(cell.strip()[: 16 * LONGEST_NAME])).rstrip(",; ")
    if wrapped := _WRAPPED.match(name):
        name = wrapped[wrapped.lastindex or 0].replace('""', '"')
    return name.strip().rstrip("-,; ")


def fault(name: str) -> str | None:
    """Why a tidied cell is not a name."""
    return next((reason for reason, pattern in _FAULTS.items() if pattern.search(name)), None)
