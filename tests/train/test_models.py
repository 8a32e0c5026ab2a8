import math
from dataclasses import replace

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from nonesuch.train.data.corpus import PADDING, Corpus, mean_loss
from nonesuch.train.models.base import Dropout
from nonesuch.train.models.conditions import Origins, condition_weights
from nonesuch.train.models.sampling import Reader, draw
from nonesuch.train.muon import orthogonalize
from tests.support.random_models import ARCHITECTURES, random_model

NAMES = st.lists(st.text("abcde", min_size=1, max_size=20), min_size=1, max_size=12)
QUICK = settings(max_examples=15)


@pytest.mark.parametrize(("architecture", "twin"), [("rnn", torch.nn.RNN), ("gru", torch.nn.GRU)])
def test_the_written_out_loop_is_pytorchs_own(architecture, twin):
    model, reference = random_model(architecture), twin(12, 12, batch_first=True)
    reference.weight_ih_l0, reference.bias_ih_l0 = model.input.weight, model.input.bias
    reference.weight_hh_l0, reference.bias_hh_l0 = model.hidden.weight, model.hidden.bias
    letters, conditions = torch.tensor([[0, 1, 4, 2, 2, 5]]), torch.randn(1, 1, 12)
    expected = model.output(reference(model.letters(letters) + conditions)[0])
    torch.testing.assert_close(model(letters, conditions), expected)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
@QUICK
@given(names=NAMES)
def test_names_that_share_a_row_score_as_they_do_alone_a_letter_at_a_time(architecture, names):
    model = random_model(architecture)
    regions = replace(Origins.region(0, len(names)), rows=torch.arange(len(names)) % 3)
    total = 0.0
    for index, name in enumerate(names):
        reader = Reader(model, regions[index : index + 1])
        letters = Corpus.of([name], model.config.alphabet).letters
        for at in range(len(name) + 1):
            total -= reader.step(letters[at : at + 1])[0, letters[at + 1]].item()
    packed = mean_loss(model, Corpus.of(names, model.config.alphabet), regions)
    assert packed == pytest.approx(total / sum(len(name) + 1 for name in names), abs=1e-5)


@QUICK
@given(names=NAMES)
def test_packing_holds_every_step_once(names):
    corpus = Corpus.of(names, ["", *"abcde"])
    steps = corpus.pack(torch.arange(len(names)))
    assert sorted(steps[steps != PADDING].tolist()) == list(range(len(corpus.letters) - 1))


def test_a_point_leans_on_the_nearest_anchor_even_across_the_date_line():
    places = torch.tensor([[53.5, 10], [0, -179.9], [48, 9], [torch.nan] * 2], dtype=torch.float64)
    weights = condition_weights(
        random_model("gru").config, Origins(torch.tensor([0, 0, 2, 0]), places)
    )
    assert weights.argmax(dim=1).tolist() == [3, 5, 2, 0]
    assert weights[2, 2] == pytest.approx(0.5)
    torch.testing.assert_close(weights.sum(dim=1), torch.ones(4))


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_samples_come_as_often_as_their_loss_says(architecture):
    model, random = random_model(architecture), torch.Generator().manual_seed(0)
    samples = draw(model, Origins.region(1, 4000), random, longest=12)
    for name in ("", "a", "ba"):
        loss = mean_loss(model, Corpus.of([name], model.config.alphabet), Origins.region(1, 1))
        expected = 4000 * math.exp(-loss * (len(name) + 1))
        assert abs(samples.count(name) - expected) < 4 * expected**0.5


def test_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    dropped = Dropout(0.25)(torch.ones(100_003))
    assert (dropped == 0).float().mean() == pytest.approx(0.25, abs=0.01)
    assert dropped.mean() == pytest.approx(1, abs=0.01)


def test_muon_gives_every_direction_about_the_same_length():
    torch.manual_seed(0)
    lopsided = torch.randn(40, 16) * torch.logspace(0, -1.5, 16)
    lengths = torch.linalg.svdvals(orthogonalize(lopsided).float())
    assert 0.6 < lengths.min() < lengths.max() < 1.3
