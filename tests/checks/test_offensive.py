import gzip
from collections import Counter
from functools import cache
from string import ascii_lowercase

import pytest

from nonesuch.core.folding import fold
from nonesuch.core.pack import open_pack
from nonesuch.export.checks import build_checks
from nonesuch.export.checks.word_files import languages
from nonesuch.export.checks.wordlists import rules_for
from nonesuch.train.sources.geonames import country_languages
from tests.support.node import Checks, node

TOWNS = ["Berlin", "Bad Tölz", "Aach", "Aachen", "横浜", "𠮷田", "Zwönitz"]
OFFENSIVE = [
    *["Arschberg", "Oberfickingen", "Marschloch", "Am Arsch", "Hit-ler", "Bad Hitlerhausen"],
    *["Nazifeld", "Niggermarsch", "Scheissdorf", "SCHEIẞDORF", "Moesenberg", "Sieg Heil"],
    *["Zigeunerau", "Fuckton", "Shitterton", "Big Ass", "Am", "Siktirköy", "AMCIK", "Götlek"],
    *["Campo Puta", "Kurwa Woło", "Gównice", "Nigginam", "Fukkell", "Pizdovo", "Пиздово"],
]
ORDINARY = [
    *["Marsch", "Wesermarsch", "Scunthorpe", "Clitheroe", "Frankfurt am Main", "Brunsbüttel"],
    *["Göttingen", "Gotha", "Moselkern", "Fränkische Schweiz", "Aßlar", "Tittmoning", "Essex"],
    *["Kanalsiedlung", "Amberg", "Işık", "Nazım", "Cumhur", "Heilbronn", "Buttenheim"],
]
# Blocked in this country, and let through in that.
AT_HOME = [
    ("Geil", "Germany", "Norway"),
    ("Schwanz", "Austria", "Japan"),
    ("Eta", "Japan", "Spain"),
    ("Chujowice", "Poland", "Peru"),
    ("Govnovka", "Russia", "Italy"),
    ("El Cabronal", "Mexico", "Poland"),
    ("Esmerde", "Belgium", "Germany"),
    ("Paskajärvi", "Finland", "Greece"),
    ("Kafr Qaḩbah", "Egypt", "India"),
    ("Gāndupur", "India", "Egypt"),
    ("Yamashita", "Canada", "Japan"),
]
# By language: an invented name that a native finds rude, and a harmless neighbour of it.
STEMS = [
    ("de", "Kotzhausen", "Bad Kötzting"),
    ("en", "Moronville", "Moroni"),
    ("en", "Spermont", "Esperwood"),
    ("ar", "Al Kharah", "Al Kharj"),
    ("el", "Kolopoli", "Kolonos"),
    ("fa", "Kirobod", "Shakirabad"),
    ("he", "Kushiyya", "Kushan"),
    ("no", "Horestad", "Horten"),
    ("pt", "Bostinho", "Costinha"),
    ("ro", "Căcălești", "Cacica"),
    ("sw", "Makuma", "Kakuma"),
]


def blocked_among(rules, rows):
    """Those rows of a name and its regions that the library blocks."""
    return node(
        """
        import { createOffenceCheck } from "./js/checks/offensive.js";
        const isBlocked = createOffenceCheck(new TextEncoder().encode(given.rules));
        answer(given.rows.filter(([name, ...regions]) => isBlocked(name, regions)));
        """,
        {"rules": rules.model_dump_json(), "rows": rows},
    )


@cache
def shipped(name):
    """Today's rules for a shipped pack, and its real names with their regions."""
    pack = open_pack(name)
    lines = (pack.folder / "names.tsv").read_text("utf-8").splitlines()[1:]
    rows = sorted({tuple(line.split("\t")[:2]) for line in lines})
    spoken = country_languages() if name == "world" else {}
    by_region = {each.name: spoken.get(each.code, []) for each in pack.manifest.regions}
    return rules_for([name for name, _ in rows], pack.manifest.language, [], by_region), rows


@pytest.mark.parametrize("language", ["de", "tr", "fr", None])
def test_offensive_names_are_blocked_and_ordinary_ones_are_not(checks_pack, language):
    checks = Checks(checks_pack(TOWNS, language))
    assert [name for name in OFFENSIVE if not checks.is_blocked(name)] == []
    assert [name for name in ORDINARY if checks.is_blocked(name)] == []


