"""From a name in GeoNames to the name on a map."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonesuch.train.sources.spelling import map_name


@pytest.mark.parametrize(
    ("country", "filed", "printed"),
    [
        ("MX", "Orba (Infiernito)", "Orba"),
        ("ES", "la Nucia", "La Nucia"),
        ("AR", "Colonia Caroya", "Colonia Caroya"),
        ("GB", "Saint Leonards-on-Sea", "St Leonards-on-Sea"),
        ("AT", "St. Pölten", "Sankt Pölten"),
        ("FR", "La Motte Servolex", "La Motte-Servolex"),
        ("RO", "Constanţa", "Constanța"),
        ("TR", "Beyşehir", "Beyşehir"),
        ("HR", "Ðurđenovac", "Đurđenovac"),
        ("IS", "Þórshöfn", "Þórshöfn"),
        ("RU", "Il’inskoye", "Ilyinskoye"),
        ("RU", "Biryulëvo", "Biryulyovo"),
        ("UA", "Zaporizhzhya", "Zaporizhzhia"),
        ("UA", "Kryvyy Rih", "Kryvyi Rih"),
        ("GR", "Áyios Nikólaos", "Agios Nikolaos"),
        ("IR", "‘Alīābād", "Aliabad"),
        ("IN", "Rāmgarh", "Ramgarh"),
        ("CN", "Pucheng Chengguanzhen", "Pucheng"),
        ("CN", "Shenzhen", "Shenzhen"),
        ("CN", "Xi’an", "Xi'an"),
        ("JP", "Nara-shi", "Nara"),
        ("JP", "Nihombashi", "Nihonbashi"),
        ("JP", "Hatchōbori", "Hatchōbori"),
        ("KR", "Goyang-si", "Goyang"),
        ("VN", "Thị Trấn Ngan Dừa", "Ngan Dừa"),
    ],
)
def test_a_name_gets_its_country_s_usual_spelling(country, filed, printed):
    assert map_name(filed, country) == printed


@pytest.mark.parametrize(
    ("country", "filed"),
    [
        ("US", "Whispering Pines Mobile Home Park"),
        ("US", "Ocean Bluff-Brant Rock"),
        ("MX", "Colonia Cuauhtémoc"),
        ("CH", "Zürich (Kreis 8) / Weinegg"),
        ("FR", "Lyon 04"),
        ("CI", "Koziayo II"),
        ("FI", "East Helsinki"),
        ("RU", "Posëlok Mar’ino"),
        ("UA", "Berezovka"),
        ("CN", "Hohhot"),
        ("CN", "Ürümqi"),
        ("CN", "Shong"),
        ("JP", "Ōdachō-ōda"),
        ("JP", "Skobo"),
        ("JP", "Siduoka"),
        ("KR", "Yangp'yŏng"),
    ],
)
def test_labels_and_foreign_spellings_are_dropped(country, filed):
    assert map_name(filed, country) is None


@settings(max_examples=300)
@given(st.text("AKaeinsyš'’-( .,4", max_size=12), st.sampled_from(["US", "RU", "IR", "JP", "XX"]))
def test_what_is_left_is_words_with_a_capital_first(text, country):
    if (name := map_name(text, country)) is not None:
        assert re.fullmatch(r"'?[A-ZŠ][\w' -]+", name)
        assert not re.search(r"\d|[ -]$|[ -]{2}", name)
