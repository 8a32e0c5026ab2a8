"""Train a model, grade it, and put it into a pack."""

import re
import time
from collections.abc import Collection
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
from nonesuch.train.data.split import Splits
from nonesuch.train.evaluate.grader import Grader
from nonesuch.train.options import TrainOptions
from nonesuch.train.train import train_model
from nonesuch.train.workshop import Workshop

SECONDS_TO_MEASURE = 5


class PackBuilder:
    def __init__(self, folder: Path, splits: Splits, about: About, progress: Progress) -> None:
        self.folder, self.splits, self.about, self.progress = folder, splits, about, progress
        self.names = names_file(splits)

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

    @cached_property
    def shop(self) -> Workshop:
        return Workshop(self.splits, beside(self.folder, "work"), self.progress)

    def add(
        self,
        name: str,
        options: TrainOptions,
        as_default: bool = False,
        started: float | None = None,
    ) -> Results:
        """A budget in seconds counts from `started`, and covers the measuring too."""
        shop = self.shop
        spent = time.monotonic() - started if started else 0
        trained = train_model(shop, name, options, overhead=spent + SECONDS_TO_MEASURE)
        task = self.progress.add_task(f"measuring {name}", total=None, note="")
        files = model_files(name, trained, self.splits)
        entry = ModelEntry(architecture=options.model, weights=trained.model.weight_count)

        def revise(old: Pack | None) -> Draft:
            draft = self.draft(old)
            draft.add_model(name, entry, files)
            draft.results["models"][name] = grade(self.grader(draft), draft, name)
            if as_default:
                draft.manifest.default_model = name
            return draft

        results = write_pack(self.folder, revise).results
        shop.tidy(keep_teachers=True)
        self.progress.remove_task(task)
        return results

    def renew(self) -> None:
        """Write the pack again around the models that it has."""

        def revise(old: Pack | None) -> Draft:
            if old is None:
                raise NonesuchError(f"{self.folder} has no models yet.")
            draft = self.draft(old)
            grader = self.grader(draft)
            draft.results["models"] = {n: grade(grader, draft, n) for n in draft.manifest.models}
            return draft

        write_pack(self.folder, revise)

    def grader(self, draft: Draft) -> Grader:
        return Grader(self.splits, self.splits.held_out)

    def draft(self, old: Pack | None) -> Draft:
        """The pack for our list, with the models and settings of `old` if it has the same list."""
        title, order = self.folder.resolve().name, self.shop.counting.order
        manifest, files = describe(title, self.splits, self.about, order)
        grader = Grader(self.splits, self.splits.held_out)
        draft = Draft(manifest, files | {NAMES: self.names}, grader.baselines(order))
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