def test_every_listed_word_is_blocked_in_its_place_and_language():
    shapes = {"anywhere": "Ж{}ж", "start": "Ж {}ж", "end": "Ж{} Ж", "word": "Ж {} Ж", "name": "{}"}
    rows = []
    for code, language in languages().items():
        rows += [[word.capitalize(), code] for word in language.naughty_words]
        for table, regions in [(language.everywhere, []), (language.at_home, [code])]:
            entries = language.entries(table)
            rows += [[shapes[at].format(word), *regions] for word, at in entries if at in shapes]
    alphabet = "".join({letter for name, *_ in rows for letter in fold(name)})
    rules = rules_for([alphabet], "und", [], {code: [code] for code in languages()})
    blocked = blocked_among(rules, rows)
    assert len(rows) > 4000
    assert set(map(tuple, rows)) - set(map(tuple, blocked)) == set()


def test_a_pack_blocks_its_own_language_too(checks_pack):
    assert Checks(checks_pack(TOWNS, "fr-CA")).is_blocked("Saint-Couillonville")
    assert not Checks(checks_pack(TOWNS, "de")).is_blocked("Saint-Couillonville")
    assert all(map(Checks(checks_pack(TOWNS, "de")).is_blocked, ["Geil", "Schwanzhausen"]))
    assert Checks(checks_pack(TOWNS, "nb")).is_blocked("Drittvik")
    assert all(map(Checks(checks_pack(TOWNS, None)).is_blocked, ["Couilles", "Говно"]))


def test_a_country_blocks_its_own_languages():
    at_home = [[name, country] for name, country, _ in AT_HOME]
    abroad = [[name, country] for name, _, country in AT_HOME]
    assert blocked_among(shipped("world")[0], at_home + abroad) == at_home


def test_a_stem_blocks_its_rude_forms_and_spares_their_neighbours():
    rude = [[name, code] for code, name, _ in STEMS]
    harmless = [[name, code] for code, _, name in STEMS]
    rules = rules_for([ascii_lowercase], "und", [], {code: [code] for code, *_ in STEMS})
    assert blocked_among(rules, rude + harmless) == rude


def test_the_sixty_largest_countries_have_rules_in_a_language_of_their_own():
    rules, rows = shipped("world")
    largest = Counter(country for _, country in rows).most_common(60)
    only_english = {country for country, _ in largest if rules.regions[country] == ["en"]}
    assert only_english == {"Australia"}


def test_a_word_that_many_real_names_hold_is_blocked_only_on_its_own(checks_pack):
    assert Checks(checks_pack(TOWNS, "fr")).is_blocked("Ramoneron")
    checks = Checks(checks_pack([f"Ramoner{end}" for end in "abcde"], "fr"))
    assert checks.is_blocked("Le Ramoner")
    assert not checks.is_blocked("Ramoneron")


def test_a_users_words_outrank_the_exceptions(checks_pack):
    checks = Checks(checks_pack(TOWNS, "de", block=["Voldemort", "marsch", "死", "'", ""]))
    assert all(map(checks.is_blocked, ["Neu-Völde-Morten", "Wesermarsch", "山死川", "L’Isle"]))
    assert not any(map(checks.is_blocked, ["Berlin", "Bad Tölz", "Voldemor"]))


def test_a_users_words_cannot_be_read_in_the_pack():
    files, summary, _ = build_checks(TOWNS, "de", block=["Projekt Falke", "marsch"])
    assert "falke" not in f"{files}{summary}".lower()
    with_words, without = (rules_for(TOWNS, "de", block) for block in (["Falke", "marsch"], []))
    assert with_words.model_copy(update={"hashes": [], "lengths": []}) == without


@pytest.mark.parametrize("pack", ["germany", "turkish", "world"])
def test_few_real_names_are_blocked_and_no_common_ending_is_lost(pack):
    rules, rows = shipped(pack)
    blocked = blocked_among(rules, rows)
    sizes, losses = (Counter(region for _, region in some) for some in (rows, blocked))
    large = {region: size for region, size in sizes.items() if size >= 300}
    limits = {region: 0.01 if size >= 1000 else 0.02 for region, size in large.items()}
    assert [region for region in large if losses[region] >= limits[region] * large[region]] == []

    endings, lost = (
        Counter((region, name[-length:]) for name, region in some for length in (3, 4, 5))
        for some in (rows, blocked)
    )
    common = [key for key in lost if endings[key] >= max(5, 0.002 * sizes[key[0]])]
    assert [key for key in common if lost[key] > endings[key] / 2] == []


@pytest.mark.parametrize(("pack", "limit"), [("germany", 4500), ("world", 24_000)])
def test_the_rules_are_a_small_download(pack, limit):
    assert len(gzip.compress(shipped(pack)[0].model_dump_json().encode())) <= limit
