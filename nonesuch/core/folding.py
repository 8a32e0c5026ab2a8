"""When two spellings are one name. The twin of js/core/fold.js."""

import re
import unicodedata

# Letters that Unicode does not take apart.
_PLAIN = {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"} | dict(zip("ıøłđðς", "iolddσ", strict=True))


class _Replacements(dict[int, str]):
    """A table for `str.translate` that fills itself in."""

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        category = unicodedata.category(letter)
        # Only the accents of Latin, Greek and Cyrillic go, along with apostrophes and invisible
        # marks. The vowel signs of Bengali or Devanagari and the voicing marks of kana stay.
        if 0x2B0 <= code <= 0x36F or letter in "'`‘’" or category == "Cf":
            self[code] = ""
        elif category[0] in "PZ" or category == "Cc":
            self[code] = " "
        else:
            self[code] = _PLAIN.get(letter, letter)
        return self[code]


_REPLACEMENTS = _Replacements()
_SPACES = re.compile("  +")


def fold_words(name: str) -> str:
    """A name without case or accents, with one space wherever it has spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", name).lower().translate(_REPLACEMENTS)
    return unicodedata.normalize("NFC", _SPACES.sub(" ", plain))


def fold(name: str) -> str:
    """The key by which names are compared: `Bad Tölz`, `bad-tolz` and `BADTÖLZ` share one."""
    return fold_words(name).replace(" ", "")
