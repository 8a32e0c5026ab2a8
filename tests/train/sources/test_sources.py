"""The lists that come from packages."""

import json
import re
from functools import cache

import pytest

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.core.namelist import Region
from nonesuch.train.sources import geonames
from nonesuch.train.sources.any_list import read_list
from nonesuch.train.sources.built_in import BUILT_IN
from nonesuch.train.sources.derive_regions import regions_table
from nonesuch.train.sources.derive_turkish_names import names_text
from nonesuch.train.sources.geonames import country_languages
from nonesuch.train.sources.real_words import most_name_like
from nonesuch.train.sources.spelling import exonyms
from nonesuch.train.sources.turkish_forms import common_forms
from nonesuch.train.sources.turkish_words import NAMES_FILE
from nonesuch.train.sources.world_words import world_words


@pytest.fixture(scope="module", autouse=True)
def _load_each_file_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(geonames, "_all_cities", cache(geonames._all_cities))
        yield


def regions_of(names, name):
    rows = zip(names.names, names.region_ids, strict=True)
    return {names.regions[region] for other, region in rows if other == name}


def test_germany():
    names = BUILT_IN["germany"].names
    assert len(set(names.names)) > 10_500
    assert len(names.regions) == 16
    assert names.has_place.all()
    assert all(re.fullmatch("[A-ZÄÖÜ][a-zA-ZäöüßÄÖÜ -]*[a-zäöüß]", name) for name in names.names)
    assert regions_of(names, "München") == regions_of(names, "Nürnberg") == {Region("Bayern", "BY")}
    assert regions_of(names, "Dresden") == {Region("Sachsen", "SN")}
    assert {"Greifswald", "Schwedt", "Pempelfort", "Gießen"} <= set(names.names)
    assert {"Munich", "Hamburg-Nord", "Altstadt", "Mitte"}.isdisjoint(names.names)


def test_germany_knows_other_spellings_and_its_large_cities():
    real = BUILT_IN["germany"].real_words
    assert {"Munich", "Hamburg-Nord", "Lichtenhagen", *real.famous} <= set(real.known)
    assert {"Lübeck", "München", "Cologne", "Frankfurt", "Frankfurt am Main"} <= set(real.famous)
    assert "Schwedt" not in real.famous
    assert "obereglfing" in real.avoid
    assert "ODbL" in real.avoid_licence


def test_world():
    names = BUILT_IN["world"].names
    assert len(set(names.names)) > 140_000
    assert Region("Brazil", "BR") in regions_of(names, "São Paulo")
    assert regions_of(names, "Windhoek") == {Region("Namibia", "NA")}
    letters = set("".join(names.names))
    assert len(letters) < 180
    assert {letter for letter in letters if not letter.isalpha()} == set(" '-")


def names_in(country):
    names = BUILT_IN["world"].names
    return names.select(names.region_ids == [r.code for r in names.regions].index(country))


