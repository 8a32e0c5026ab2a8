"""Watching a run on the validation names, and choosing which checkpoint to keep."""

from typing import Any, TypedDict

import torch

from nonesuch.core.namelist import NameList
from nonesuch.train.data.corpus import Corpus, mean_loss
from nonesuch.train.evaluate.judges import RegionJudge
from nonesuch.train.hardware import fast_arithmetic
from nonesuch.train.models import ANYWHERE, ModelConfig, NameModel, build_model
from nonesuch.train.models.conditions import Given
from nonesuch.train.models.sampling import draw, draw_by_region

CHECKPOINTS = (0, 0.01, 0.03, 0.06, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1)
TOLERANCE = 0.02


class Point(TypedDict):
    step: int
    train_loss: float
    validation_loss: float  # given the region, where there is one
    regional_gain: float | None  # how much lower that is than with no region
    agreement: float | None  # samples that the judge places in their region
    samples: list[str]


class Curve:
    """Keeps the last checkpoint within 2% of the best loss: by then names sound more regional."""

    def __init__(
        self, config: ModelConfig, validation: NameList, judge: RegionJudge | None
    ) -> None:
        self.corpus = Corpus.of(validation.names, config.alphabet)
        self.given = Given.of(validation)
        self.judge = judge
        self.points: list[Point] = []
        self.chosen = build_model(config).eval()
        self.chosen_step = 0

    def add(self, model: NameModel, step: int, train_loss: float) -> None:
        random = torch.Generator().manual_seed(0)
        with fast_arithmetic(model.output.weight.device):
            loss = mean_loss(model, self.corpus, self.given.showing(region=True, place=False))
            gain = agreement = None
            if model.config.regions:
                gain = mean_loss(model, self.corpus, self.given.showing(False, False)) - loss
            if self.judge:
                invented = draw_by_region(model, self.judge.regions, 30, random)
                agreement = self.judge.mean_share_placed(invented)
            samples = draw(model, Given.region(ANYWHERE, 6), random)
        self.points.append(
            Point(
                step=step,
                train_loss=train_loss,
                validation_loss=loss,
                regional_gain=gain,
                agreement=agreement,
                samples=[sample.name[:32] for sample in samples],
            )
        )
        if loss <= (1 + TOLERANCE) * min(point["validation_loss"] for point in self.points):
            self.chosen, self.chosen_step = model, step

    def state(self) -> dict[str, Any]:
        return {"points": self.points, "step": self.chosen_step, "model": self.chosen.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self.points, self.chosen_step = state["points"], state["step"]
        self.chosen.load_state_dict(state["model"])
