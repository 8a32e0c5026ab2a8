"""A list with kinds, trained as a culture is, and used through each of Python's doors."""

import csv
import json

import pytest
from faker import Faker

from nonesuch import load
from nonesuch.core import locations
from nonesuch.core import pack as pack_module
from nonesuch.core.namelist import Region
from nonesuch.core.pack import open_pack
from nonesuch.export.aliases import aliases, elsewhere
from nonesuch.faker import Provider
from nonesuch.train.evaluate import grader
from nonesuch.train.models.counting import CountingModel
from nonesuch.train.schedule import tuning_schedule
from tests.support.made_up import made_up_rows
from tests.support.node import node

KINDS = {"place": "büttel", "female": "ia", "male": "ek", "family": "ski"}


@pytest.fixture(scope="module")
def shipped(nonesuch, tmp_path_factory):
    """In place of the shipped packs, one culture."""
    packs = tmp_path_factory.mktemp("packs")
    folder = packs / "cultures/toy"
    folder.mkdir(parents=True)
    rows = [
        f"{name[:4]}{ending},{kind}\n"
        for seed, (kind, ending) in enumerate(KINDS.items())
        for name, *_ in made_up_rows(120, seed)
    ]
    (packs / "list.csv").write_text("".join(["name,kind\n", *rows]), "utf-8")
    (folder / "recipe.toml").write_text("""
        list = "../../list.csv"
        [models.gru]
        start = "world"
        weights = 6000
        teachers = 1
        epochs = 25
    """)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("nonesuch.train.stages.small_student.tuning_schedule", brief_tuning)
        patch.setattr(grader, "MOST_RIVALS", 20)
        assert nonesuch("recipe", folder) is None
        manifest = json.loads((folder / "manifest.json").read_bytes())
        manifest["person"] = {"female_endings": [["ski", "ska"]]}
        (folder / "manifest.json").write_text(json.dumps(manifest))
        for module in (locations, pack_module):
            patch.setattr(module, "SHIPPED", packs)
        yield folder


def brief_tuning(symbols, large):
    return tuning_schedule(symbols, epochs=4, large=large)


def test_world_teaches_a_small_model_whose_kinds_stay_apart(shipped):
    pack, toy = open_pack("cultures/toy"), load("cultures/toy")
    assert pack.manifest.models["gru"].weights <= 6000
    assert pack.read_json("gru.training.json")["teachers"] == 1
    assert (sorted(toy.kinds), toy.regions) == (sorted(KINDS), [])
    for part in pack.manifest.regions:
        assert (part.borrows, part.lengths) == ([], (4 + len(KINDS[part.kind]),) * 2)
        assert all(
            name.endswith(KINDS[part.kind]) for name in toy.names(20, kind=part.kind, seed=1)
        )


def test_counting_is_told_the_kind_too_and_the_card_shows_each(shipped):
    pack = open_pack(shipped)
    baselines, sides = pack.read_json("results.json")["baselines"], pack.splits
    alphabet = ["", *sorted({letter for side in sides.values() for letter in "".join(side.names)})]
    mixed = CountingModel(sides["train"].names, alphabet, baselines["order"])
    assert baselines["kneser_ney"] < mixed.loss(sides["test"].names) - 0.05
    card = (shipped / "README.md").read_text("utf-8")
    assert all(f"| {kind} | " in card for kind in KINDS) and "pack.person();" in card


def test_people_are_the_same_in_node_python_and_the_command(shipped, nonesuch, capsys):
    people = load("cultures/toy").people(5, gender="female", seed=3, ascii=True, max_words=1)
    assert all(person.family.endswith("ska") for person in people)
    code = """import { load } from "./js/index.js";
        answer((await load(given)).people(5, { gender: "female", seed: 3, ascii: true }));"""
    assert node(code, str(shipped)) == [person._asdict() for person in people]
    flags = "--gender", "female", "--seed", 3, "--ascii", "-n", 5
    assert nonesuch("sample", "cultures/toy", *flags) is None
    assert capsys.readouterr().out.splitlines() == [person.full for person in people]
    assert "one of" in nonesuch("sample", "cultures/toy", "--kind", "river")
    assert nonesuch("cultures") is None
    assert sorted(capsys.readouterr().out.split()) == sorted(["cultures/toy", *KINDS, "person"])


def test_faker_seeds_a_person(shipped):
    fake = Faker()
    fake.add_provider(Provider)

    def draw(seed):
        fake.seed_instance(seed)
        return fake.invented_person(shipped), fake.invented_name(shipped, kind="male")

    assert draw(1) == draw(1) != draw(2)


def test_stock_writes_distinct_names_by_culture_and_kind(shipped, nonesuch, tmp_path, capsys):
    tree, table = tmp_path / "names.json", tmp_path / "names.csv"
    for out in (tree, table):
        assert nonesuch("stock", "--out", out, "-n", 8, "--seed", 1) is None
    lists = json.loads(tree.read_bytes())["toy"]
    assert {kind: len(set(names)) for kind, names in lists.items()} == dict.fromkeys(
        [*KINDS, "woman", "man"], 8
    )
    rows = [["toy", kind, name] for kind, names in lists.items() for name in names]
    assert list(csv.reader(table.read_text("utf-8").splitlines()))[1:] == rows

    assert "--replace" in nonesuch("stock", "--out", tree)
    assert ".json or .csv" in nonesuch("stock", "--out", tmp_path / "names.txt")
    assert "nothing was written" in nonesuch("stock", "--out", tree, "--replace", "--kind", "lake")
    assert json.loads(tree.read_bytes())["toy"] == lists
    few = "--kind", "male", "--min-distance", 7, "--seed", 1
    assert nonesuch("stock", "--out", tree, "--replace", *few) is None
    assert "toy, male: Found only 1 of 200" in capsys.readouterr().err


def test_regions_get_the_names_that_people_type(shipped):
    countries = [Region("United Kingdom", "GB"), Region("United States", "US")]
    states = [Region("Baden-Württemberg", "BW"), Region("Bayern/river", "BY", "river")]
    britain, america = aliases(countries)
    assert "UK" in britain and "USA" in america
    assert aliases(states) == [["Baden-Wuerttemberg"], ["Bavaria"]]  # not Botswana and Belarus
    assert (elsewhere(countries), elsewhere(states)) == ({"toy": "cultures/toy"}, {})
