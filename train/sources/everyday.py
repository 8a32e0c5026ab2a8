"""The commonest words of a language, which make poor names."""

from functools import cache

from anyascii import anyascii

from nonesuch.core.folding import fold
from nonesuch.core.namelist import Source

SOURCE = Source(
    "wordfreq, by Robyn Speer, with the sources that it credits",
    "https://pypi.org/project/wordfreq/",
    "CC-BY-SA-4.0",
    "avoid.bloom only: everyday words",
)
_COMMONEST = 40_000
_SAME_LIST = {"tl": "fil", "no": "nb", "nn": "nb", "hr": "sh", "sr": "sh", "bs": "sh"}


def commonest_words(language: str) -> list[str]:
    """In the language's own script. Empty for a language that wordfreq lacks."""
    from wordfreq import available_languages, top_n_list

    language = _SAME_LIST.get(language, language)
    words = top_n_list(language, _COMMONEST) if language in available_languages() else []
    return [word for word in words if word.isalpha()]


@cache
def everyday_words(language: str) -> list[str]:
    """Folded, in Latin letters."""
    return [fold(anyascii(word)) for word in commonest_words(language)]
