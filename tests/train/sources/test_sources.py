"""The lists that come from packages."""

import json
import re
from functools import cache

import pytest

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import Region
from nonesuch.train import sources
from nonesuch.train.sources import geonames
from nonesuch.train.sources.any_list import read_list
from nonesuch.train.sources.derive_regions import regions_table


@pytest.fixture(scope="module", autouse=True)
def _load_each_file_once():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(geonames, "cities", cache(geonames.cities))
        yield


def regions_of(names, name):
    rows = zip(names.names, names.region_ids, strict=True)
    return {names.regions[region] for other, region in rows if other == name}


def test_germany():
    names = sources.germany()
    assert len(set(names.names)) > 10_500
    assert len(names.regions) == 16
    assert names.has_place.all()
    assert all(re.fullmatch("[A-ZÄÖÜ][a-zA-ZäöüßÄÖÜ -]*[a-zäöüß]", name) for name in names.names)
    assert regions_of(names, "München") == regions_of(names, "Nürnberg") == {Region("Bayern", "BY")}
    assert regions_of(names, "Dresden") == {Region("Sachsen", "SN")}
    assert {"Greifswald", "Schwedt", "Pempelfort", "Gießen"} <= set(names.names)
    assert {"Munich", "Hamburg-Nord", "Altstadt", "Mitte"}.isdisjoint(names.names)
    assert {"Munich", "Hamburg-Nord", "Lichtenhagen"} <= set(sources.germany_known())


def test_world():
    names = sources.world()
    assert len(set(names.names)) > 140_000
    assert Region("Brazil", "BR") in regions_of(names, "São Paulo")
    assert regions_of(names, "Windhoek") == {Region("Namibia", "NA")}
    letters = set("".join(names.names))
    assert len(letters) < 180
    assert {letter for letter in letters if not letter.isalpha()} == set(" '-")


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
    names = sources.turkish()
    assert [region.name for region in names.regions] == ["female", "male", "rare"]
    assert regions_of(names, "Ayşe") == {Region("female")}
    assert regions_of(names, "Mehmet") == {Region("male")}
    assert names.names[names.counts.argmax()] in {"Mehmet", "Fatma"}
    assert set("".join(names.names)).isdisjoint("qwxQWXâîû -")
    rare = names.region_ids == 2
    assert set(names.select(rare).names).isdisjoint(names.select(~rare).names)
    assert {"Mehmet", "Ayşe", "Şırnak"} <= set(sources.turkish_known())


def test_the_table_of_regions_keeps_its_credit():
    admin1 = [{"code": code, "name": name} for code, name in geonames.region_names().items()]
    assert regions_table(json.dumps(admin1[::-1])) == geonames.REGIONS_FILE.read_text("utf-8")
    assert "CC BY 4.0" in regions_table("[]")
