"""The one training loop: read a batch, measure the loss, nudge the weights."""

import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, islice

import torch
from torch import Tensor
from torch.nn.utils import clip_grad_norm_, parametrize

from nonesuch.train.data.corpus import PADDING, Batch
from nonesuch.train.evaluate.curve import CHECKPOINTS, Curve, DivergedError
from nonesuch.train.hardware import CORES, can_compile, fast_arithmetic
from nonesuch.train.lessons.kinds import Lessons
from nonesuch.train.models import ModelConfig, NameModel, build_model
from nonesuch.train.models.conditions import Borrowing
from nonesuch.train.muon import Muon
from nonesuch.train.schedule import Schedule

WARM_UP = 0.03
MEASURING_SHARE = 0.15  # of a run that follows the clock, at most
TABLES = ("letters", "conditions", "positions", "output", "mix")


def batches(lessons: Lessons, symbols: int, seed: int) -> Iterator[Batch]:
    """Batches without end, of about `symbols` each."""
    rows = max(1, symbols // lessons.corpus.row_length)
    for epoch in count():
        random = torch.Generator().manual_seed(seed * 1_000_003 + epoch)
        chosen, origins = lessons.epoch(random)
        packed = lessons.corpus.pack(chosen)
        shuffled = packed[torch.randperm(len(packed), generator=random)]
        for steps in torch.split(shuffled[: max(1, len(packed) // rows) * rows], rows):
            yield lessons.corpus.batch(steps, origins)


def make_optimizers(model: NameModel, schedule: Schedule) -> list[torch.optim.Optimizer]:
    """Muon for the matrices that turn one vector into another, AdamW for tables and biases."""
    matrices: list[Tensor] = []
    rest: list[Tensor] = []
    for name, weight in model.named_parameters():
        is_matrix = weight.ndim == 2 and not any(table in name for table in TABLES)
        (matrices if is_matrix else rest).append(weight)
    return [
        Muon(matrices, schedule.matrix_rate, schedule.matrix_decay),
        torch.optim.AdamW(
            rest, schedule.table_rate, (0.9, 0.99), weight_decay=schedule.table_decay, fused=True
        ),
    ]


@dataclass
class Position:
    """How far a run has come."""

    step: int = 0
    seconds: float = 0.0
    checkpoints: list[float] = field(default_factory=lambda: list(CHECKPOINTS))  # still to come

    @property
    def is_finished(self) -> bool:
        return not self.checkpoints


class Run:
    """One model in training."""

    def __init__(
        self, start: ModelConfig | NameModel, schedule: Schedule, lessons: Lessons, curve: Curve
    ) -> None:
        self.schedule, self.lessons, self.curve = schedule, lessons, curve
        self.device = torch.device(schedule.device)
        torch.manual_seed(schedule.seed)
        config = start if isinstance(start, ModelConfig) else start.config
        self.model = build_model(config, schedule.dropout)
        if isinstance(start, NameModel):
            self.model.load_state_dict(start.state_dict())
        else:
            self.model.output.bias.data = lessons.corpus.log_frequencies(len(config.alphabet))
        if config.anchors and config.regions and not self.model.conditions.weight.any():
            borrowing = Borrowing(config, lessons.origins)
            parametrize.register_parametrization(self.model.conditions, "weight", borrowing)
        self.model.to(self.device)
        blocks = getattr(self.model, "blocks", ())
        if blocks and schedule.is_long and self.device.type == "cpu" and can_compile():
            for block in blocks:
                block.compile(dynamic=False)
        self.optimizers = make_optimizers(self.model, schedule)
        self.at = Position()

    @property
    def progress(self) -> float:
        """From 0 to 1, by the steps or by the clock, whichever is further on."""
        return min(
            1, max(self.at.step / self.schedule.steps, self.at.seconds / self.schedule.seconds)
        )

    def steps(self) -> Iterator[None]:
        """Train to the end, pausing after each step."""
        upcoming = islice(
            batches(self.lessons, self.schedule.batch, self.schedule.seed), self.at.step, None
        )
        started, measuring = time.monotonic() - self.at.seconds, 0.0
        while not self.at.is_finished:
            CORES.use_free()
            self.learn(next(upcoming))
            self.at.seconds = time.monotonic() - started
            if self.progress >= self.at.checkpoints[0]:
                self.at.checkpoints = [at for at in self.at.checkpoints if at > self.progress]
                if self.at.is_finished or measuring < MEASURING_SHARE * self.schedule.seconds:
                    self.curve.add(self.snapshot(), self.at.step)
                    measuring += time.monotonic() - started - self.at.seconds
            yield

    def learn(self, batch: Batch) -> None:
        # The learning rate rises briefly, then falls in a straight line to zero.
        share = min((self.progress + 1 / self.schedule.steps) / WARM_UP, 1 - self.progress)
        with fast_arithmetic(self.device):
            losses = self.lessons.losses(self.model, batch)
        counted = (batch.steps != PADDING).to(self.device)
        loss = (losses * counted).sum() / counted.sum()
        if not math.isfinite(loss.item()):
            raise DivergedError(self.at.step)
        # A region has to earn its accent: the fewer its names, the more this holds it back.
        table = sum(weight.square().sum() for weight in self.model.conditions.parameters())
        (loss + self.schedule.condition_prior * table).backward()  # type: ignore[no-untyped-call]
        clip_grad_norm_(self.model.parameters(), max_norm=1.0)
        for optimizer in self.optimizers:
            optimizer.param_groups[0]["lr"] = optimizer.defaults["lr"] * share
            optimizer.step()
            optimizer.zero_grad()
        self.at.step += 1

    def snapshot(self) -> NameModel:
        """A copy that is ready to use: no dropout, and the condition table as it gets exported."""
        with torch.device("meta"):
            copy = build_model(self.model.config)
        weights = self.model.state_dict() | {"conditions.weight": self.model.conditions.weight}
        copy.load_state_dict(
            {name: weights[name].detach().clone() for name in copy.state_dict()}, assign=True
        )
        return copy.eval()
