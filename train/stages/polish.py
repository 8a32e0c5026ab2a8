"""Where teachers would cost too much, a model is its own, together with the counting model."""

from nonesuch.train.models import NameModel
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import student_schedule
from nonesuch.train.stages.teachers import teach


def polish(runner: Runner, model: NameModel) -> Trained:
    schedule = student_schedule(runner.options.polish * runner.data.symbols, rate=0.004)
    return teach(runner, model, [model], schedule, rereads=2, stage="polish")
