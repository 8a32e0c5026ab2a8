"""Watching a run on the validation names, and choosing which checkpoint to keep."""

import math
from typing import Any, Literal, TypedDict

import numpy as np
import torch

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.data.split import Splits
from nonesuch.train.hardware import fast_arithmetic
from nonesuch.train.models import ANYWHERE, ModelConfig, NameModel, build_model
from nonesuch.train.models.conditions import Origins
from nonesuch.train.models.sampling import draw

CHECKPOINTS = (0, 0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1)
LATER_CHECKPOINTS = (0, 0.1, 0.3, 0.6, 1)  # a trained model changes less
TEACHERS_CHECKPOINTS = (0.6, 1)  # nobody sees a teacher's curve
TOLERANCE = 0.02

Stage = Literal["real", "teachers", "polish", "writing"]


class DivergedError(NonesuchError):
    def __init__(self, step: int) -> None:
        super().__init__(
            f"training failed at step {step}: the loss is no longer a number. Nothing was written. "
            "Try another --seed, or --device cpu."
        )


class Point(TypedDict):
    step: int
    stage: Stage
    train_loss: float  # on real training names, whatever the stage's lessons are
    validation_loss: float  # given the region, where there is one
    regional_gain: float | None  # how much lower that is than with no region
    samples: list[str]


def some_of(names: NameList, most: int) -> NameList:
    """From all over the list."""
    return names.select(np.arange(0, len(names), 1 + len(names) // most))


def loss_on(model: NameModel, names: NameList, region: bool) -> float:
    corpus = Corpus.of(names.names, model.config.alphabet)
    return mean_loss(model, corpus, Origins.of(names).showing(region, place=False))


class Curve:
    """Keeps the last checkpoint within 2% of the best loss, which is as near as few names tell."""

    def __init__(self, config: ModelConfig, splits: Splits, stage: Stage) -> None:
        self.stage, self.validation = stage, splits.validation
        self.train = some_of(splits.train, min(len(splits.validation) + 100, 1000))
        self.points: list[Point] = []
        self.chosen = build_model(config).eval()
        self.chosen_step = 0

    def add(self, model: NameModel, step: int) -> None:
        random = torch.Generator().manual_seed(0)
        with fast_arithmetic(model.output.weight.device):
            train_loss = loss_on(model, self.train, region=True)
            loss, gain = loss_on(model, self.validation, region=True), None
            if not math.isfinite(train_loss + loss):
                raise DivergedError(step)
            if model.config.regions:
                gain = loss_on(model, self.validation, region=False) - loss
            samples = draw(model, Origins.region(ANYWHERE, 6), random, longest=32)
        self.points.append(
            Point(
                step=step,
                stage=self.stage,
                train_loss=train_loss,
                validation_loss=loss,
                regional_gain=gain,
                samples=samples,
            )
        )
        best = min(point["validation_loss"] for point in self.points)
        if loss <= (1 + TOLERANCE) * best or self.stage == "writing":  # a writer has another aim
            self.chosen, self.chosen_step = model, step

    @property
    def note(self) -> str:
        """For a progress bar."""
        if not self.points:
            return ""
        latest = self.points[-1]
        return f"loss {latest['validation_loss']:.3f}  {', '.join(latest['samples'][:3])}"

    def state(self) -> dict[str, Any]:
        return {"points": self.points, "step": self.chosen_step, "model": self.chosen.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self.points, self.chosen_step = state["points"], state["step"]
        self.chosen.load_state_dict(state["model"])
