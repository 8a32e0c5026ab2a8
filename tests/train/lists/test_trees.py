"""Finding the names in JSON and YAML."""

import json
import re
import time

import pytest
import yaml

from nonesuch.core.errors import NonesuchError

A, B, C, D = NAMES = ["Alwen", "Brisk", "Corra", "Dorn"]
GROUPS = {"river": [A, B], "hill": [C, D]}
RECORDS = [{"name": name, "age": 30} for name in NAMES]
both = pytest.mark.parametrize("dump", [json.dumps, lambda tree: yaml.dump(tree, sort_keys=False)])


@both
@pytest.mark.parametrize(
    "tree",
    [
        RECORDS,
        {"en": {"faker": {"spirits": NAMES}}},
        {"title": "Spirits", "year": 2020, "list": NAMES},
        {"name": "My atlas", "cities": NAMES},
        {"source": ["My atlas", "Your atlas"], "cities": [{"city": name} for name in NAMES]},
        {"description": "Mine", "spirits": {name: {"age": 3} for name in NAMES}},
        {"spirits": {name: {"age": 3, "powers": ["rain"]} for name in NAMES}},
        {"spirits": {name: [50.5 + index / 3, 8.5] for index, name in enumerate(NAMES)}},
        {"nodes": RECORDS, "links": [{"from": 1, "to": 2}]},
        {"A": [A], "B": [B], "C": [C], "D": [D], "E": [A, B]},
        [{"name": name, "hobbies": ["chess", "go"]} for name in NAMES],
        [{"name": name, "aliases": [name + end for end in "aeiou"]} for name in NAMES],
        [{"town": {"name": name, "size": 3}} for name in NAMES],
        {"head": {"vars": ["item"]}, "rows": [{"itemLabel": {"value": name}} for name in NAMES]},
    ],
)
def test_one_plausible_place(read, dump, tree):
    result = read(dump(tree))
    assert (result.names, result.list.regions) == (NAMES, [])


@both
@pytest.mark.parametrize(
    "tree",
    [
        {"description": "Spirits of my valley", "spirits": GROUPS},
        {"tags": ["Folk", "Tale"], "version": 2, **GROUPS},
        {kind: {"names": names} for kind, names in GROUPS.items()},
        {kind: [{"name": name} for name in names] for kind, names in GROUPS.items()},
        {kind: dict.fromkeys(names, 3) for kind, names in GROUPS.items()},
        {"river": {"Upper": [A, A], "Lower": [B]}, "hill": {"High": [C], "Low": [D]}},
        [{kind: names} for kind, names in GROUPS.items()],
        [{"id": 7, "name": kind, "members": names} for kind, names in GROUPS.items()],
        {name: {"kind": kind} for kind, names in GROUPS.items() for name in names},
    ],
)
def test_groups_become_regions(read, dump, tree):
    result = read(dump(tree))
    assert (result.names, result.labels) == (NAMES, ["river", "river", "hill", "hill"])


def test_sexes_within_groups(read):
    tree = {"elf": {"male": [A], "female": [B]}, "orc": {"male": [C], "female": [D]}}
    assert read(json.dumps(tree)).labels == ["elf male", "elf female", "orc male", "orc female"]


def test_a_group_past_the_sample_is_read(read):
    tree = {"female": [f"Ada{index}" for index in range(6000)], "male": NAMES}
    assert read(json.dumps(tree)).labels == ["female"] * 6000 + ["male"] * 4


@both
@pytest.mark.parametrize(
    "tree",
    [
        {"dog": {"name": NAMES, "breed": [f"Hound {letter}" for letter in "ABCDEFGH"]}},
        {"first_names": NAMES, "last_names": ["Berg", "Dahl"]},
        {"v1.0": {"city": NAMES, "street": ["High Street", "Low Road"]}},
        [{"name": "Bihar", "parts": NAMES}, {"name": "Goa", "parts": ["Eskel"]}],
        {name: [name + "ie"] for name in NAMES},
    ],
)
def test_two_plausible_places_are_shown_with_paths_that_pick_them(read, dump, tree):
    with pytest.raises(NonesuchError, match="not clear where") as error:
        read(dump(tree))
    offered = re.findall(r"--path '(.*?)': '(.*?)'", str(error.value))
    assert len(offered) > 1 and A in dict(offered).values()
    for path, first in offered:
        assert read(dump(tree), path=path, name_column="1").names[0] == first


def test_a_path_narrows_or_widens(read):
    content = json.dumps({"spirits": GROUPS, "places": {"city": [A], "street": [B]}})
    assert read(content, path="spirits").names == NAMES
    assert read(content, path="spirits.hill").rows == [(C, None, 1, None), (D, None, 1, None)]
    assert read(content, path="places.*").labels == ["city", "street"]
    with pytest.raises(NonesuchError, match=r"(?s)nothing at 'ghosts'.*--path 'spirits\.\*'"):
        read(content, path="ghosts")


def test_yaml_has_only_text_and_runs_nothing(read):
    content = "names:\n- no\n- nan\n- null\n- &a On\n- *a\n- !!python/name:os.getcwd Yes\n"
    result = read(content, casing="keep")
    assert (result.names, result.counts) == (["no", "nan", "null", "On", "Yes"], [1, 1, 1, 2, 1])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "a0: &a0 [Ada]\n"
            + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(30)),
            "aliases add",
        ),
        ("a:\n  b:\n  " + "- " * 100_000 + "Ada", "nested too deeply"),
        ("names:\n  - Ada\n - Bo\n", "YAML is broken.*line 3"),
        ("names: &a\n  - *a\n", "alias"),
    ],
    ids=["alias bomb", "deep", "broken", "circular"],
)
def test_bad_yaml_is_refused_quickly(read, content, message):
    started = time.process_time()
    with pytest.raises(NonesuchError, match=message):
        read(content)
    assert time.process_time() - started < 2
