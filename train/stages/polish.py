"""Where teachers would cost too much, a model is its own, together with the counting model."""

from dataclasses import replace

from nonesuch.train.models import NameModel
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import student_schedule
from nonesuch.train.stages.teachers import invent


def polish(runner: Runner, model: NameModel, seconds: float | None) -> Trained:
    schedule = student_schedule(runner.options.polish * runner.data.symbols, rate=0.004)
    schedule = replace(schedule, seconds=seconds)
    return runner.fit(
        "polish", model, schedule, lambda: invent(runner, [model], schedule, rereads=2)
    )
