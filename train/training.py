"""From a split list to a trained model: directly, or by way of teachers."""

import hashlib
import time
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from nonesuch.namelist import NameList
from nonesuch.train import schedule as schedules
from nonesuch.train.conditions import Given, place_anchors
from nonesuch.train.corpus import Corpus
from nonesuch.train.curve import Curve, Point
from nonesuch.train.hardware import fast_arithmetic, find_device
from nonesuch.train.judges import RegionJudge, region_judge
from nonesuch.train.lessons import InventedNames, Lessons, RealNames, invent_lessons, join_lessons
from nonesuch.train.loop import Run
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.options import TrainOptions
from nonesuch.train.schedule import Schedule
from nonesuch.train.shapes import shape_for, weight_count
from nonesuch.train.split import Splits

# With a budget in seconds: the shares of it for training teachers and for their inventing.
TEACHERS_SHARE, INVENTING_SHARE = 0.45, 0.12
TEACHER_SYMBOLS_A_SECOND = 50_000  # a fixed guess, so that the plan is the same on every machine
MOST_CHANCES = 300_000_000  # of 2 bytes each


@dataclass(frozen=True)
class Trained:
    model: NameModel
    curve: list[Point]
    chosen_step: int
    seconds: float
    teachers: int


class Trainer:
    """Trains models on one list. Runs are kept in `work`, where equal ones are found again."""

    def __init__(self, splits: Splits, work: Path, progress: Progress) -> None:
        self.splits, self.work, self.progress = splits, work, progress
        names, alphabet = splits.train, splits.alphabet
        anchors, spread = place_anchors(names.places, 48 if len(names) < 50_000 else 96)
        regions = [region.name for region in names.regions]
        self.vocabulary = ModelConfig("gru", alphabet, regions, anchors, spread)
        self.corpus = Corpus.of(names.names, alphabet)
        self.symbols = sum(len(name) + 1 for name, _ in set(name_keys(names)))

    def train(self, name: str, options: TrainOptions, overhead: float = 0) -> Trained:
        """`overhead` is the part of the budget in seconds that goes to other things."""
        config = shape_for(self.vocabulary, options, self.symbols)
        count = self.teacher_count(config, options)
        if options.seconds:
            options = share_of(options, max(0.5, 1 - overhead / options.seconds))
        if not count:
            natural = schedules.useful_epochs if options.seconds else schedules.default_epochs
            epochs = options.epochs or natural(config, self.symbols)
            schedule = schedules.schedule_for(config, self.symbols, epochs)
            return self.run(name, config, schedule, self.real_names(options), options)

        teachers = [self.teacher(number, count, options) for number in range(count)]
        epochs = options.epochs or (400 if options.seconds else 120)
        schedule = schedules.student_schedule(config, self.symbols, epochs)
        started = time.monotonic()
        lessons = self.invent([teacher.model for teacher in teachers], schedule, options)
        before = sum(teacher.seconds for teacher in teachers) + time.monotonic() - started
        left = share_of(options, 1 - TEACHERS_SHARE - INVENTING_SHARE)
        student = self.run(name, config, schedule, lessons, left, taught_by=count)
        return replace(student, seconds=student.seconds + before, teachers=count)

    def teacher_count(self, config: ModelConfig, options: TrainOptions) -> int:
        """Time that a short list cannot use is spent on teachers."""
        if options.teachers is not None:
            return options.teachers
        if not options.seconds or options.epochs or weight_count(config) < self.symbols / 4:
            return 0
        each = max(3, 24 * self.symbols / TEACHER_SYMBOLS_A_SECOND)
        count = min(8, int(TEACHERS_SHARE * options.seconds / each))
        return count if count > 1 else 0

    def teacher(self, number: int, count: int, options: TrainOptions) -> Trained:
        """Two transformers to each GRU: their mistakes differ, so the mean is better than either."""
        wanted = TrainOptions(
            model="gru" if number % 3 == 1 else "transformer",
            by_frequency=options.by_frequency,
            seed=(options.seed + number) % 2**32,
            seconds=share_of(options, TEACHERS_SHARE / count).seconds,
            device=options.device,
        )
        config = shape_for(self.vocabulary, wanted, round(1.5 * self.symbols))
        epochs = schedules.default_epochs(config, self.symbols)
        schedule = schedules.schedule_for(config, self.symbols, epochs)
        label = f"teacher {number + 1} of {count}"
        return self.run(label, config, schedule, self.real_names(wanted), wanted)

    def real_names(self, options: TrainOptions) -> RealNames:
        names = self.splits.train
        keys = name_keys(names)
        rows = Counter(keys)  # a name counts once in each region, however many places it has there
        weights = names.counts if options.by_frequency else np.array([1 / rows[k] for k in keys])
        # Telling many regions apart unaided takes more practice than telling a few.
        anywhere = 0.2 if len(names.regions) <= 50 else 0.5
        return RealNames(self.corpus, Given.of(names), torch.tensor(weights), anywhere)

    def invent(
        self, teachers: list[NameModel], schedule: Schedule, options: TrainOptions
    ) -> InventedNames:
        symbols = min(
            schedule.steps * schedule.batch // 5, MOST_CHANCES // len(self.vocabulary.alphabet)
        )
        count = max(1, symbols * len(self.corpus.lengths) // len(self.corpus.owners))
        deadline = time.monotonic() + (share_of(options, INVENTING_SHARE).seconds or np.inf)
        random = torch.Generator().manual_seed(options.seed)
        task = self.progress.add_task("teachers invent names", total=count, note="")
        parts, device = [], find_device(options.device)
        teachers = [teacher.to(device) for teacher in teachers]
        with fast_arithmetic(device):
            for part in invent_lessons(teachers, self.real_names(options), count, random):
                parts.append(part)
                self.progress.advance(task, len(part.given))
                if time.monotonic() > deadline:
                    break
        self.progress.remove_task(task)
        return join_lessons(parts)

    def run(
        self,
        label: str,
        config: ModelConfig,
        schedule: Schedule,
        lessons: Lessons,
        options: TrainOptions,
        taught_by: int = 0,
    ) -> Trained:
        device = str(find_device(options.device))
        schedule = replace(schedule, seed=options.seed, device=device)
        file = self.run_file(config, schedule, options.by_frequency, taught_by, not options.seconds)
        schedule = replace(schedule, seconds=options.seconds)
        curve = Curve(config, self.splits.validation, self.judge)
        run = Run(config, schedule, lessons, curve, file)
        if 0 < run.progress < 1:
            self.progress.print(f"Resuming {label} at {run.progress:.0%}.", markup=False)
        task = self.progress.add_task(label, total=1, note="")

        def report(run: Run) -> None:
            samples = ", ".join(curve.points[-1]["samples"][:3])
            note = f"loss {run.at.loss:.3f}  {samples}"
            self.progress.update(task, completed=run.progress, note=note)

        run.train(report)
        return Trained(curve.chosen.cpu(), curve.points, curve.chosen_step, run.at.seconds, 0)

    def run_file(self, *plan: object) -> Path:
        """Named after all that a run depends on, so that only the same run can resume from it."""
        digest = hashlib.sha256(repr(plan).encode())
        for names in (self.splits.train, self.splits.validation):
            digest.update("\n".join(names.names).encode())
            for column in (names.region_ids, names.places, names.counts):
                digest.update(column.tobytes())
        self.work.mkdir(parents=True, exist_ok=True)
        return self.work / f"{digest.hexdigest()[:16]}.pt"

    @cached_property
    def judge(self) -> RegionJudge | None:
        return region_judge([self.splits.validation], most_regions=16)


def name_keys(names: NameList) -> list[tuple[str, int]]:
    return list(zip(names.names, names.region_ids.tolist(), strict=True))


def share_of(options: TrainOptions, share: float) -> TrainOptions:
    return options.model_copy(update={"seconds": options.seconds and options.seconds * share})
