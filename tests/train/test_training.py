from dataclasses import replace

import numpy as np
import pytest
import torch
from rich.progress import Progress

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.export.weights import save_model
from nonesuch.train import loop
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import split_names
from nonesuch.train.evaluate import curve
from nonesuch.train.evaluate.grader import losses
from nonesuch.train.evaluate.judges import characteristic_endings, detection
from nonesuch.train.evaluate.pronounceable import pronounceable
from nonesuch.train.models import ModelConfig, build_model
from nonesuch.train.models.conditions import Given
from nonesuch.train.models.counting import CountingModel
from nonesuch.train.models.sampling import draw
from nonesuch.train.models.sizing import shape_for, weight_count
from nonesuch.train.options import SIZES, TrainOptions
from nonesuch.train.stages.accent import accent_lessons
from nonesuch.train.stages.counting_teacher import CountingTeacher
from nonesuch.train.train import train_model
from nonesuch.train.workshop import Workshop

TINY = {"weights": 3000, "epochs": 1, "teachers": 0}


def shop(names, work):
    return Workshop(split_names(names), work, Progress(disable=True))


def test_no_name_is_on_two_sides_however_it_is_spelled(names):
    shouting = replace(names, names=[*names.names[:300], *map(str.upper, names.names[:300])])
    sides = split_names(shouting.select(np.arange(len(names) - 5))).sides.values()
    keys = [{fold(name) for name in side.names} for side in sides]
    assert all(keys)
    assert sum(map(len, keys)) == len(set().union(*keys))


def test_the_order_of_the_rows_changes_nothing(names):
    shuffled = names.select(np.random.default_rng(0).permutation(len(names)))
    assert split_names(shuffled).train.names == split_names(names).train.names


def test_a_validation_list_is_never_trained_on(names):
    validation = names.select(np.arange(50))
    splits = split_names(names, validation)
    assert set(splits.train.names) == set(names.names) - set(validation.names)


@pytest.mark.parametrize("count", [0, 1, 9, 19])
def test_a_short_list_is_told_the_minimum(names, count):
    with pytest.raises(NonesuchError, match="at least 20"):
        split_names(names.select(np.arange(count)))


@pytest.mark.parametrize("model", ["rnn", "gru", "transformer"])
@pytest.mark.parametrize("size", SIZES)
def test_a_size_is_filled_but_never_passed(model, size):
    vocabulary = ModelConfig("gru", ["", *"abcdefghijklmnopqrstuvwxyz "])
    config = shape_for(vocabulary, TrainOptions(model=model, size=size), symbols=1000)
    assert 0.88 * SIZES[size] < weight_count(config) <= SIZES[size]


@pytest.mark.parametrize(
    "options", [{"model": "transformer"}, {"model": "rnn"}, {"teachers": 1}, {"polish": 1}], ids=str
)
def test_a_model_learns_what_the_region_tells(names, tmp_path, options):
    wanted = TrainOptions(**TINY | options)
    model = train_model(shop(names, tmp_path), "model", wanted).model
    figures = losses(model, split_names(names).test)
    assert figures["loss"] < 1.6
    assert figures["loss_with_region"] < figures["loss"] - 0.02
    assert figures["loss_with_place"] < figures["loss"] - 0.02


def test_accent_lessons_keep_each_regions_share_and_hold_no_real_name(names, tmp_path):
    workshop = shop(names, tmp_path)
    train = workshop.splits.train
    trained = train_model(workshop, "gru", TrainOptions(**TINY, accent_epochs=1))
    assert [point["step"] for point in trained.curve] == sorted({p["step"] for p in trained.curve})
    lessons = accent_lessons(trained.model, train, count=500, seed=0)
    text = "".join(workshop.splits.alphabet[letter] or "\n" for letter in lessons.corpus.letters)
    assert set(text.split()).isdisjoint(train.names)
    weights = np.bincount(lessons.given.rows - 1, lessons.weights)
    assert weights == pytest.approx(np.bincount(train.region_ids) ** 0.5)


