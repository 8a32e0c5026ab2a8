"""Capital and small letters, by language."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

DOTTED_I = ("tr", "az")
_WORD = re.compile(r"[^\s\-/(.]+")
# Small words that stay small inside a name: Frankfurt am Main, Châlons-en-Champagne.
_PARTICLE = re.compile(
    "am|an|auf|bei|dem|den|der|im|in|ob|unter|vor|von|van|aan|op|of|on|upon|the|and|de|du|des|la|"
    "le|les|lès|en|sur|sous|aux|et|di|del|della|dei|sul|da|do|dos|das|y|nad|pod"
)


def lower(name: str, language: str | None) -> str:
    # Python would lower İ to two code points, and I to the dotted i.
    return (name.replace("I", "ı") if language in DOTTED_I else name).replace("İ", "i").lower()


@lru_cache(maxsize=2**16)
def title(name: str, language: str | None) -> str:
    small = lower(name, language)
    if small.isalpha():  # the common case, quickly
        return _capital(small, language)

    def cased(match: re.Match[str]) -> str:
        word, is_inside = match[0], match.start() > 0
        if is_inside and match.end() < len(small) and _PARTICLE.fullmatch(word):
            return word
        if len(word) > 3 and word[1] in "'’":  # O'Brien, Albiano d'Ivrea
            first = word[0] if is_inside and word[0] in "dl" else _capital(word[0], language)
            return first + word[1] + _capital(word[2:], language)
        return _capital(word, language)

    return _WORD.sub(cased, small)


def _capital(word: str, language: str | None) -> str:
    if word[0] == "i" and language in DOTTED_I:
        return "İ" + word[1:]
    if word.startswith("ij") and language == "nl":
        return "IJ" + word[2:]
    if word.startswith("mc") and len(word) > 3:
        return "Mc" + _capital(word[2], language) + word[3:]
    first = word[0].title()
    return unicodedata.normalize("NFC", first + word[1:]) if len(first) == 1 else word


def casing_language(names: Sequence[str], language: str | None) -> str | None:
    """The language whose rules apply. A list full of ı, İ and ğ is Turkish without being told."""
    sample = names[:: len(names) // 1000 + 1]
    is_turkish = sum(bool(re.search("[ıİğĞ]", name)) for name in sample) > len(sample) / 10
    return language.partition("-")[0] if language else "tr" if is_turkish else None


def mended(names: list[str], language: str | None, is_asked_for: bool) -> list[str]:
    """Recase the names that are all in one case. One in mixed case is spelled as it was meant."""
    if not is_asked_for and all(name == name.lower() for name in names):
        return list(names)
    # Among ordinary names, a few capitals are an abbreviation: USA.
    shouting = is_asked_for or sum(map(str.isupper, names)) > len(names) / 4
    recased = list(names)
    for row, name in enumerate(names):
        is_capitals = not name.istitle() and name.replace("ß", "").isupper()
        if name.islower() or (is_capitals and (shouting or (len(name) > 3 and name.isalpha()))):
            recased[row] = title(name, language)
    return recased
