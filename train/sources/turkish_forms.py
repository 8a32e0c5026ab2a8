"""The common forms of a Turkish word. Some are not words, which in a filter costs only a byte."""

import re
from collections.abc import Iterator

# As grammars write them. A and I follow the vowel before; D and C harden after a hard consonant;
# the letter in brackets keeps two vowels, or two consonants, apart.
_NOUN_SUFFIXES = """
    lAr (y)I (y)A DA DAn (n)In (y)lA (I)m (I)n (s)I (I)mIz (s)InA (s)InI (I)mA (I)mI
    lI sIz lIk CI CA sAl DIr (y)DI (y)Im sIn (y)Iz"""
_VERB_SUFFIXES = """
    (y)An (A)r (I)r DI DIm DIn DIk mIş mA mAm mAz mAlI sA sAm sAn sIn (y)A (y)In (y)Iş (y)Ip
    (y)AlI (y)AlIm (y)AcAk (y)ArAk (y)IncA (y)IcI (I)l (I)lAn (I)nAn (A)rIm (I)rIm"""
_VOWELS = "aeıioöuü"
_HARMONY = {
    "A": dict(zip(_VOWELS, "aeaeaeae", strict=True)),
    "I": dict(zip(_VOWELS, "ıiıiuüuü", strict=True)),
}
_HARD, _SOFT = str.maketrans("DC", "tç"), str.maketrans("DC", "dc")
_SOFTENED = dict(zip("pçtk", "bcdğ", strict=True))


def common_forms(entry: str) -> Iterator[str]:
    """A dictionary's entry, and it with one suffix: `gelmek` gives `gel`, `gelen` and `geldi`."""
    word = entry.strip().translate(str.maketrans("âîû", "aiu"))
    yield word
    stem = re.sub("m[ae]k$", "", word)
    if word.islower() and word.isalpha() and set(stem) & set(_VOWELS):
        yield stem
        for suffix in (_NOUN_SUFFIXES if stem == word else _VERB_SUFFIXES).split():
            yield from _joined(stem, suffix)


def _joined(stem: str, suffix: str) -> Iterator[str]:
    if suffix[0] == "(":
        is_needed = (suffix[1] in _HARMONY) != (stem[-1] in _VOWELS)
        suffix = suffix[1] * is_needed + suffix[3:]
    suffix = suffix.translate(_HARD if stem[-1] in "çfhkpsşt" else _SOFT)
    vowel = next(letter for letter in reversed(stem) if letter in _VOWELS)
    ending = ""
    for letter in suffix:
        if letter in _HARMONY:
            letter = vowel = _HARMONY[letter][vowel]
        ending += letter
    yield stem + ending
    if ending[0] in _VOWELS and stem[-1] in _SOFTENED:  # `kitabı`, but `sepeti`
        yield stem[:-1] + _SOFTENED[stem[-1]] + ending
