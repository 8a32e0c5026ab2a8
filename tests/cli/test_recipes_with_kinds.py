"""Recipes with `[kinds]`, and those of the shipped cultures."""

import gzip

import pytest

from nonesuch.cli.recipe_file import read_recipe
from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import Region
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, MANIFEST, SHIPPED, open_pack
from nonesuch.export.checks.word_files import list_codes
from nonesuch.export.notices import NOTICES, write_notices
from nonesuch.export.proofreading import exceptions
from nonesuch.train import loop
from nonesuch.train.sources import everyday, geonames
from nonesuch.train.sources.any_list import scheme_of
from nonesuch.train.sources.schemes import SCHEMES

CULTURES = sorted(path.parent for path in SHIPPED.glob("cultures/*/recipe.toml"))
GFDL = "LICENSE-GFDL-1.2.txt"
INVENTED = {"alien", "dwarven", "elven", "orcish"}
PEOPLE = {"female", "male", "family"}
TOWNS = {"WLS": ["Aberdaron", "Aberporth", "Llandaron", "Llanporth 2"], "ENG": ["Ashby"]}
DEFAULTS = """
check_bytes = 9000
credit = { name = "Our own list", url = "", licence = "CC0-1.0", used_for = "names" }
[models.gru]
start = "scratch"
weights = 2000
epochs = 0.5
teachers = 0
[[cleaning]]
words = 1
"""
RECIPE = """
defaults = "../defaults.toml"
language = "pl"
letters = "a-pr-uwyząćęłńóśźż"
[kinds]
place = ["geonames:GB/Wales"]
female = ["faker:pl_PL/female", "more.txt"]
[person]
female_endings = [["ski", "ska"]]
[[cleaning]]
kinds = "female"
drop = "^Marika$"
without = "foreign.txt"
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    rows = [(region, name) for region, names in TOWNS.items() for name in names]
    cities = [
        {"geonameid": number, "name": name, "alternatenames": [], "countrycode": "GB"}
        | {"admin1code": region, "latitude": 52, "longitude": -4, "population": 20_000 // number}
        for number, (region, name) in enumerate(rows, 1)
    ]
    monkeypatch.setattr(geonames, "_all_cities", lambda _: cities)
    words = {"pl": ["aaa", "marina", "xqx"], "en": ["marola"]}
    monkeypatch.setattr(everyday, "commonest_words", words.get)
    (tmp_path / "defaults.toml").write_text(DEFAULTS, "utf-8")
    folder = tmp_path / "culture"
    folder.mkdir()
    (folder / "recipe.toml").write_text(RECIPE, "utf-8")
    (folder / "more.txt").write_text("Żywia\nZywia\nVera\nAnna Maria\nKarola\nMarika\n", "utf-8")
    (folder / "foreign.txt").write_text("Nicole\nSandra\n", "utf-8")
    return folder


def test_each_kind_is_gathered_and_cleaned(nonesuch, folder, capsys):
    assert nonesuch("recipe", folder, "--names") is None
    rows = dict(line.split("\t") for line in capsys.readouterr().out.splitlines())
    assert [name for name in rows if rows[name] == "place"] == TOWNS["WLS"][:3]
    assert rows["Żywia"] == rows["Kamila"] == "female"
    assert rows.keys().isdisjoint({"Zywia", "Vera", "Anna Maria", "Marika"})
    assert not (folder / MANIFEST).exists()


def test_a_name_in_without_is_neither_learned_nor_invented(folder):
    recipe = read_recipe(folder)
    kinds = recipe.kinds_in(folder)
    assert "Sandra" in kinds.read(recipe.kinds["female"])[0]
    assert "Sandra" not in kinds.names.names
    assert "sandra" in recipe.about(folder, kinds).known


def test_what_is_beyond_the_list_is_not_invented(folder):
    recipe = read_recipe(folder)
    about = recipe.about(folder, recipe.kinds_in(folder))
    assert about.famous == ["Aberdaron"]
    assert "marika" in about.known
    assert set(about.avoid[:2]) == {"marina", "marola"}
    assert about.avoid[2:] == ["aaa"]  # and not the word with letters that no name has


def test_the_pack_has_its_kinds_its_credit_and_its_size(nonesuch, folder):
    assert nonesuch("recipe", folder) is None
    pack = open_pack(folder)
    assert [part.kind for part in pack.manifest.regions] == ["female", "place"]
    assert pack.manifest.person.female_endings == [("ski", "ska")]
    sizes = [len(gzip.compress(pack.read(name))) for name in (KNOWN, BLOCKED, AVOID)]
    assert sum(sizes) + len(gzip.compress((folder / MANIFEST).read_bytes())) <= 9000
    notices = (folder / NOTICES).read_text("utf-8")
    for credit in ("Daniele Faraglia", "Permission is hereby", "GeoNames", "Our own", "by-sa/4.0"):
        assert credit in notices
    (folder / NOTICES).write_text("mine")
    write_notices(folder, pack.manifest)
    assert (folder / NOTICES).read_text() == "mine"


def test_words_to_avoid_are_cut_to_the_room_that_is_left(folder):
    def avoided(most):
        recipe = read_recipe(folder).model_copy(update={"check_bytes": most})
        return recipe.about(folder, recipe.kinds_in(folder)).avoid

    with pytest.raises(NonesuchError, match="the names alone take") as refusal:
        avoided(100)
    taken = int(str(refusal.value).split()[4].replace(",", ""))
    assert avoided(taken + 1) == avoided(None)[:1] != avoided(None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("^Marika$", "(", "cleaning.1.drop"),
        ("^Marika$", ".", "no names of the kind female"),
        ("GB/Wales", "GB/Wails", "Wales"),
        ("more.txt", "less.txt", "less.txt"),
        ("foreign.txt", "absent.txt", "absent.txt"),
        ("../defaults", "../faults", "faults.toml"),
        ("[kinds]", 'list = "more.txt"\n[kinds]', "either a `list`"),
        ("[person]", '[person]\nreal = ["male", "family"]', "a person would be real"),
        ("[person]", "[proofreading.femal]\nlimit = 1\n[person]", "Nearest: female"),
    ],
)
def test_a_faulty_recipe_gets_a_clear_error(nonesuch, folder, monkeypatch, old, new, message):
    monkeypatch.setattr(loop.Run, "learn", lambda *_: pytest.fail("Training has started."))
    (folder / "recipe.toml").write_text(RECIPE.replace(old, new), "utf-8")
    assert message in nonesuch("recipe", folder)


@pytest.mark.parametrize(
    ("label", "reached"),
    [("Bayern/river", [0]), ("Bayern", [0, 1]), ("BY", [0, 1]), ("place", [1, 2]), ("male", [])],
)
def test_a_proofreading_table_holds_for_its_region_or_kind(label, reached):
    parts = [Region(f"Bayern/{kind}", "BY", kind) for kind in ("river", "place")]
    settings = exceptions({label: {"stress": 1}}, [*parts, Region("place", kind="place")])
    assert [index for index, own in enumerate(settings) if own and own.stress == 1] == reached


def test_the_shipped_recipes_are_complete():
    assert len(CULTURES) >= 34
    for folder in CULTURES:
        recipe = read_recipe(folder)
        assert "place" in recipe.kinds, folder
        assert recipe.title.keys() == {"en", "de", "fr", "es", "pt", "tr"}, folder
        if language := recipe.reading.language:
            assert list_codes([language]), f"{folder} has no rude words"
        rivals = [[*rule.unlike, *filter(None, [rule.without])] for rule in recipe.cleaning]
        turned_down = filter(None, [recipe.turned_down])
        lists = [
            where
            for each in (*recipe.kinds.values(), *rivals, recipe.everyday, turned_down)
            for where in each
        ]
        files = {(folder / where).resolve() for where in lists if not scheme_of(where)[0]}
        assert all(file.is_file() for file in files), folder
        unused = {file.resolve() for file in folder.glob("*.txt")} - files
        assert {file.name for file in unused} <= {KNOWN, NOTICES, GFDL}, folder


def test_most_real_cultures_have_people_and_all_learn_from_packages_alone():
    real = [read_recipe(folder).kinds for folder in CULTURES if folder.name not in INVENTED]
    assert sum(kinds.keys() >= PEOPLE for kinds in real) >= 20
    lists = [where for kinds in real for each in kinds.values() for where in each]
    assert [where for where in lists if not scheme_of(where)[0]] == []


@pytest.mark.parametrize("folder", CULTURES, ids=lambda folder: folder.name)
def test_a_culture_is_under_the_licence_that_its_lists_pass_on(folder):
    recipe = read_recipe(folder)
    schemes = {scheme_of(where)[0] for each in recipe.kinds.values() for where in each}
    licences = {SCHEMES[scheme].source.licence for scheme in schemes & SCHEMES.keys()}
    passed_on = {each for each in licences if each.startswith(("GFDL", "ODbL"))}
    assert {recipe.licence} == (passed_on or {"CC-BY-4.0"})
    assert (folder / GFDL).is_file() == recipe.licence.startswith("GFDL")