def test_the_counting_teacher_agrees_with_the_counting_model(names, tmp_path):
    workshop = shop(names, tmp_path)
    counting, test = (
        CountingModel(names.names[:200], workshop.splits.alphabet, 5),
        names.names[200:],
    )
    teacher = CountingTeacher(counting, workshop.vocabulary)
    corpus = Corpus.of(test, workshop.splits.alphabet)
    loss = mean_loss(teacher, corpus, Given.region(0, len(test)))
    assert loss == pytest.approx(counting.loss(test), abs=1e-4)
    samples = draw(teacher, Given.region(0, 20), torch.Generator().manual_seed(0))
    expected = counting.surprises([sample.name for sample in samples])
    assert [sample.surprise for sample in samples] == pytest.approx(expected, abs=1e-3)


def test_an_interrupted_run_ends_with_the_very_same_weights(names, tmp_path, monkeypatch):
    options = TrainOptions(**TINY)
    whole = train_model(shop(names, tmp_path / "whole"), "gru", options)

    learn, steps = loop.Run.learn, []

    def interrupted_once(run, batch):
        steps.append(run.at.step)
        if len(steps) == 71:
            raise KeyboardInterrupt
        learn(run, batch)

    monkeypatch.setattr(loop, "SAVE_EVERY_SECONDS", 0)
    monkeypatch.setattr(loop.Run, "learn", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        train_model(shop(names, tmp_path), "gru", options)
    monkeypatch.undo()
    monkeypatch.setattr(loop.Run, "learn", interrupted_once)
    resumed = train_model(shop(names, tmp_path), "gru", options)
    assert steps[71] == 70
    assert save_model(resumed.model, "f32") == save_model(whole.model, "f32")
    assert resumed.curve == whole.curve


def test_counts_weight_names_only_when_asked(names, tmp_path):
    counted = replace(names, counts=np.where(names.region_ids == 0, 9.0, 1.0))
    shares = []
    for by_frequency in (False, True):
        lessons = shop(counted, tmp_path).real_names(TrainOptions(by_frequency=by_frequency))
        chosen, _ = lessons.epoch(torch.Generator().manual_seed(0))
        shares.append((lessons.given.rows[chosen] == 1).float().mean().item())
    assert shares == pytest.approx([0.5, 0.9], abs=0.05)


def test_the_last_checkpoint_within_two_percent_is_kept(names, monkeypatch):
    config = ModelConfig("gru", split_names(names).alphabet)
    validation = replace(names, region_ids=np.full(len(names), -1, np.int32))
    watched = curve.Curve(config, validation, judge=None)
    for step, loss in enumerate([3, 2, 2.03, 2.05]):
        monkeypatch.setattr(curve, "mean_loss", lambda *_, loss=loss: loss)
        watched.add(build_model(config).eval(), step, train_loss=0)
    assert watched.chosen_step == 2


def test_detection_is_chance_for_like_names_and_certain_for_unlike(names):
    shuffled = np.random.default_rng(0).permutation(names.names).tolist()
    real, alike = shuffled[:250], shuffled[250:500]
    assert detection(real, alike) == pytest.approx(0.5, abs=0.07)
    assert detection(real, [name[::-1] for name in alike]) > 0.95


def test_characteristic_endings_are_whole_and_regional(names):
    by_region = {region: names.select(names.region_ids == region).names for region in (0, 1)}
    north, south = characteristic_endings(by_region, count=3).values()
    assert set(north) == {"by", "büttel", "holm"}
    assert set(south) == {"ingen", "weiler", "ach"}


def test_pronounceable_knows_the_turkish_vowels():
    assert pronounceable(["Işık", "İpek", "Ayşe", "Türkmen"]) == {
        "no_consonant_run": 0.75,
        "vowel_harmony": 0.75,
    }
