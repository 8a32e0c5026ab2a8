"""Turning the labels in a region column into regions."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import LONGEST_NAME, NO_REGION, Region
from nonesuch.train.lists.options import MAX_REGIONS
from nonesuch.train.lists.spelling import single_spaced

_UNKNOWN = re.compile(r"[-–?.]*|#.*[!?]|#?n/a|null")  # but not "na", which is Namibia
_UNPRINTABLE = re.compile(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]")


class Labels:
    """Numbers labels as they come. `Bayern`, `BAYERN` and `Bayern.` end up as one region."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._spellings: list[str] = []

    def number(self, labels: list[str]) -> NDArray[np.int32]:
        for label in dict.fromkeys(labels):
            if label not in self._numbers:
                self._numbers[label] = len(self._spellings)
                spelling = single_spaced(label[: 4 * LONGEST_NAME])
                self._spellings.append(_UNPRINTABLE.sub("\ufffd", spelling))
        _check_count(len(self._numbers) // 4)  # a region may have a few spellings
        return np.fromiter(map(self._numbers.__getitem__, labels), np.int32, len(labels))

    def regions(
        self, numbers: NDArray[np.int32], codes: Mapping[str, str | None]
    ) -> tuple[list[Region], NDArray[np.int32]]:
        """The regions in order of name, and for each of `numbers` its index among them."""
        uses = np.bincount(numbers, minlength=len(self._spellings)).tolist()
        variants: dict[str, Counter[str]] = defaultdict(Counter)
        for spelling, count in zip(self._spellings, uses, strict=True):
            if count and not _UNKNOWN.fullmatch(_key(spelling)):
                variants[_key(spelling)][spelling] += count
        _check_count(len(variants))
        names = sorted(map(_usual_spelling, variants.values()))
        ids = {_key(name): index for index, name in enumerate(names)}
        lookup = np.array([ids.get(_key(s), NO_REGION) for s in self._spellings], dtype=np.int32)
        return [Region(name, codes.get(name)) for name in names], lookup[numbers]


def _key(label: str) -> str:
    return unicodedata.normalize("NFKC", label).casefold().rstrip(".")


def _usual_spelling(uses: Counter[str]) -> str:
    def merit(label: str) -> tuple[int, bool, bool, bool]:
        is_plain = unicodedata.is_normalized("NFKC", label) and not label.endswith(".")
        return uses[label], is_plain, not label.islower(), not label.isupper()

    return max(uses, key=merit)


def _check_count(regions: int) -> None:
    if regions > MAX_REGIONS:
        raise NonesuchError(
            f"the list has more than {MAX_REGIONS:,} regions, which is the limit. "
            "Pick another column with --region-column, or give --region-column none."
        )
