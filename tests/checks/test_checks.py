import gzip
import json
import random
import string
import tomllib

import pytest

from nonesuch.core.pack import open_pack, shipped_packs
from nonesuch.export.checks import build_checks
from nonesuch.export.checks.wordlists import ADDITIONS_FILE, NAUGHTY_FILE
from nonesuch.train.sources.derive_german_stops import most_name_like, places_in
from nonesuch.train.sources.german_stops import german_words_to_avoid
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


def random_words(count, seed):
    chance = random.Random(seed)
    letters = string.ascii_lowercase
    return ["".join(chance.choices(letters, k=chance.randint(6, 10))) for _ in range(count)]


def test_known_names_are_found_in_any_spelling(checks_pack):
    checks = Checks(checks_pack(TOWNS, "de", known=["München"]))
    for name in [*TOWNS, "bad-tolz", "MUNCHEN"]:
        assert checks.is_known(name)
        assert checks.may_be_real(name)
    for name in ["", "-", "Aac", "Aache", "Berlinn", "横"]:
        assert not checks.is_known(name)


def test_wider_words_are_avoided_but_never_called_real(checks_pack):
    wider, others = random_words(5000, 0), random_words(5000, 1)
    checks = Checks(checks_pack(TOWNS, "de", avoid=wider))
    assert all(map(checks.may_be_real, wider))
    assert 0.01 < sum(map(checks.may_be_real, others)) / len(others) < 0.03
    assert not any(map(checks.is_known, wider + others))


def test_the_filter_carries_its_own_licence():
    files, summary, _ = build_checks(TOWNS, "de", avoid=["Einöd"], avoid_licence="ODbL-1.0")
    assert files["avoid.bloom"].startswith(b"Bloom filter. Licence: ODbL-1.0\n")
    assert summary["avoid"] == {"words": 1, "licence": "ODbL-1.0"}
    assert "avoid.bloom" not in build_checks(TOWNS, "de")[0]


def test_the_order_of_the_names_changes_no_byte():
    wider = random_words(100, 0)
    assert build_checks(TOWNS, "fr", (), wider) == build_checks(TOWNS[::-1], "fr", (), wider[::-1])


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


def test_the_german_checks_are_small_enough_for_a_first_visit():
    pack = open_pack("germany")
    files = ["known.txt", "avoid.bloom", "blocked.json"]
    assert sum(len(gzip.compress(pack.read(name))) for name in files) <= 125_000


def test_places_are_found_in_the_names_of_stops():
    assert {"Groß Ilde", "Bockenem"} <= set(places_in("Groß Ilde Abzw., Bockenem"))
    assert "Abzw" not in set(places_in("Groß Ilde Abzw., Bockenem"))
    assert "Eglingen" in set(places_in("Eglinger Str., Ulm"))
    names = ["Altdorf", "Neudorf", "Neuhof"]
    assert most_name_like(["Althof", "Ffhdt", "Neuhof", "Ж"], names, 1) == ["althof"]
    assert "obereglfing" in german_words_to_avoid()
