"""Train a model, grade it, and put it into a pack."""

import re
import time
from collections.abc import Collection
from copy import deepcopy
from functools import cached_property
from pathlib import Path

from rich.progress import Progress

from nonesuch.cli.grading import grade
from nonesuch.core.errors import NonesuchError
from nonesuch.core.folders import beside
from nonesuch.core.manifest import ModelEntry
from nonesuch.core.pack import AVOID, BLOCKED, KNOWN, NAMES, Pack
from nonesuch.core.results import Results
from nonesuch.export.contents import About, describe, model_files, names_file
from nonesuch.export.writer import Draft, existing_pack, write_pack
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.evaluate.grader import Grader
from nonesuch.train.options import TrainOptions
from nonesuch.train.resume import SavedRuns
from nonesuch.train.runner import Runner
from nonesuch.train.train import train_model

SECONDS_TO_MEASURE = 5


class PackBuilder:
    def __init__(self, folder: Path, data: Dataset, about: About, progress: Progress) -> None:
        self.folder, self.data, self.about, self.progress = folder, data, about, progress
        self.splits, self.names = data.splits, names_file(data.splits)
        self.saved = SavedRuns(beside(folder, "work"))

    def check_room(self, models: Collection[str]) -> None:
        """Refuse now what would have to be refused after training."""
        for name in models:
            if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", name):
                raise NonesuchError(f"a model's name is made of a-z, 0-9, - and _, not {name!r}.")
        old = existing_pack(self.folder)
        if old and not self.has_our_names(old) and (others := old.manifest.models.keys() - models):
            raise NonesuchError(
                f"{self.folder} holds {', '.join(sorted(others))}, trained on another list or with "
                "other reading options. A pack has one list: give --out a new folder."
            )

    def has_our_names(self, pack: Pack) -> bool:
        return pack.read(NAMES) == self.names

    def add(
        self,
        name: str,
        options: TrainOptions,
        as_default: bool = False,
        started: float | None = None,
    ) -> Results:
        """A budget in seconds counts from `started`, and covers the measuring too."""
        runner = Runner(name, self.data, options, self.saved, self.progress)
        overhead = SECONDS_TO_MEASURE + (time.monotonic() - started if started else 0)
        seconds = options.seconds and max(options.seconds / 2, options.seconds - overhead)
        trained = train_model(runner, seconds)
        files = model_files(name, trained, self.splits)
        entry = ModelEntry(architecture=options.model, weights=trained.model.weight_count)

        def revise(old: Pack | None) -> Draft:
            draft = self.draft(old)
            draft.add_model(name, entry, files)
            draft.results["models"][name] = grade(self.grader, draft, name)
            if as_default:
                draft.manifest.default_model = name
            return draft

        with runner.waiting(f"measuring {name}"):
            results = write_pack(self.folder, revise).results
        self.saved.tidy(keep_teachers=True)
        return results

    def renew(self) -> None:
        """Write the pack again around the models that it has."""

        def revise(old: Pack | None) -> Draft:
            if old is None:
                raise NonesuchError(f"{self.folder} has no models yet.")
            draft = self.draft(old)
            for name in draft.manifest.models:
                draft.results["models"][name] = grade(self.grader, draft, name)
            return draft

        write_pack(self.folder, revise)

    @cached_property
    def grader(self) -> Grader:
        return Grader(self.splits, self.splits.held_out)

    @cached_property
    def empty(self) -> Draft:
        """The pack for our list before it has a model: its names, checks and baselines."""
        order = self.data.counting.order
        manifest, files = describe(self.folder.resolve().name, self.splits, self.about, order)
        return Draft(manifest, files | {NAMES: self.names}, self.grader.baselines(order))

    def draft(self, old: Pack | None) -> Draft:
        """The pack for our list, with the models and settings of `old` if it has the same list."""
        draft = deepcopy(self.empty)
        if old and self.has_our_names(old):
            carry_over(Draft.of(old), draft, self.about)
        return draft


def carry_over(old: Draft, new: Draft, about: About) -> None:
    new.files = old.files | new.files
    new.results["models"] = old.results["models"]
    unset = [key for key in ("title", "kind", "licence", "sampling") if not getattr(about, key)]
    for key in ("models", "default_model", *unset):
        setattr(new.manifest, key, getattr(old.manifest, key))
    new.manifest.language = new.manifest.language or old.manifest.language
    if not about.sources:
        new.manifest.sources = list(dict.fromkeys(old.manifest.sources + new.manifest.sources))
    for file, key, words in (
        (KNOWN, "known", about.known),
        (AVOID, "avoid", about.avoid),
        (BLOCKED, "blocked", about.block or new.manifest.language != old.manifest.language),
    ):
        if not words and file in old.files:
            new.files[file], new.manifest.checks[key] = old.files[file], old.manifest.checks[key]
