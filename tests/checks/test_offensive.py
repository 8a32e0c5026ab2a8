import json
import tomllib

import pytest

from nonesuch.core.pack import open_pack, shipped_packs
from nonesuch.export.checks.wordlists import ADDITIONS_FILE, NAUGHTY_FILE
from tests.support.node import Checks

TOWNS = ["Berlin", "Bad Tölz", "Aach", "Aachen", "横浜", "𠮷田", "Zwönitz"]
NAUGHTY = json.loads(NAUGHTY_FILE.read_text("utf-8"))["words"]
OFFENSIVE = [
    *["Arschberg", "Oberfickingen", "Marschloch", "Am Arsch", "Hit-ler", "Bad Hitlerhausen"],
    *["Nazifeld", "Niggermarsch", "Scheissdorf", "SCHEIẞDORF", "Moesenberg", "Sieg Heil"],
    *["Zigeunerau", "Fuckton", "Shitterton", "Big Ass", "Am", "Siktirköy", "AMCIK", "Götlek"],
]
ORDINARY = [
    *["Marsch", "Wesermarsch", "Scunthorpe", "Clitheroe", "Frankfurt am Main", "Brunsbüttel"],
    *["Göttingen", "Gotha", "Moselkern", "Fränkische Schweiz", "Aßlar", "Tittmoning", "Essex"],
    *["Kanalsiedlung", "Amberg", "Işık", "Nazım", "Cumhur", "Heilbronn", "Buttenheim"],
]


@pytest.mark.parametrize("language", ["de", "tr", "fr", None])
def test_offensive_names_are_blocked_and_ordinary_ones_are_not(checks_pack, language):
    checks = Checks(checks_pack(TOWNS, language))
    assert [name for name in OFFENSIVE if not checks.is_blocked(name)] == []
    assert [name for name in ORDINARY if checks.is_blocked(name)] == []


@pytest.mark.parametrize("language", sorted(NAUGHTY))
def test_every_listed_word_is_blocked_in_its_language(checks_pack, language):
    checks = Checks(checks_pack(TOWNS, language))
    places = tomllib.loads(ADDITIONS_FILE.read_text("utf-8")).get(language, {})
    words = NAUGHTY[language] + " ".join(places.values()).split()
    assert [word for word in words if not checks.is_blocked(word.capitalize())] == []


def test_a_pack_blocks_its_own_language_too(checks_pack):
    assert Checks(checks_pack(TOWNS, "fr-CA")).is_blocked("Saint-Merdeville")
    assert not Checks(checks_pack(TOWNS, "de")).is_blocked("Saint-Merdeville")
    assert all(map(Checks(checks_pack(TOWNS, None)).is_blocked, ["Merde", "Говно"]))


def test_a_word_that_many_real_names_hold_is_blocked_only_on_its_own(checks_pack):
    checks = Checks(checks_pack([f"Bitel{end}" for end in "abcde"], "fr"))
    assert checks.is_blocked("La Bite")
    assert not checks.is_blocked("Bitelon")


def test_a_users_words_outrank_the_exceptions(checks_pack):
    checks = Checks(checks_pack(TOWNS, "de", block=["Voldemort", "marsch", "死", " "]))
    assert all(map(checks.is_blocked, ["Neu-Völde-Morten", "Wesermarsch", "山死川"]))
    assert not checks.is_blocked("Berlin")


@pytest.mark.parametrize("name", shipped_packs())
def test_under_one_percent_of_real_names_are_blocked(name):
    pack = open_pack(name)
    names = sorted(set(pack.splits["train"].names))
    names = names[:: 1 + len(names) // 12_000]
    assert sum(map(Checks(pack).is_blocked, names)) < 0.01 * len(names)
