import random
import unicodedata

import pytest

from nonesuch.core.folding import fold, fold_words
from tests.support.node import node

SAME = [
    ["Bad Tölz", "bad-tolz", "BADTÖLZ", "Bad\u00a0To\u0308lz", " Bad – Tölz "],
    ["Gießen", "GIESSEN", "GIEẞEN", "Gie\u00adßen"],
    ["Işık", "IŞIK", "ışık", "isik", "İşik"],
    ["Łódź", "Lodz"],
    ["Þórshöfn", "Thorshofn"],
    ["L'Aquila", "L’Aquila", "Laquila"],
    ["Σπάρτης", "ΣΠΑΡΤΗΣ", "σπαρτησ"],
    ["Орёл", "ОРЕЛ"],
    ["ガス", "ｶﾞｽ", "カ\u3099ス"],
]
DIFFERENT = [("かき", "がき"), ("ハン", "パン"), ("কাল", "কুল"), ("काम", "कम"), ("강", "가")]


@pytest.mark.parametrize("spellings", SAME, ids=lambda spellings: spellings[0])
def test_spellings_of_one_name_share_a_key(spellings):
    assert len({fold(spelling) for spelling in spellings}) == 1


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_marks_that_spell_a_name_are_kept(one, other):
    assert (fold(one), fold(other)) == (one, other)


def test_words_stay_apart():
    assert fold_words("Frankfurt (Oder)/Süd") == "frankfurt oder sud"


def test_javascript_folds_alike():
    assigned = [
        chr(code)
        for code in [*range(0xD800), *range(0xF900, 0x11000), 0x1D400, 0x1F595, 0x20BB7]
        if unicodedata.category(chr(code)) != "Cn"
    ]
    chance = random.Random(0)
    mixed = ["".join(chance.choices(assigned[:1500], k=6)) for _ in range(3000)]
    texts = [*assigned, *mixed, *(spelling for group in SAME for spelling in group)]
    answers = node(
        'import { foldWords } from "./js/core/fold.js"; answer(given.map(foldWords));',
        texts,
    )
    assert [t for t, folded in zip(texts, answers, strict=True) if folded != fold_words(t)] == []
