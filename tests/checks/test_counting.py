import math
import random

import numpy as np
import pytest

from nonesuch.core.errors import NonesuchError
from nonesuch.train.models.counting import CountingModel, best_counting_model
from tests.support.node import node

SYLLABLES = ["ber", "gen", "ö", "hau", "sen", "a", "𠮷", " ", "dorf", "in"]
ALPHABET = ["", *sorted(set("".join(SYLLABLES))), "Ж"]


def invent(count, seed):
    chance = random.Random(seed)
    return ["".join(chance.choices(SYLLABLES, k=chance.randint(1, 5))) for _ in range(count)]


def test_a_bigram_worked_by_hand():
    model = CountingModel(["ab", "b"], ["", "a", "b"], order=2)
    # Letters follow 1 (the end, a) or 2 (b) different symbols, and lose 3/7 or 19/14 of a count.
    left = (3 / 7 + 3 / 7 + 19 / 14) / 4
    alone = np.array([1 - 3 / 7, 1 - 3 / 7, 2 - 19 / 14]) / 4 + left / 3
    # After the start mark come a and b, once each; a pair seen once loses 1/2.
    assert model.probabilities("") == pytest.approx(np.array([0, 0.5, 0.5]) / 2 + alone / 2)


@pytest.mark.parametrize("count", [1, 20, 500])
@pytest.mark.parametrize("order", [1, 2, 4, 10])
def test_every_letter_has_a_chance_and_the_chances_sum_to_one(count, order):
    model = CountingModel(invent(count, 0), ALPHABET, order)
    for prefix in ["", "Ж", "berЖ", *invent(5, 1)]:
        chances = model.probabilities(prefix)
        assert chances.min() > 0
        assert chances.sum() == pytest.approx(1)


def test_loss_is_the_mean_over_letters_and_end_marks():
    model, names = CountingModel(invent(100, 0), ALPHABET, 4), [*invent(10, 1), "Ж", ""]
    nats = [
        -math.log(model.probabilities(name[:at])[ALPHABET.index(name[at : at + 1])])
        for name in names
        for at in range(len(name) + 1)
    ]
    assert model.loss(names) == pytest.approx(np.mean(nats))


def test_the_best_order_is_chosen_on_the_validation_names():
    train, validation = invent(300, 0), invent(100, 1)
    losses = [CountingModel(train, ALPHABET, order).loss(validation) for order in range(1, 11)]
    best = best_counting_model(train, validation, ALPHABET)
    assert best.order == np.argmin(losses) + 1 > 2
    assert best.loss(validation) == pytest.approx(min(losses))


def test_bad_input_is_named():
    with pytest.raises(NonesuchError, match="no 'x'"):
        CountingModel(["ax"], ["", "a"], 2)
    with pytest.raises(NonesuchError, match="needs a name"):
        CountingModel([], ["", "a"], 2)
    with pytest.raises(NonesuchError, match="validation"):
        best_counting_model(["a"], [], ["", "a"])


def test_javascript_gives_the_same_chances():
    cases = [(invent(count, count), order) for count in (1, 20, 500) for order in (1, 2, 3, 5, 10)]
    prefixes = [name[:at] for name in [*invent(15, 1), "berЖgen"] for at in range(len(name) + 1)]
    answers = node(
        """
        import { createCounting } from "./js/model/counting.js";
        const { cases, alphabet, prefixes } = given;
        answer(cases.map(([names, order]) => {
          const { chances } = createCounting(names, alphabet, order);
          return prefixes.map((prefix) => {
            const letters = [...prefix].map((letter) => alphabet.indexOf(letter));
            const out = new Float64Array(alphabet.length);
            chances(letters, letters.length, out);
            return [...out];
          });
        }));
        """,
        {"cases": cases, "alphabet": ALPHABET, "prefixes": prefixes},
    )
    for (names, order), chances in zip(cases, answers, strict=True):
        model = CountingModel(names, ALPHABET, order)
        expected = [model.probabilities(prefix) for prefix in prefixes]
        np.testing.assert_allclose(chances, expected, rtol=1e-12)
