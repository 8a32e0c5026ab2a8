"""From the word lists beside this file to the rules for one pack."""

import json
import tomllib
from collections.abc import Iterable, Sequence
from pathlib import Path

from nonesuch.checks.folding import fold, fold_words
from nonesuch.checks.rules import Rules
from nonesuch.namelist import Source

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
# Where in a name a word is blocked.
PLACES = {"anywhere": "{}", "start": " {}", "end": "{} ", "word": " {} ", "name": "  {}  "}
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
    naughty, additions = _naughty_words(), tomllib.loads(ADDITIONS_FILE.read_text("utf-8"))
    languages = languages_for(language)
    blocked, placed = set(), set()
    for code in languages:
        for place, words in additions.get(code, {}).items():
            keys = _keys(words.split(), code)
            blocked |= {PLACES[place].format(key) for key in keys}
            placed |= keys

    real = "".join(f" {fold_words(name)} " for name in set(names))
    letters, ordinary = set(real), 2 + ORDINARY_SHARE * len(set(names))
    for code in languages:
        for key in _keys(naughty[code], code) - placed:
            size = len(key.encode())  # in bytes, since one Chinese character says more than "a"
            if code in ALWAYS:
                blocked.add(PLACES["anywhere" if size > 3 else "word"].format(key))
            elif language is not None:
                is_telling = size > 3 and real.count(key) <= ordinary
                blocked.add(PLACES["anywhere" if is_telling else "word"].format(key))
            elif size > 3 and letters.issuperset(key):
                blocked.add(PLACES["name"].format(key))

    own = {fold(word) for word in block} - {""}
    innocent = [fold_words(word) for word in additions["innocent"]]
    innocent = [excuse for excuse in innocent if not any(word in excuse for word in own)]
    return Rules(blocked=_without_redundant(blocked | own, innocent), innocent=sorted(innocent))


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
