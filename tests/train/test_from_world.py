from dataclasses import replace

import numpy as np
import pytest
import torch

from nonesuch.cli.starting import dataset_for, shipped_world, world_for
from nonesuch.core.errors import NonesuchError
from nonesuch.train import schedule
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.evaluate.curve import loss_on
from nonesuch.train.lessons.ensemble import Ensemble
from nonesuch.train.lessons.splicing import Splicer
from nonesuch.train.models import ModelConfig, build_model
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.resizing import fitted, resized
from nonesuch.train.options import TrainOptions
from nonesuch.train.pretrained import letter_mapping
from nonesuch.train.train import prepare, train_model
from tests.support.random_models import random_model


@pytest.fixture(scope="module")
def world():
    return shipped_world()


def places_of(world, code, side):
    names = world.pack.splits[side]
    return names.select(names.region_ids == [region.code for region in names.regions].index(code))


def test_a_foreign_letter_is_the_mean_of_those_that_spell_it():
    mapping = letter_mapping(["", "a", "ж", "\ue000"], ["", "a", "h", "z"])
    assert mapping.tolist() == [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0.5, 0.5], [0.25] * 4]


def test_an_adapted_model_speaks_as_its_country_did(world):
    italian, original = places_of(world, "IT", "test").names, world.model("gru")
    country = world.nearest_country(italian)
    assert world.pack.manifest.regions[country - 1].code == "IT"
    alphabet = ["", *reversed(original.config.alphabet[1:])]
    adapted = world.adapted("gru", ModelConfig("gru", alphabet), country)
    before, after = (
        mean_loss(
            model, Corpus.of(italian, model.config.alphabet), Origins.region(row, len(italian))
        )
        for model, row in ((original, country), (adapted, 0))
    )
    assert after == pytest.approx(before, abs=1e-4)


def test_widening_changes_no_chance():
    model = random_model("gru")
    wider = resized(model, replace(model.config, width=17, embedding=15))
    (batch,) = Corpus.of(["abc", "edda"], model.config.alphabet).in_order(Origins.region(1, 2))
    assert wider.weight_count > model.weight_count
    torch.testing.assert_close(batch.logits(wider), batch.logits(model))


def test_thousands_of_letters_still_give_a_model_that_a_page_can_run(world, names):
    chinese = ["".join(chr(0x4E00 + 5 * row + at) for at in range(5)) for row in range(len(names))]
    data = prepare(replace(names, names=chinese))
    assert len(data.splits.alphabet) > 2900
    assert fitted(world.adapted("gru", data.vocabulary, 0), data).weight_count <= 200_000


def test_a_splice_is_a_real_beginning_and_a_real_ending_that_meet():
    splicer = Splicer(["Lübeck", "Hamburg"], seed=0)
    assert {splicer.splice("Lübeck") for _ in range(100)} == {"Lübeck", "Lüburg"}


def test_a_teacher_that_knows_nothing_gets_no_say(runner, data):
    good, noise = train_model(runner()).model, build_model(data.vocabulary).eval()
    torch.nn.init.normal_(noise.output.weight)
    says = Ensemble([good, noise], data).says
    assert abs(says[1]) < 0.1 < says[0]


def test_a_start_from_world_beats_counting_on_a_short_list(world, runner, monkeypatch):
    monkeypatch.setattr(schedule, "FEWEST_STEPS", 30)
    names = places_of(world, "US", "test")
    names = replace(names, region_ids=np.full(len(names), -1, np.int32), regions=[])
    names = replace(names, places=np.full_like(names.places, np.nan))
    data = prepare(names.select(np.arange(60)), names.select(np.arange(60, len(names))))
    asked = replace(runner(weights=None, teachers=None), data=data)
    trained = train_model(asked, world)
    unseen = data.splits.validation
    assert loss_on(trained.model, unseen, region=False) < 0.97 * data.counting.loss(unseen.names)
    assert list(dict.fromkeys(point["stage"] for point in trained.curve)) == ["real", "teachers"]
    assert trained.teachers == 1


def test_names_that_world_saw_are_trained_on_and_never_measured_with(world, names):
    towns = [name.upper() for name in places_of(world, "DE", "train").names[::7][:200]]
    mixed = replace(names, names=[*towns, *names.names[len(towns) :]])
    data = dataset_for(mixed, None, None, [TrainOptions()])
    assert set(towns) <= set(data.splits.train.names)
    assert len(data.splits.test) > 40
    assert world_for(data, TrainOptions(), print) is world

    plain, said = prepare(mixed), []
    assert world_for(plain, TrainOptions(), said.append) is None
    assert "from scratch" in said[0]
    with pytest.raises(NonesuchError, match="needed to measure with"):
        world_for(plain, TrainOptions(start="world"), print)


def test_world_saw_a_name_in_any_script(world):
    cities = {"Самара": "Samara", "Омск": "Omsk", "Тула": "Tula", "Курск": "Kursk"}
    trained = set(world.pack.splits["train"].names)
    seen = [russian for russian, latin in cities.items() if latin in trained]
    assert seen
    assert all(map(world.saw, seen))
    assert not world.saw("Выдуманск")


@pytest.mark.parametrize("options", [{"start": "scratch"}, {"weights": 9000}, {"model": "rnn"}])
def test_asking_for_scratch_or_another_network_starts_from_scratch(data, options):
    assert world_for(data, TrainOptions(**options), pytest.fail) is None
