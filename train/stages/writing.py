"""A writer: a tiny network that is taught on names that passed the proofreader.

A model of real names has to find room for the oddest of them, and most of what it draws is turned
down. A writer is a poor model of real names, but draws little that fails, and takes short steps.
"""

from dataclasses import dataclass

import torch
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from nonesuch.library.generator import NameGenerator
from nonesuch.train.data.corpus import Corpus
from nonesuch.train.lessons.kinds import RealNames
from nonesuch.train.lessons.passing import passing_names
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sizing import sized_config
from nonesuch.train.options import TrainOptions
from nonesuch.train.runner import Runner, Trained
from nonesuch.train.schedule import student_schedule

WRITER = "writer"  # its name among a pack's models
ANYWHERE_SHARE = 0.05  # of the lessons; `accent` needs to know how names go with nothing given


class WriterPlan(BaseModel):
    """A recipe's `[writer]`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    weights: int = Field(default=18_000, ge=500, le=5_000_000)
    lessons: int = Field(default=60_000, ge=100, le=5_000_000)  # names
    epochs: float = Field(default=12, gt=0, le=1000)
    proofreading: dict[str, FiniteFloat] = {}

    @property
    def options(self) -> TrainOptions:
        return TrainOptions(weights=self.weights, epochs=self.epochs)


@dataclass(frozen=True)
class PassingNames(RealNames):
    def withhold(self, origins: Origins, random: torch.Generator) -> Origins:
        """A name passed for the very place that it was asked for, so that is told whole."""
        told = torch.rand(len(origins), generator=random) >= self.anywhere
        return origins.showing(told, told)


def teach_writer(runner: Runner, generator: NameGenerator, plan: WriterPlan) -> Trained:
    data = runner.data
    real = data.splits.train

    def write_lessons() -> PassingNames:
        with runner.waiting("drawing names that pass", plan.lessons) as advance:
            passed = passing_names(generator, real, plan.lessons, advance)
        corpus = Corpus.of(passed.names, data.splits.alphabet)
        return PassingNames(corpus, Origins.of(passed), torch.ones(len(passed)), ANYWHERE_SHARE)

    config = sized_config(data.vocabulary, runner.options, data.symbols)
    symbols = plan.epochs * plan.lessons * data.symbols / len(real)
    return runner.fit("writing", config, student_schedule(symbols, batch=4096), write_lessons)
