"""Running the loop for a stage: with a progress bar, and from where it was last stopped."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Self

import torch
from rich.progress import Progress

from nonesuch.train import resume
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.evaluate.curve import (
    LATER_CHECKPOINTS,
    TEACHERS_CHECKPOINTS,
    Curve,
    Point,
    Stage,
)
from nonesuch.train.hardware import CORES, find_device
from nonesuch.train.lessons.kinds import Lessons, RealNames
from nonesuch.train.loop import Position, Run, batches
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.options import TrainOptions
from nonesuch.train.schedule import Schedule, schedule_for

SAVE_EVERY_SECONDS = 20
FIRST_STAGE_SHARE = 0.25  # of a budget, at least
SECONDS_TO_TIME = 0.15  # for measuring the machine's pace


@dataclass(frozen=True)
class Trained:
    model: NameModel
    curve: list[Point]
    chosen_step: int
    seconds: float
    teachers: int = 0

    def taught_by(self, teachers: Sequence["Trained"]) -> "Trained":
        seconds = self.seconds + sum(teacher.seconds for teacher in teachers)
        return replace(self, seconds=seconds, teachers=len(teachers))

    def followed_by(self, then: "Trained") -> "Trained":
        steps = self.curve[-1]["step"]
        curve = self.curve + [point | {"step": steps + point["step"]} for point in then.curve]
        seconds = self.seconds + then.seconds
        return Trained(then.model, curve, steps + then.chosen_step, seconds, self.teachers)


@dataclass(frozen=True)
class Runner:
    """Runs the stages of one model."""

    name: str
    data: Dataset
    options: TrainOptions
    saved: resume.SavedRuns
    progress: Progress
    deadline: float = math.inf  # on time.monotonic
    is_teacher: bool = False

    @property
    def device(self) -> torch.device:
        return find_device(self.options.device)

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()

    def within(self, share: float) -> Self:
        """For work that may take this share of the time that is left."""
        return replace(self, deadline=time.monotonic() + share * self.seconds_left)

    def of_teacher(self, number: int) -> Self:
        return replace(self, name=f"teacher {number + 1}", is_teacher=True)

    def affordable_symbols(self, config: ModelConfig) -> float:
        """How many such a network can read in the time that is left, by timing a few steps."""
        if self.deadline == math.inf:
            return math.inf
        schedule = replace(schedule_for(config, self.data.symbols, 1), device=str(self.device))
        lessons = RealNames.of(self.data, self.options.by_frequency)
        run = Run(config, schedule, lessons, Curve(config, self.data.splits, "real"))
        batch = next(batches(lessons, schedule.batch, seed=0))
        CORES.use_free()
        run.learn(batch)  # the first step sets things up
        started, symbols = time.monotonic(), 0
        while (seconds := time.monotonic() - started) < SECONDS_TO_TIME:
            run.learn(batch)
            symbols += batch.steps.numel()
        return self.seconds_left * symbols / seconds

    def fit(
        self,
        stage: Stage,
        start: ModelConfig | NameModel,
        schedule: Schedule,
        write_lessons: Callable[[], Lessons],
        teachers: Sequence[NameModel] = (),
    ) -> Trained:
        """`teachers` are the models that write the lessons. A finished run needs no lessons."""
        config = start if isinstance(start, ModelConfig) else start.config
        schedule = replace(schedule, seed=self.options.seed, device=str(self.device))
        plan = stage, self.data.digest, config, self.options, schedule
        parents = [model for model in (start, *teachers) if isinstance(model, NameModel)]
        file = self.saved.file_for(plan, parents, self.is_teacher)
        curve, state = Curve(config, self.data.splits, stage), resume.load(file)
        if state and (at := Position(**state["at"])).is_finished:
            curve.restore(state["curve"])
            return Trained(curve.chosen, curve.points, curve.chosen_step, at.seconds)

        started = time.monotonic()
        lessons = write_lessons()
        writing = time.monotonic() - started
        # Where loading has used up a budget, a late model is worth more than none.
        is_first = not self.is_teacher and (stage == "real" or start is config)
        least = FIRST_STAGE_SHARE * (self.options.seconds or 0) if is_first else SECONDS_TO_TIME
        schedule = replace(schedule, seconds=max(self.seconds_left, least))
        run = Run(start, schedule, lessons, curve)
        if self.is_teacher:
            run.at.checkpoints = list(TEACHERS_CHECKPOINTS)
        elif start is not config:
            run.at.checkpoints = list(LATER_CHECKPOINTS)
        label = self.name if stage == "real" else f"{self.name}, {stage}"
        if state:
            resume.restore(run, state)
            self.progress.print(f"Resuming {label} at {run.progress:.0%}.", markup=False)
        task, saved_at = self.progress.add_task(label, total=1, note=""), run.at.seconds
        for _ in run.steps():
            if run.at.seconds > saved_at + SAVE_EVERY_SECONDS or run.at.is_finished:
                saved_at = run.at.seconds
                resume.save(run, file)
            self.progress.update(task, completed=run.progress, note=curve.note)
        seconds = writing + run.at.seconds
        return Trained(curve.chosen.cpu(), curve.points, curve.chosen_step, seconds)

    @contextmanager
    def waiting(self, label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
        """A bar for other work than the loop's. Yields the function that advances it."""
        task = self.progress.add_task(label, total=total, note="")
        yield lambda count: self.progress.advance(task, count)
        self.progress.remove_task(task)
