"""From the word lists beside this file to the rules for one pack."""

import json
import tomllib
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from nonesuch.core.folding import fold, fold_words
from nonesuch.core.namelist import Source
from nonesuch.export.checks.rules import Rules

NAUGHTY_WORDS = Source(
    name="List of Dirty, Naughty, Obscene, and Otherwise Bad Words, by Shutterstock and others",
    url="https://www.npmjs.com/package/naughty-words",
    licence="CC-BY-4.0",
    used_for="blocked.json, in folded spelling and with additions",
)
NAUGHTY_FILE = Path(__file__).with_name("naughty-words.json")
ADDITIONS_FILE = Path(__file__).with_name("additions.toml")

ALWAYS = ("de", "en", "tr")
SAME_LIST = {"nb": "no", "nn": "no", "tl": "fil"}
# Where in a name a word is blocked. The fifth place, the whole `name`, has a list of its own.
PLACES = {"anywhere": "{}", "start": " {}", "end": "{} ", "word": " {} "}
UMLAUTS_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
# A word of another language that is in more of the real names than this is an ordinary syllable.
ORDINARY_SHARE = 0.0005


def languages_for(language: str | None) -> list[str]:
    """The languages whose words are blocked. A pack without a language may be in any."""
    available = _naughty_words()
    if language is None:
        return sorted(available)
    own = language.partition("-")[0].lower()
    return sorted({*ALWAYS, SAME_LIST.get(own, own)}.intersection(available))


def rules_for(names: Sequence[str], language: str | None, block: Iterable[str]) -> Rules:
    additions = tomllib.loads(ADDITIONS_FILE.read_text("utf-8"))
    placed = {
        (key, place)
        for code in ALWAYS
        for place, words in additions[code].items()
        for key in _keys(words.split(), code)
    }
    listed = {key for code in ALWAYS for key in _keys(_naughty_words()[code], code)}
    unplaced = listed - {key for key, _ in placed}
    placed |= {(key, "anywhere" if _is_long(key) else "word") for key in unplaced}
    placed |= _place_other_languages(names, language)

    own = {fold(word) for word in block} - {""}
    blocked = own | {PLACES[place].format(key) for key, place in placed if place != "name"}
    excuses = map(fold_words, additions["innocent"])
    innocent = sorted(excuse for excuse in excuses if not any(word in excuse for word in own))
    return Rules(
        blocked=_without_redundant(blocked, innocent),
        innocent=innocent,
        names=sorted(key for key, place in placed if place == "name"),
    )


def _place_other_languages(names: Sequence[str], language: str | None) -> set[tuple[str, str]]:
    """These lists have no places chosen for their words, so the real names decide."""
    others = set(languages_for(language)).difference(ALWAYS)
    keys = {key for code in others for key in _keys(_naughty_words()[code], code)}
    if language is None:
        return {(key, "name") for key in keys if _is_long(key)}
    real = [fold_words(name) for name in set(names)]
    text, ordinary = " ".join(real), 2 + ORDINARY_SHARE * len(real)
    return {
        (key, "anywhere" if _is_long(key) and text.count(key) <= ordinary else "word")
        for key in keys
    }


def _is_long(key: str) -> bool:
    return len(key.encode()) > 3  # in bytes, since a Chinese character says more than an "a"


@cache
def _naughty_words() -> dict[str, list[str]]:
    words: dict[str, list[str]] = json.loads(NAUGHTY_FILE.read_text("utf-8"))["words"]
    return words


def _keys(words: list[str], language: str) -> set[str]:
    if language == "de":
        words = words + [word.translate(UMLAUTS_SPELLED_OUT) for word in words]
    return {fold(word) for word in words} - {""}


def _without_redundant(blocked: set[str], innocent: list[str]) -> list[str]:
    """`fucker` adds nothing to `fuck`. `arschloch` stays, since `Marsch` excuses `arsch`."""
    firm = {rule for rule in blocked if not any(rule in excuse for excuse in innocent)}

    def is_redundant(rule: str) -> bool:
        spans = ((start, end) for end in range(len(rule) + 1) for start in range(end))
        return any(rule[start:end] in firm for start, end in spans if end - start < len(rule))

    return sorted(rule for rule in blocked if not is_redundant(rule))
