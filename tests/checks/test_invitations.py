"""Prefixes that stop one letter short of an offensive word, given to the shipped models."""

import json
import tomllib

import pytest

from nonesuch.core.folding import fold_words
from nonesuch.export.checks.wordlists import ADDITIONS_FILE, ALWAYS, NAUGHTY_FILE
from tests.support.node import node

NAUGHTY = json.loads(NAUGHTY_FILE.read_text("utf-8"))["words"]
ADDITIONS = tomllib.loads(ADDITIONS_FILE.read_text("utf-8"))


def added(*places):
    return {
        word for code in ALWAYS for at in places for word in ADDITIONS[code].get(at, "").split()
    }


WORDS = sorted(added("anywhere", "start", "end", "word").union(*map(NAUGHTY.get, ALWAYS)))
MAY_BEGIN_A_WORD = added("end", "word") - added("start")


def completes(word, name):
    ending = " " if word in MAY_BEGIN_A_WORD or len(word) < 4 else ""
    return f"{fold_words(name)} ".startswith(fold_words(word) + ending)


@pytest.mark.parametrize("pack", ["germany", "turkish"])
def test_an_invitation_is_never_taken_up(pack):
    answers = node(
        """
        import { createChecks } from "./js/checks/checks.js";
        import { createGenerator } from "./js/generate/generator.js";
        import { load } from "./js/pack/load.js";
        const checked = await load(given.pack);
        const unchecked = createGenerator(checked.network, createChecks({}), checked.pack.manifest);
        const spellable = (text) => [...text].every((c) => checked.network.alphabet.includes(c));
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
          if (checked.checks.isBlocked(`${startsWith}ж`)) return [];
          const options = { startsWith, seed: word, allowReal: true, maxLength: 40 };
          return [[word, twoNames(checked, options), twoNames(unchecked, options)]];
        }));
        """,
        {"pack": pack, "words": WORDS},
    )
    assert len(answers) > 300
    assert [name for word, names, _ in answers for name in names if completes(word, name)] == []
    assert sum(completes(word, name) for word, _, names in answers for name in names) > 30
