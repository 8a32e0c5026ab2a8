"""known.txt: the real names, as docs/checks.md describes the file."""

from collections.abc import Iterable, Sequence
from os.path import commonprefix

from nonesuch.core.folding import fold
from nonesuch.export.checks.hashing import fnv1a

MOST_SHARED = 21  # the control characters from a newline on


def hashes_of(names: Iterable[str]) -> set[str]:
    return {f"{fnv1a(key):x}" for key in map(fold, set(names)) if key}


def write_known(taught: Sequence[Iterable[str]], hashes: set[str], famous: Iterable[str]) -> bytes:
    """`taught` are the training names of each region, then those of no region."""
    spelled = [set(names) for names in taught]
    others = hashes - hashes_of(set().union(*spelled))
    return "\t".join(map(_section, [(), set(map(fold, famous)), others, *spelled])).encode()


def hashes_in(content: bytes) -> set[str]:
    """Of the names that a file holds beside the training names."""
    keys, _, hashes, *_ = *map(_entries, content.decode().split("\t")), [], []
    return hashes_of(keys).union(hashes)


def _section(entries: Iterable[str]) -> str:
    """Sorted neighbours begin alike, and each leaves out what the one before has said."""
    parts, shared = [], 0
    ordered = sorted(entries)
    for entry, following in zip(ordered, [*ordered[1:], ""], strict=False):
        common = commonprefix([entry, following])[:MOST_SHARED]
        kept = len(common) if max(common, default="") <= "\uffff" else 0  # JavaScript counts alike
        parts.append(entry[shared:] + chr(ord("\n") + kept))
        shared = kept
    return "".join(parts)


def _entries(section: str) -> list[str]:
    entries, entry = [], ""
    for letter in section:
        if letter < " ":
            entries.append(entry)
            entry = entry[: ord(letter) - ord("\n")]
        else:
            entry += letter
    return entries
