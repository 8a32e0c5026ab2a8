"""known.txt: the real names, as docs/checks.md describes the file."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from os.path import commonprefix

from nonesuch.core.folding import fold
from nonesuch.export.checks.hashing import fnv1a

MOST_SHARED = 21  # the control characters from a newline on
FIRST_DIGIT, BASE = ord("!"), 45


def hashes_of(names: Iterable[str]) -> set[int]:
    return {fnv1a(key) >> 2 for key in map(fold, set(names)) if key}


def write_known(taught: Sequence[Iterable[str]], hashes: set[int], famous: Iterable[str]) -> bytes:
    """`taught` are the training names of each region, then those of no region."""
    spelled = [set(names) for names in taught]
    others = hashes - hashes_of(set().union(*spelled))
    sections = ["", _section(set(map(fold, famous))), _steps(others), *map(_section, spelled)]
    return "\t".join(sections).encode()


def hashes_in(content: bytes) -> set[int]:
    """Of the names that a file holds beside the training names."""
    keys, _, steps, *_ = *content.decode().split("\t"), "", ""
    hashes, total, place = hashes_of(keys.split("\n")), 0, 1
    for letter in steps:
        goes_on, digit = divmod(ord(letter) - FIRST_DIGIT, BASE)
        total, place = total + place * digit, place * BASE if goes_on else 1
        if not goes_on:
            hashes.add(total)
    return hashes


def _section(entries: Iterable[str]) -> str:
    """Sorted neighbours begin alike, and each leaves out what the one before has said."""
    parts, shared = [], 0
    ordered = sorted(entries)
    for entry, following in zip(ordered, [*ordered[1:], ""], strict=False):
        common = commonprefix([entry, following])[:MOST_SHARED]  # noqa: RUF071
        kept = len(common) if max(common, default="") <= "\uffff" else 0  # JavaScript counts alike
        parts.append(entry[shared:] + chr(ord("\n") + kept))
        shared = kept
    return "".join(parts)


def _steps(hashes: set[int]) -> str:
    digits = []
    for before, after in pairwise([0, *sorted(hashes)]):
        step = after - before
        while step >= BASE:
            step, digit = divmod(step, BASE)
            digits.append(BASE + digit)
        digits.append(step)
    return "".join(chr(FIRST_DIGIT + digit) for digit in digits)
