"""From a split list to a trained model: directly, or by way of teachers."""

import hashlib
import math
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
from nonesuch.train.counting import CountingModel, best_counting_model
from nonesuch.train.counting_teacher import CountingTeacher
from nonesuch.train.curve import Curve, Point
from nonesuch.train.hardware import fast_arithmetic, find_device
from nonesuch.train.judges import RegionJudge, region_judge
from nonesuch.train.lessons import InventedNames, Lessons, RealNames, join_lessons
from nonesuch.train.loop import Run
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.options import TrainOptions
from nonesuch.train.sampling import AT_ONCE
from nonesuch.train.schedule import Schedule
from nonesuch.train.shapes import shape_for, weight_count
from nonesuch.train.split import Splits
from nonesuch.train.teachers import Panel

# With a budget in seconds: the shares of it for training teachers and for their inventing.
TEACHERS_SHARE, INVENTING_SHARE = 0.35, 0.15
SYMBOLS_A_SECOND = 60_000  # a fixed guess, so that the plan is the same on every machine
TEACHER_EPOCHS = 24
SHORT_LIST = 80_000  # symbols
REREADS = 6  # of each invented name
MOST_LETTERS = 500  # a lesson holds a chance for each
MOST_CHANCES = 300_000_000  # of 2 bytes each


@dataclass(frozen=True)
class Trained:
    model: NameModel
    curve: list[Point]
    chosen_step: int
    seconds: float
    file: Path  # what the run resumes from
    teachers: int = 0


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
        """`overhead` is the part of a budget in seconds that goes to other things."""
        config = shape_for(self.vocabulary, options, self.symbols)
        seconds = options.seconds and max(options.seconds / 2, options.seconds - overhead)
        count = self.teacher_count(config, options)
        if not count:
            natural = schedules.useful_epochs if seconds else schedules.default_epochs
            epochs = options.epochs or natural(config, self.symbols)
            schedule = replace(
                schedules.schedule_for(config, self.symbols, epochs), seconds=seconds
            )
            return self.run(name, config, schedule, self.real_names(options), options)

        each = seconds and seconds * TEACHERS_SHARE / count
        teachers = [self.teacher(number, each, options) for number in range(count)]
        before = sum(teacher.seconds for teacher in teachers)
        usual = 300 * self.symbols if seconds else min(300 * self.symbols, 3_000_000)
        schedule = schedules.student_schedule((options.epochs or 0) * self.symbols or usual)
        started = time.monotonic()
        lessons = self.invent(teachers, schedule, seconds and seconds * INVENTING_SHARE, options)
        before += time.monotonic() - started
        schedule = replace(schedule, seconds=seconds and max(seconds - before, seconds / 4))
        student = self.run(name, config, schedule, lessons, options)
        return replace(student, seconds=student.seconds + before, teachers=count)

    def teacher_count(self, config: ModelConfig, options: TrainOptions) -> int:
        """One for a short list, or as many as a budget has room for."""
        if options.teachers is not None:
            return options.teachers
        if len(config.alphabet) > MOST_LETTERS or weight_count(config) < self.symbols / 4:
            return 0
        if not options.seconds:
            return int(self.symbols < SHORT_LIST)
        each = max(2, TEACHER_EPOCHS * self.symbols / SYMBOLS_A_SECOND)
        return min(6, int(TEACHERS_SHARE * options.seconds / each))

    def teacher(self, number: int, seconds: float | None, options: TrainOptions) -> Trained:
        """A GRU, then two transformers, and so on: their mistakes differ."""
        tables = 2 * len(self.vocabulary.alphabet) + self.vocabulary.condition_rows
        wanted = TrainOptions(
            model="transformer" if number % 3 else "gru",
            weights=min(round(1.2 * self.symbols), 1_000_000) + 20_000 + 64 * tables,
            **options.model_dump(include={"by_frequency", "seconds", "device"}),
            seed=(options.seed + number) % 2**32,
        )
        config = shape_for(self.vocabulary, wanted, self.symbols)
        epochs = min(TEACHER_EPOCHS, schedules.useful_epochs(config, self.symbols))
        schedule = replace(schedules.schedule_for(config, self.symbols, epochs), seconds=seconds)
        return self.run(f"teacher {number + 1}", config, schedule, self.real_names(wanted), wanted)

    def real_names(self, options: TrainOptions) -> RealNames:
        names = self.splits.train
        keys = name_keys(names)
        rows = Counter(keys)  # a name counts once in each region, however many places it has there
        weights = names.counts if options.by_frequency else np.array([1 / rows[k] for k in keys])
        # Telling many regions apart unaided takes more practice than telling a few.
        anywhere = 0.2 if len(names.regions) <= 50 else 0.5
        return RealNames(self.corpus, Given.of(names), torch.tensor(weights), anywhere)

    def invent(
        self, teachers: list[Trained], plan: Schedule, seconds: float | None, options: TrainOptions
    ) -> InventedNames:
        deadline, device = time.monotonic() + (seconds or math.inf), find_device(options.device)
        panel = Panel(
            [teacher.model.to(device) for teacher in teachers],
            CountingTeacher(self.counting, self.vocabulary).to(device),
            # The shorter the list, the more there is that only counting remembers.
            say=min(0.6, max(0.2, 0.3 * (100_000 / self.symbols) ** 0.25)),
        )
        symbols = min(
            plan.steps * plan.batch // REREADS, MOST_CHANCES // len(panel.config.alphabet)
        )
        count = max(AT_ONCE, symbols * len(self.corpus.lengths) // len(self.corpus.owners))
        random = torch.Generator().manual_seed(options.seed)
        task = self.progress.add_task("inventing lessons", total=count, note="")
        parts = []
        with fast_arithmetic(device):
            for part in panel.invent(self.real_names(options), count, random):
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
    ) -> Trained:
        schedule = replace(schedule, seed=options.seed, device=str(find_device(options.device)))
        file = self.run_file(config, options, replace(schedule, seconds=None))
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
        return Trained(curve.chosen.cpu(), curve.points, curve.chosen_step, run.at.seconds, file)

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
    def counting(self) -> CountingModel:
        train, validation = self.splits.train.names, self.splits.validation.names
        return best_counting_model(train, validation, self.splits.alphabet)

    @cached_property
    def judge(self) -> RegionJudge | None:
        return region_judge([self.splits.validation], most_regions=16)


def name_keys(names: NameList) -> list[tuple[str, int]]:
    return list(zip(names.names, names.region_ids.tolist(), strict=True))
