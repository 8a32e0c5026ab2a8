import pytest

from nonesuch.export.weights import save_model
from nonesuch.train import loop, resume, schedule
from nonesuch.train.lessons.ensemble import Ensemble
from nonesuch.train.stages.polish import polish
from nonesuch.train.train import train_model

STEPS = 20


@pytest.fixture(autouse=True)
def steps(monkeypatch):
    """The steps taken. A run is interrupted where they come to `steps.stop_at`."""

    class Steps(list):
        stop_at = None

    taken, learn = Steps(), loop.Run.learn

    def counted(run, batch):
        if len(taken) == taken.stop_at:
            taken.stop_at = None
            raise KeyboardInterrupt
        taken.append(run.at.step)
        learn(run, batch)

    monkeypatch.setattr(loop.Run, "learn", counted)
    monkeypatch.setattr(schedule, "FEWEST_STEPS", STEPS)
    monkeypatch.setattr("nonesuch.train.runner.SAVE_EVERY_SECONDS", 0)
    return taken


def test_an_interrupted_run_ends_with_the_very_same_weights(runner, steps):
    whole = train_model(runner("elsewhere"))
    steps.stop_at = STEPS + 7
    with pytest.raises(KeyboardInterrupt):
        train_model(runner())
    resumed = train_model(runner())
    assert steps == 2 * list(range(STEPS))
    assert save_model(resumed.model, "f32") == save_model(whole.model, "f32")
    assert resumed.curve == whole.curve


def test_a_finished_stage_needs_no_lessons_again(runner, steps, monkeypatch):
    first = train_model(runner(polish=0.1))
    steps.clear()
    monkeypatch.delattr(Ensemble, "invent")
    again = train_model(runner(polish=0.1))
    assert steps == []
    assert again.curve == first.curve
    assert [point["step"] for point in again.curve] == sorted({p["step"] for p in again.curve})
    assert list(dict.fromkeys(point["stage"] for point in again.curve)) == ["real", "polish"]
    assert save_model(again.model, "f32") == save_model(first.model, "f32")


def test_a_stage_never_resumes_from_another_parent(runner, steps):
    parent, other = (train_model(runner(seed=seed)).model for seed in (1, 2))
    steps.stop_at = len(steps) + 7
    with pytest.raises(KeyboardInterrupt):
        polish(runner(polish=0.1), parent)
    steps.clear()
    polish(runner(polish=0.1), other)
    assert steps == list(range(STEPS))


def test_teachers_are_reused_until_the_code_changes(runner, steps, monkeypatch, tmp_path):
    code = tmp_path / "code"
    code.mkdir()
    monkeypatch.setattr(resume, "CODE", code)
    monkeypatch.setattr(resume, "code_digest", resume.code_digest.__wrapped__)
    monkeypatch.setattr("nonesuch.train.stages.teachers.TEACHER_EPOCHS", 0.1)

    def runs_started(source):
        (code / "loop.py").write_text(source)
        steps.clear()
        student = runner(teachers=1)
        train_model(student)
        student.saved.tidy(keep_teachers=True)
        return steps.count(0)

    assert [runs_started(source) for source in ("old", "old", "new")] == [2, 1, 2]