@pytest.fixture(scope="module")
def real():
    """The words for Italy's part of the list, from the larger towns alone: all take a minute."""
    italy = names_in("IT")
    towns = [c for c in geonames.cities(500) if c["population"] > 100_000 or c["name"] == "Vaduz"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(geonames, "cities", lambda *_: towns)
        return world_words(italy)


def test_world_learns_local_names_and_knows_the_english_ones_too(real):
    names = BUILT_IN["world"].names
    local = {"München", "Torino", "Wien", "Praha", "Lisboa", "New York", "Moskva"}
    english = {"Munich", "Turin", "Vienna", "Prague", "Lisbon", "New York City", "Cologne"}
    assert local <= set(names.names)
    assert "Vienna" not in names_in("AT").names
    assert "Turin" not in names_in("IT").names
    assert local | english | {"Vaduz"} <= set(real.famous) <= set(real.known)
    assert "Innsbruck" not in real.famous
    assert {"Bavaria", "Bayern", "Iceland", "Ísland", "Ürümqi", "Nara-shi"} <= set(real.known)


def test_world_avoids_alternate_names_without_calling_them_real(real):
    assert "mailand" in real.avoid
    assert set(real.avoid).isdisjoint(map(fold, real.known))


def test_small_countries_get_their_villages_and_iceland_its_farms():
    assert len(names_in("CZ")) == pytest.approx(2500, abs=20)  # 1,470 have 1,000 people
    assert len(names_in("ID")) == pytest.approx(2500, abs=20)  # 9,300 have 500
    iceland = names_in("IS")
    assert len(iceland) > 1500
    assert {"Reykjavík", "Þórshöfn", "Seyðisfjörður"} <= set(iceland.names)
    assert ((iceland.places > [63, -25]) & (iceland.places < [67, -13])).all()


def test_every_exonym_pairs_two_names_of_one_town():
    towns = [city for city in geonames.cities(1000) if city["countrycode"] in exonyms()]
    for country, table in exonyms().items():
        here = [town for town in towns if town["countrycode"] == country]
        for pair in table.items():
            named = ([t["name"], *t["alternatenames"]] for t in here if t["name"] in pair)
            assert any(set(map(fold, pair)) <= set(map(fold, names)) for names in named), pair


def test_a_country_s_languages_are_base_codes_with_the_main_one_first():
    languages = country_languages()
    assert languages["BE"] == ["nl", "fr", "de"]
    assert languages["CN"][0] == "zh"
    assert languages["AQ"] == []


def test_one_country():
    names, _ = read_list("geonames:poland")
    assert names.language == "pl"
    assert names.sources == [geonames.GEONAMES]
    assert len(names.regions) == 16
    assert regions_of(names, "Kraków") == {Region("Lesser Poland")}
    assert names.has_place.all()
    assert read_list("geonames:PL")[0].names == names.names
    with pytest.raises(NonesuchError, match="Did you mean France"):
        read_list("geonames:Frace")


def test_turkish():
    names = BUILT_IN["turkish"].names
    assert [region.name for region in names.regions] == ["female", "male", "rare"]
    assert regions_of(names, "Ayşe") == {Region("female")}
    assert regions_of(names, "Mehmet") == {Region("male")}
    assert names.names[names.counts.argmax()] in {"Mehmet", "Fatma"}
    assert set("".join(names.names)).isdisjoint("qwxQWXâîû -")
    rare = names.region_ids == 2
    assert set(names.select(rare).names).isdisjoint(names.select(~rare).names)


def test_turkish_knows_more_first_names_and_avoids_everyday_words():
    real = BUILT_IN["turkish"].real_words
    known, avoid = (set(map(fold, words)) for words in (real.known, real.avoid))
    assert set(map(fold, ["Mehmet", "Şırnak", "Bedir", "Naziye", "Rojda"])) <= known
    assert set(map(fold, ["Bir", "Yalan", "Salak", "Şehvet", "Geldi", "Kitabı"])) <= avoid - known


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("kitap", "kitap kitaplar kitabı kitapta kitapçı kitabımız"),
        ("ütü", "ütüler ütüyü ütüde ütüsü ütüm ütüsüz ütüyle"),
        ("gelmek", "gelmek gel gelen geldi gelecek gelir gelmiş"),
        ("okumak", "oku okuyan okur okudum okuyunca"),
    ],
)
def test_turkish_suffixes_follow_their_stem(word, forms):
    assert set(forms.split()) <= set(common_forms(word))


def test_no_word_is_name_like_if_all_are_names_or_in_another_script():
    assert most_name_like(["ALTDORF", "Ж"], ["Altdorf"], 5) == []


def test_the_turkish_names_keep_their_credit():
    credit, *names = NAMES_FILE.read_text("utf-8").splitlines()
    assert names_text("\n".join(["isimler", *names[::-1]])) == NAMES_FILE.read_text("utf-8")
    assert "MIT" in credit


def test_the_table_of_regions_keeps_its_credit():
    admin1 = [{"code": code, "name": name} for code, name in geonames.region_names().items()]
    assert regions_table(json.dumps(admin1[::-1])) == geonames.REGIONS_FILE.read_text("utf-8")
    assert "CC BY 4.0" in regions_table("[]")
