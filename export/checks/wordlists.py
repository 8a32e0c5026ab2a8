"""From the word lists to the rules for one pack."""

from collections.abc import Iterable, Mapping, Sequence, Set
from functools import cache

from nonesuch.core.folding import fold, fold_words
from nonesuch.export.checks.hashing import fnv1a
from nonesuch.export.checks.rules import Rules, Words
from nonesuch.export.checks.word_files import Entry, languages, list_codes

# How a place is written in a rule. The whole `name` has a list of its own.
PLACES = {"anywhere": "{}", "start": " {}", "end": "{} ", "word": " {} "}
# Lengths are in bytes, since a Chinese character says more than an "a".
SHORTEST_WHOLE_NAME = 4
# A word that was given no place is blocked only on its own if it is shorter than this,
SHORTEST_ANYWHERE = 6
# or if it is in more of the real names than this, and so an ordinary syllable.
ORDINARY_SHARE = 0.0005


def rules_for(
    names: Sequence[str],
    language: str | None,
    block: Iterable[str],
    languages_by_region: Mapping[str, Sequence[str]] | None = None,
) -> Rules:
    real = [fold_words(name) for name in set(names)]
    own = list_codes([language or ""])
    regions = {
        region: codes
        for region, tags in sorted((languages_by_region or {}).items())
        if (codes := [code for code in list_codes(tags) if code not in own])
    }
    common = _everywhere().union(*(_at_home(code, real) for code in own))
    regional = {code: _at_home(code, real) for code in sorted(set().union(*regions.values()))}
    everywhere = _words(common)
    settled = _firm(everywhere.blocked)
    whole_names = _whole_names(common.union(*regional.values()), any_language=language is None)
    letters = set("".join(real))  # a model cannot spell words of other scripts
    private = {fold(word) or word for word in block} - {""}  # a mark, such as "-", folds to nothing
    return Rules(
        blocked=everywhere.blocked,
        innocent=everywhere.innocent,
        names=sorted(key for key in whole_names if not _holds(f" {key} ", settled)),
        languages={
            code: _words({entry for entry in entries if set(fold(entry[0])) <= letters}, settled)
            for code, entries in regional.items()
        },
        regions=regions,
        hashes=sorted(set(map(fnv1a, private))),
        lengths=sorted({len(word.encode()) for word in private}),
    )


def languages_for(language: str | None, rules: Rules) -> list[str]:
    """The languages that are blocked beyond their worst words, in a pack or some of its regions."""
    always = (code for code, each in languages().items() if each.naughty_words_everywhere)
    return sorted({*always, *list_codes([language or ""]), *rules.languages})


def _everywhere() -> set[Entry]:
    entries: set[Entry] = set()
    for language in languages().values():
        entries |= language.entries(language.everywhere)
        if language.naughty_words_everywhere:
            entries |= _place(language.unplaced(), [])
    return entries


def _at_home(code: str, real: list[str]) -> set[Entry]:
    language = languages()[code]
    unplaced = set() if language.naughty_words_everywhere else language.unplaced()
    return language.entries(language.at_home) | _place(unplaced, real)


def _place(keys: set[str], real: list[str]) -> set[Entry]:
    text, ordinary = " ".join(real), 2 + ORDINARY_SHARE * len(real)
    long = (key for key in keys if len(key.encode()) >= SHORTEST_ANYWHERE)
    rare = {key for key in long if text.count(key) <= ordinary}
    return {(key, "anywhere" if key in rare else "word") for key in keys}


def _whole_names(entries: set[Entry], *, any_language: bool) -> set[str]:
    keys = {fold(word) for word, place in entries if place == "name"}
    if any_language:
        listed = (fold(word) for each in languages().values() for word in each.naughty_words)
        keys.update(key for key in listed if len(key.encode()) >= SHORTEST_WHOLE_NAME)
    return keys


def _words(entries: set[Entry], settled: Set[str] = frozenset()) -> Words:
    """Without what adds nothing to another rule or a `settled` one, such as `fucker` to `fuck`."""
    blocked = {PLACES[place].format(fold(word)) for word, place in entries if place in PLACES}
    firm = _firm(blocked)
    return Words(
        blocked=sorted(rule for rule in blocked if not _holds(rule, (firm - {rule}) | settled)),
        innocent=sorted({fold_words(word) for word, place in entries if place == "innocent"}),
    )


def _firm(rules: Iterable[str]) -> set[str]:
    """Those without an exception in any language. `Marsch` excuses `arsch`, but not `arschloch`."""
    return {rule for rule in rules if rule not in _all_exceptions()}


@cache
def _all_exceptions() -> str:
    tables = (table for each in languages().values() for table in (each.everywhere, each.at_home))
    words = (word for table in tables for word in table.get("innocent", "").split())
    return "\n".join(map(fold_words, words))


def _holds(text: str, rules: set[str]) -> bool:
    return any(text[start:end] in rules for end in range(len(text) + 1) for start in range(end))
