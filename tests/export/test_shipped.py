"""The committed packs keep the promises that the docs make of them."""

import gzip
from functools import cache

import numpy as np
import pytest

from bench.blind.sheets import FINAL, flaws_of, marked
from nonesuch import cultures
from nonesuch.cli.recipe_file import read_recipe
from nonesuch.core.folding import fold
from nonesuch.core.manifest import weights_file
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, MANIFEST, SHIPPED, open_pack
from nonesuch.export.weights import load_model
from nonesuch.train.evaluate.grader import losses
from tests.support.node import Checks

MOST_WEIGHTS = {
    ("germany", "gru"): 110_000,
    ("germany", "gru-fast"): 45_000,
    ("germany", "transformer"): 273_000,
    ("germany", "writer"): 18_000,
    ("world", "gru"): 200_000,
    ("world", "writer"): 52_000,
    ("world", "transformer-nano"): 20_000,
    ("world", "transformer-small"): 115_000,
    ("world", "transformer-large"): 1_001_500,
    ("turkish", "gru"): 110_000,
    ("turkish", "transformer"): 273_000,
    ("turkish", "rnn"): 110_000,
}
PACKS = ["germany", "world", "turkish"]
shipped = cache(lambda name: open_pack(SHIPPED / name))


@pytest.mark.parametrize(("name", "model"), MOST_WEIGHTS)
def test_the_stored_results_are_those_of_the_weights_and_int8_costs_little(name, model):
    pack = shipped(name)
    stored = pack.read_json("results.json")["models"][model]
    f32, int8 = (pack.read(weights_file(model, precision)) for precision in ("f32", "int8"))
    network = load_model(f32)
    assert network.weight_count == stored["weights"] <= MOST_WEIGHTS[name, model]
    assert losses(network, pack.splits["test"])["loss"] == pytest.approx(stored["loss"], abs=1e-4)
    if network.weight_count >= 55_000:  # below that, the header counts for too much
        assert len(int8) <= 0.3 * len(f32)
        assert stored["int8"]["loss"] - stored["loss"] <= 0.003


@pytest.mark.parametrize("model", ["gru", "transformer"])
def test_the_german_networks_beat_counting_with_no_region(model):
    results = shipped("germany").read_json("results.json")
    assert results["models"][model]["loss"] < results["baselines"]["kneser_ney"]


@pytest.mark.parametrize("name", PACKS)
def test_a_pack_is_what_its_recipe_says_with_no_name_on_two_sides(name):
    pack, recipe = shipped(name), read_recipe(SHIPPED / name)
    assert list(pack.manifest.models) == recipe.model_names
    assert pack.manifest.sampling == recipe.sampling
    assert pack.manifest.default_model == "gru"
    sides = [{fold(name) for name in side.names} for side in pack.splits.values()]
    assert len(set().union(*sides)) == np.sum([len(side) for side in sides])


def test_everyday_turkish_names_are_never_called_invented():
    checks = Checks(shipped("turkish"))
    assert all(map(checks.is_known, ["Mehmet", "Ayşe", "AYŞE"]))


@pytest.mark.parametrize("culture", cultures)
def test_a_culture_is_small_and_has_passed_its_reading(culture):
    pack = shipped(f"cultures/{culture}")
    files = [weights_file("gru", "int8"), KNOWN, AVOID, BLOCKED]
    contents = [*map(pack.read, files), (pack.folder / MANIFEST).read_bytes()]
    assert sum(len(gzip.compress(content)) for content in contents) <= 100_000
    sheet = FINAL / "cultures" / culture
    lines = list(marked(sheet.with_suffix(".tsv"), sheet.with_suffix(".flawed")))
    for kind in pack.manifest.kinds:
        flaws = flaws_of([line for line in lines if line.row == kind], "invented")
        assert len(flaws) >= 95
        assert sum(flaws) <= (10 if kind in ("female", "male", "family") else 6), kind
