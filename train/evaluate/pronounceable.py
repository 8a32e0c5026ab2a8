"""Two marks of a Turkish word: consonants never come in threes, and the vowels agree."""

import re
from collections.abc import Sequence

from nonesuch.core.results import Pronounceable
from nonesuch.train.lists.casing import lower

BACK_VOWELS = "aıou"
FRONT_VOWELS = "eiöü"
CONSONANT_RUN = re.compile(f"[^{BACK_VOWELS}{FRONT_VOWELS}âîû\\W]{{3}}")


def pronounceable(names: Sequence[str]) -> Pronounceable:
    words = [lower(name, "tr") for name in names]
    smooth = [not CONSONANT_RUN.search(word) for word in words]
    in_harmony = [
        set(word).isdisjoint(BACK_VOWELS) or set(word).isdisjoint(FRONT_VOWELS) for word in words
    ]
    return {
        "no_consonant_run": sum(smooth) / len(words),
        "vowel_harmony": sum(in_harmony) / len(words),
    }
