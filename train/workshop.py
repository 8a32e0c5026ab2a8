"""Runs on one list: each shows its progress, and is kept in a file that it can resume from."""

import hashlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from rich.progress import Progress

from nonesuch.train.data.corpus import Corpus
from nonesuch.train.data.split import Splits
from nonesuch.train.evaluate.curve import Curve, Point
from nonesuch.train.evaluate.judges import RegionJudge, region_judge
from nonesuch.train.hardware import find_device
from nonesuch.train.loop import Run
from nonesuch.train.models import ModelConfig, NameModel
from nonesuch.train.models.conditions import Given, place_anchors
from nonesuch.train.models.counting import CountingModel, best_counting_model
from nonesuch.train.options import TrainOptions
from nonesuch.train.schedule import Schedule
from nonesuch.train.stages.lessons import Lessons, RealNames

TEACHER = "teacher"


@dataclass(frozen=True)
class Trained:
    model: NameModel
    curve: list[Point]
    chosen_step: int
    seconds: float
    teachers: int = 0


class Workshop:
    def __init__(self, splits: Splits, folder: Path, progress: Progress) -> None:
        self.splits, self.folder, self.progress = splits, folder, progress
        names = splits.train
        anchors, spread = place_anchors(names.places, 48 if len(names) < 50_000 else 96)
        regions = [region.name for region in names.regions]
        self.vocabulary = ModelConfig("gru", splits.alphabet, regions, anchors, spread)
        self.corpus = Corpus.of(names.names, splits.alphabet)
        # A name counts once in each region, however many places it has there.
        keys = list(zip(names.names, names.region_ids.tolist(), strict=True))
        rows = Counter(keys)
        self.once_each = np.array([1 / rows[key] for key in keys])
        self.symbols = sum(len(name) + 1 for name, _ in rows)
        self.files: dict[Path, str] = {}  # with their runs' labels

    @cached_property
    def counting(self) -> CountingModel:
        train, validation = self.splits.train.names, self.splits.validation.names
        return best_counting_model(train, validation, self.splits.alphabet)

    @cached_property
    def judge(self) -> RegionJudge | None:
        return region_judge([self.splits.validation], most_regions=16)

    def real_names(self, options: TrainOptions) -> RealNames:
        names = self.splits.train
        weights = names.counts if options.by_frequency else self.once_each
        # Telling many regions apart unaided takes more practice than telling a few.
        anywhere = 0.2 if len(names.regions) <= 50 else 0.5
        return RealNames(self.corpus, Given.of(names), torch.tensor(weights), anywhere)

    def run(
        self,
        label: str,
        start: ModelConfig | NameModel,
        schedule: Schedule,
        lessons: Lessons,
        options: TrainOptions,
    ) -> Trained:
        config = start if isinstance(start, ModelConfig) else start.config
        schedule = replace(schedule, seed=options.seed, device=str(find_device(options.device)))
        file = self.file_for(config, options, replace(schedule, seconds=None))
        self.files[file] = label
        curve = Curve(config, self.splits.validation, self.judge)
        run = Run(start, schedule, lessons, curve, file)
        if 0 < run.progress < 1:
            self.progress.print(f"Resuming {label} at {run.progress:.0%}.", markup=False)
        task = self.progress.add_task(label, total=1, completed=int(run.progress), note="")

        def report(run: Run) -> None:
            samples = ", ".join(curve.points[-1]["samples"][:3])
            note = f"loss {run.at.loss:.3f}  {samples}"
            self.progress.update(task, completed=run.progress, note=note)

        run.train(report)
        return Trained(curve.chosen.cpu(), curve.points, curve.chosen_step, run.at.seconds)

    def file_for(self, *plan: object) -> Path:
        """Named after all that a run depends on, so that only the same run can resume from it."""
        digest = hashlib.sha256(repr(plan).encode())
        for names in (self.splits.train, self.splits.validation):
            digest.update("\n".join(names.names).encode())
            for column in (names.region_ids, names.places, names.counts):
                digest.update(column.tobytes())
        return self.folder / f"{digest.hexdigest()[:16]}.pt"

    def tidy(self, keep_teachers: bool) -> None:
        """Delete the files of our own runs. Others may be waiting to resume."""
        for file, label in self.files.items():
            if not (keep_teachers and label.startswith(f"{TEACHER} ")):
                file.unlink(missing_ok=True)
        with suppress(OSError):
            self.folder.rmdir()
