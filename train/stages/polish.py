"""Where teachers would cost too much, a model is its own, together with the counting model."""

from nonesuch.train.models import NameModel
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import student_schedule
from nonesuch.train.stages.teachers import invent

REREADS = 2  # of each lesson


def polish(runner: Runner, model: NameModel) -> Trained:
    schedule = student_schedule(runner.options.polish * runner.data.symbols, rate=0.004)
    symbols = schedule.symbols // REREADS
    return runner.fit("polish", model, schedule, lambda: invent(runner, [model], symbols))
