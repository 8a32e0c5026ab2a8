"""Running the loop for a stage: with a progress bar, and from where it was last stopped."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

import torch
from rich.progress import Progress

from nonesuch.train import resume
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.evaluate.curve import Curve, Point, Stage
from nonesuch.train.hardware import find_device
from nonesuch.train.lessons.kinds import Lessons
from nonesuch.train.loop import Position, Run
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.options import TrainOptions
from nonesuch.train.schedule import Schedule

SAVE_EVERY_SECONDS = 20


@dataclass(frozen=True)
class Trained:
    model: NameModel
    curve: list[Point]
    chosen_step: int
    seconds: float
    teachers: int = 0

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
    is_teacher: bool = False

    @property
    def device(self) -> torch.device:
        return find_device(self.options.device)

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
        plan = stage, self.data.digest, config, self.options, replace(schedule, seconds=None)
        parents = [model for model in (start, *teachers) if isinstance(model, NameModel)]
        file = self.saved.file_for(plan, parents, self.is_teacher)
        curve, state = Curve(config, self.data.splits, stage), resume.load(file)
        if state and (at := Position(**state["at"])).is_finished:
            curve.restore(state["curve"])
            return Trained(curve.chosen, curve.points, curve.chosen_step, at.seconds)

        started = time.monotonic()
        lessons = write_lessons()
        writing = time.monotonic() - started
        if schedule.seconds:
            left = max(schedule.seconds - writing, schedule.seconds / 4)
            schedule = replace(schedule, seconds=left)
        run = Run(start, schedule, lessons, curve)
        label = self.name if stage in ("real", "teachers") else f"{self.name}, {stage}"
        if state:
            resume.restore(run, state)
            self.progress.print(f"Resuming {label} at {run.progress:.0%}.", markup=False)
        task, saved_at = self.progress.add_task(label, total=1, note=""), run.at.seconds
        for _ in run.steps():
            if run.at.seconds > saved_at + SAVE_EVERY_SECONDS or run.at.is_finished:
                saved_at = run.at.seconds
                resume.save(run, file)
            point = curve.points[-1]
            note = f"loss {point['validation_loss']:.3f}  {', '.join(point['samples'][:3])}"
            self.progress.update(task, completed=run.progress, note=note)
        seconds = writing + run.at.seconds
        return Trained(curve.chosen.cpu(), curve.points, curve.chosen_step, seconds)

    @contextmanager
    def waiting(self, label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
        """A bar for other work than the loop's. Yields the function that advances it."""
        task = self.progress.add_task(label, total=total, note="")
        yield lambda count: self.progress.advance(task, count)
        self.progress.remove_task(task)
