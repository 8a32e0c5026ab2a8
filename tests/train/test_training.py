from dataclasses import replace

import numpy as np
import pytest
import torch

from nonesuch.core.errors import NonesuchError
from nonesuch.core.folding import fold
from nonesuch.core.pack import open_pack
from nonesuch.export.writer import Draft, with_manifest
from nonesuch.library.generator import load
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import split_names
from nonesuch.train.evaluate import curve
from nonesuch.train.evaluate.judges import characteristic_endings, detection
from nonesuch.train.evaluate.pronounceable import pronounceable
from nonesuch.train.evaluate.proofread import proofread
from nonesuch.train.evaluate.samples import Samples
from nonesuch.train.lessons.counting_teacher import CountingTeacher
from nonesuch.train.lessons.kinds import RealNames
from nonesuch.train.models import ModelConfig, build_model
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.counting import CountingModel
from nonesuch.train.models.sampling import Reader
from nonesuch.train.models.sizing import sized_config, weight_count
from nonesuch.train.options import SIZES, TrainOptions
from nonesuch.train.stages.from_world import lesson_schedule, real_schedule
from nonesuch.train.train import prepare


def test_no_name_is_on_two_sides_however_it_is_spelled(names):
    shouting = replace(names, names=[*names.names[:300], *map(str.upper, names.names[:300])])
    sides = split_names(shouting.select(np.arange(len(names) - 5))).sides.values()
    keys = [{fold(name) for name in side.names} for side in sides]
    assert all(keys)
    assert sum(map(len, keys)) == len(set().union(*keys))


def test_the_order_of_the_rows_changes_nothing(names):
    shuffled = names.select(np.random.default_rng(0).permutation(len(names)))
    assert split_names(shuffled).train.names == split_names(names).train.names


def test_a_validation_name_is_never_trained_on_in_any_spelling(names):
    held = names.names[:50]
    respelled = [f"{name[:2]}-{name[2:]}".upper().replace("Ö", "O") for name in held]
    splits = split_names(names, replace(names.select(np.arange(50)), names=respelled))
    rest = {name for name in names.names if fold(name) not in set(map(fold, held))}
    assert set(splits.train.names) == rest


@pytest.mark.parametrize("count", [0, 1, 9, 19])
def test_a_short_list_is_told_the_minimum(names, count):
    with pytest.raises(NonesuchError, match="at least 20"):
        split_names(names.select(np.arange(count)))


@pytest.mark.parametrize("model", ["rnn", "gru", "transformer"])
@pytest.mark.parametrize("size", SIZES)
def test_a_size_is_filled_but_never_passed(model, size):
    vocabulary = ModelConfig("gru", ["", *"abcdefghijklmnopqrstuvwxyz "])
    config = sized_config(vocabulary, TrainOptions(model=model, size=size), symbols=1000)
    assert 0.88 * SIZES[size] < weight_count(config) <= SIZES[size]


def test_the_counting_teacher_agrees_with_the_counting_model(names, data):
    counting, test = CountingModel(names.names[:200], data.splits.alphabet, 5), names.names[200:]
    teacher = CountingTeacher(counting, data.vocabulary)
    corpus = Corpus.of(test, data.splits.alphabet)
    loss = mean_loss(teacher, corpus, Origins.region(0, len(test)))
    assert loss == pytest.approx(counting.loss(test), abs=1e-4)
    reader, prefix = Reader(teacher, Origins.region(0, 1)), test[0]
    for letter in corpus.letters[: len(prefix) + 1]:
        chances = reader.step(letter[None])[0].exp()
    assert chances.tolist() == pytest.approx(counting.probabilities(prefix).tolist(), abs=1e-5)


def test_counts_weight_names_only_when_asked(names):
    counted = replace(names, counts=np.where(names.region_ids == 0, 9.0, 1.0))
    shares = []
    for by_frequency in (False, True):
        lessons = RealNames.of(prepare(counted), by_frequency)
        chosen, _ = lessons.epoch(torch.Generator().manual_seed(0))
        shares.append((lessons.origins.rows[chosen] == 1).float().mean().item())
    assert shares == pytest.approx([0.5, 0.9], abs=0.05)


def test_the_last_checkpoint_within_two_percent_is_kept(data, monkeypatch):
    config = data.vocabulary
    watched = curve.Curve(config, data.splits, "real")
    for step, loss in enumerate([3, 2, 2.03, 2.05]):
        monkeypatch.setattr(curve, "mean_loss", lambda *_, loss=loss: loss)
        watched.add(build_model(config).eval(), step)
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


def test_a_name_is_turned_down_by_its_own_regions_weights():
    draft = Draft.of(open_pack("cultures/elven"))
    manifest = draft.manifest

    def reasons():
        generator = load(with_manifest(manifest, draft.files))
        found = proofread(Samples(generator, manifest.default_model, deadline=None))
        return [reason for _, reason in found["turned_down"]]

    for region in manifest.regions:
        region.proofreading = region.proofreading or manifest.proofreading
    before = reasons()
    manifest.proofreading = manifest.proofreading.model_copy(update={"weights": {}})
    assert reasons() == before
    assert len(set(before)) > 2


@pytest.mark.parametrize("letters", [5, 12, 40])
def test_five_thousand_names_are_as_much_work_however_long(runner, names, letters):
    random = np.random.default_rng(0)
    spelled = ["".join(row) for row in random.choice(list("abcdefghijklmnop"), (5000, letters))]
    data = prepare(replace(names.select(np.zeros(5000, int)), names=spelled))
    usual = replace(runner(epochs=None, teachers=None), data=data)
    assert real_schedule(usual).symbols + lesson_schedule(usual).symbols < 550_000
