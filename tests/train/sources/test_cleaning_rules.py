"""A recipe's `[[cleaning]]`."""

from nonesuch.train.sources.any_list import read_list
from nonesuch.train.sources.cleaning import Cleaning, one_spelling_each

FINNISH = read_list("faker:fi_FI/family")[0].names
ENGLISH = read_list("faker:en_US/family")[0].names
STRAYS = ["Wright", "Thompson", "Brooks"]


def test_a_later_rule_for_the_kind_holds():
    rules = [Cleaning(words=1, most=9), Cleaning(kinds="place river", words=2)]
    assert Cleaning.of("place", rules).allows("Bad Tölz")
    assert Cleaning.of("place", rules).most == 9
    assert not Cleaning.of("male", rules).allows("Hans-Peter")


def test_respelling_keeping_and_dropping():
    rules = Cleaning(respell=[("^Mac", "Mc")], keep="^Mc", drop="ie$")
    names = map(rules.respelled, ["MacRae", "MacFie", "Munro"])
    assert list(filter(rules.allows, names)) == ["McRae"]


def test_another_language_s_names_go_unless_they_are_trusted():
    kept = set(Cleaning().chosen(FINNISH + STRAYS, {"Brooks"}, [ENGLISH]))
    assert kept & set(STRAYS) == {"Brooks"}
    assert len(kept) > 0.9 * len(FINNISH)
    assert set(STRAYS) <= set(Cleaning().chosen(FINNISH + STRAYS, (), []))


def test_the_least_typical_go():
    kept = Cleaning(typical=0.9).chosen(FINNISH + STRAYS, (), [])
    assert set(kept).isdisjoint(STRAYS)
    assert 0.89 < len(kept) / len(FINNISH + STRAYS) < 0.91


def test_a_sample_has_the_trusted_names_whatever_the_order():
    kept = Cleaning(most=20).chosen(FINNISH + STRAYS, STRAYS, [])
    assert len(kept) == 20
    assert set(STRAYS) <= set(kept)
    assert Cleaning(most=20).chosen(STRAYS + FINNISH[::-1], STRAYS, []) == kept


def test_a_name_typed_without_its_accents_goes():
    assert one_spelling_each(["Jose", "José", "Ana", "ANA"]) == ["Ana", "José"]
