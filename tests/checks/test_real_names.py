import gzip
import random
import string

from nonesuch.core.pack import open_pack
from nonesuch.export.checks import build_checks
from nonesuch.train.sources.derive_german_stops import most_name_like, places_in
from nonesuch.train.sources.german_stops import german_words_to_avoid
from tests.support.node import Checks

TOWNS = ["Berlin", "Bad Tölz", "Aach", "Aachen", "横浜", "𠮷田", "Zwönitz"]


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
