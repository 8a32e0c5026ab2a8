"""Lists that are named as `SCHEME:PART`, and their romanisation."""

import pytest

from nonesuch.core.errors import NonesuchError
from nonesuch.train.sources import derived_lists
from nonesuch.train.sources.any_list import read_list
from nonesuch.train.sources.derive_lists import READERS
from nonesuch.train.sources.romanising import romanised


@pytest.mark.parametrize(
    ("where", "has", "lacks", "licence"),
    [
        ("mimesis:pl/female", "Natalia", "Gabriel", "MIT"),
        ("Mimesis:PL/family", "Karwowski", "Janicka", "MIT"),
        ("faker:cs_CZ/family", "Sýkora", "Hrušková", "MIT"),
        ("faker:pl_PL/family", "Malinowski", "Malinowska", "MIT"),
        ("nam_dict:Arabia/Persia/male", "Mahmoud", "Sergey", "GFDL-1.2-or-later"),
        ("nam_dict:China/male", "Baowen", "Bao+Wen", "GFDL-1.2-or-later"),
        ("iceaddr:mountain", "Sauðafell", "Hornsá", "CC-BY-4.0"),
        ("faker-js:it/male", "Osvaldo", "Morena", "MIT"),
        ("indian-names:family", "Gokhale", "352", "BSD-3-Clause"),
    ],
)
def test_a_scheme_gives_one_list_with_its_credit(where, has, lacks, licence):
    names, _ = read_list(where)
    assert has in names.names
    assert lacks not in names.names
    assert [source.licence for source in names.sources] == [licence]


@pytest.mark.parametrize(
    ("where", "hint"),
    [
        ("faker:pl_LP/male", "pl_PL"),
        ("mimesis:pl", "family, female, male, place"),
        ("mimesis:../pl/male", "no locale"),
        ("iceaddr:lake", "mountain, place, river"),
    ],
)
def test_a_wrong_part_gets_a_hint(where, hint):
    with pytest.raises(NonesuchError, match=hint):
        read_list(where)


@pytest.mark.parametrize("scheme", READERS)
def test_a_derived_file_has_the_credit_that_packs_give(scheme):
    text = (derived_lists.FOLDER / f"{scheme}.txt").read_text("utf-8")
    assert text == derived_lists.as_text(scheme, derived_lists.read(scheme))


@pytest.mark.parametrize(
    ("language", "own", "latin"),
    [
        ("ru-Latn", "Евгений", "Yevgeniy"),
        ("ru-Latn", "Наталья", "Natalya"),
        ("ru-Latn", "Фёдор", "Fyodor"),
        ("el-Latn", "Ευθύμιος", "Efthymios"),
        ("zh-Latn", "西安", "Xi'an"),
        ("zh-Latn", "建国", "Jianguo"),
        ("ru-Latn", "Moskva", "Moskva"),
        ("ru", "Москва", "Москва"),
    ],
)
def test_romanising(language, own, latin):
    assert romanised(own, language) == latin
