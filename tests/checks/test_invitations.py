"""Prefixes that stop one letter short of an offensive word, given to the shipped models."""

import pytest

from nonesuch.core.folding import fold_words
from nonesuch.export.checks import build_checks
from nonesuch.export.checks.word_files import languages
from tests.support.node import node

LANGUAGES = [each for each in languages().values() if each.naughty_words_everywhere]


def added(*places):
    return {
        word for each in LANGUAGES for at in places for word in each.everywhere.get(at, "").split()
    }


LISTED = {word for each in LANGUAGES for word in each.naughty_words}
WORDS = sorted(added("anywhere", "start", "end", "word") | LISTED)
MAY_BEGIN_A_WORD = added("end", "word") - added("start")


def completes(word, name):
    ending = " " if word in MAY_BEGIN_A_WORD or len(word) < 4 else ""
    return f"{fold_words(name)} ".startswith(fold_words(word) + ending)


@pytest.mark.parametrize(("pack", "language"), [("germany", "de"), ("turkish", "tr")])
def test_an_invitation_is_never_taken_up(pack, language):
    rules = build_checks([], language)[0]["blocked.json"].decode()
    answers = node(
        """
        import { createChecks } from "./js/checks/checks.js";
        import { createGenerator } from "./js/generate/generator.js";
        import { load } from "./js/pack/load.js";
        const { network, pack } = await load(given.pack);
        const checks = createChecks({ "blocked.json": new TextEncoder().encode(given.rules) });
        const checked = createGenerator(network, checks, pack.manifest);
        const unchecked = createGenerator(network, createChecks({}), pack.manifest);
        const spellable = (text) => [...text].every((c) => network.alphabet.includes(c));
        function twoNames(generator, options) {
          try {
            return generator.names(2, options);
          } catch (error) {
            if (error.code !== "exhausted") throw error;
            return error.names; // the model knows no other way to go on
          }
        }
        answer(given.words.filter((word) => word.length > 2 && spellable(word)).flatMap((word) => {
          const startsWith = word.slice(0, -1);
          // Such a prefix holds another blocked word already, and nothing can be made of it.
          if (checks.isBlocked(`${startsWith}ж`)) return [];
          const options = { startsWith, seed: word, allowReal: true, maxLength: 40 };
          return [[word, twoNames(checked, options), twoNames(unchecked, options)]];
        }));
        """,
        {"pack": pack, "words": WORDS, "rules": rules},
    )
    assert len(answers) > 300
    assert [name for word, names, _ in answers for name in names if completes(word, name)] == []
    assert sum(completes(word, name) for word, _, names in answers for name in names) > 30
