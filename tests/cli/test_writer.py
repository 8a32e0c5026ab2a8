"""A recipe's `[writer]` and `turned_down`."""

import pytest

from nonesuch import load
from nonesuch.core.namelist import NO_REGION
from nonesuch.core.pack import open_pack
from nonesuch.train.evaluate import grader
from nonesuch.train.lessons.passing import planned
from tests.support.made_up import made_up_rows

RECIPE = """
list = "list.csv"
[models.gru]
start = "scratch"
weights = 4000
epochs = 3
teachers = 0
[writer]
weights = 2000
lessons = 100
epochs = 2
proofreading = { limit = 5 }
"""


@pytest.fixture(scope="module")
def folder(nonesuch, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pack")
    rows = (",".join(map(str, row[:4])) for row in made_up_rows(300))
    (folder / "list.csv").write_text("\n".join(["name,region,latitude,longitude", *rows]), "utf-8")
    (folder / "recipe.toml").write_text(RECIPE, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grader.Grader, "agreement", lambda *_: None)
        patch.setattr(grader.Grader, "detection", lambda *_: None)
        assert "train that first" in nonesuch("recipe", folder, "--only", "writer")
        assert nonesuch("recipe", folder) is None
        yield folder


def test_the_writer_gives_the_proofread_names_and_the_model_all_else(folder):
    both, writer = load(folder), load(folder, model="writer")
    assert both.names(5, seed=1) == writer.names(5, seed=1)
    for options in ({"proofread": False}, {"min_surprise": 1}):
        assert both.names(5, seed=1, **options) != writer.names(5, seed=1, **options)
    name = both.name(seed=1)
    assert both.score(name) != writer.score(name)


def test_renewing_keeps_the_writer_and_takes_new_settings_and_turned_down_names(nonesuch, folder):
    before, limit = load(folder).names(8, seed=1), writers_limit(folder)
    (folder / "flawed.txt").write_text("\n".join(before[:4]), "utf-8")
    changed = 'turned_down = "flawed.txt"' + RECIPE.replace("limit = 5", "limit = 6")
    (folder / "recipe.toml").write_text(changed, "utf-8")
    assert nonesuch("recipe", folder, "--no-training") is None
    after = load(folder)
    assert writers_limit(folder) == pytest.approx(limit + 1)
    assert set(after.names(30, seed=1)).isdisjoint(before[:4])
    assert not any(map(after.is_known, before))


def writers_limit(folder):
    models = open_pack(folder).manifest.models
    return models[models["gru"].writer].proofreading.limit


def test_lessons_are_shared_out_among_regions_and_points(folder):
    real = open_pack(folder).splits["train"]
    calls = list(planned(real, 3000))
    assert sum(size for size, _, _ in calls) == pytest.approx(3000, abs=len(real.regions))
    assert {region for _, region, _ in calls} == set(range(len(real.regions))) - {NO_REGION}
    assert sum(size for size, _, point in calls if list(point) in real.places.tolist()) == 1200
