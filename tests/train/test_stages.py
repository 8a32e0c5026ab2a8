"""Each stage changes a model in the way that it is for."""

from dataclasses import replace

import pytest
import torch

from nonesuch.train import schedule
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.evaluate.curve import loss_on
from nonesuch.train.lessons.ensemble import Ensemble
from nonesuch.train.models import build_model
from nonesuch.train.models.conditions import Origins
from nonesuch.train.stages import teachers
from nonesuch.train.stages.polish import polish
from nonesuch.train.train import prepare, train_model


@pytest.fixture(autouse=True)
def few_steps(monkeypatch):
    monkeypatch.setattr(schedule, "FEWEST_STEPS", 80)


def backwards(names):
    return replace(names, names=[name[::-1] for name in names.names])


@pytest.mark.parametrize("model", ["transformer", "rnn"])
def test_a_model_learns_what_the_region_and_the_place_tell(runner, data, model):
    network, test = train_model(runner(model=model)).model, data.splits.test
    corpus = Corpus.of(test.names, data.splits.alphabet)
    anywhere, with_region, with_place = (
        mean_loss(network, corpus, Origins.of(test).showing(region, place))
        for region, place in ((False, False), (True, False), (False, True))
    )
    assert anywhere < 1.6
    assert max(with_region, with_place) < anywhere - 0.02


def test_a_student_learns_what_its_teacher_knows(runner, names, data, monkeypatch):
    """The teacher has read the names backwards, which the student can learn nowhere else."""
    plain = train_model(runner()).model
    teacher = train_model(replace(runner(), data=prepare(backwards(names))))
    monkeypatch.setattr(teachers, "train_teachers", lambda *_: [teacher])
    monkeypatch.setattr(Ensemble, "fair_says", lambda *_: torch.tensor([0.7, 0.3]))
    student = train_model(runner(teachers=1))
    unseen = backwards(data.splits.test)
    assert loss_on(student.model, unseen, region=True) < loss_on(plain, unseen, region=True) - 1
    assert student.teachers == 1
    # The curve is of real names, whatever the lessons were.
    last = student.curve[-1]
    assert last["stage"] == "teachers"
    assert last["train_loss"] == pytest.approx(last["validation_loss"], rel=0.2)


def test_polish_hands_on_what_the_counting_model_knows(runner, data):
    torch.manual_seed(0)
    untaught = build_model(data.vocabulary).eval()
    polished = polish(runner(polish=1), untaught).model
    before, after = (loss_on(m, data.splits.test, region=True) for m in (untaught, polished))
    assert after < before - 0.5
