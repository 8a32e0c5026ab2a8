"""Train a model, grade it, and put it into a pack."""

import math
import re
import sys
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import typer
from rich.progress import Progress

from nonesuch.cli import kept
from nonesuch.cli.grading import grade
from nonesuch.cli.starting import world_for
from nonesuch.cli.verdict import Verdict
from nonesuch.core.errors import NonesuchError
from nonesuch.core.folders import beside
from nonesuch.core.manifest import ModelEntry
from nonesuch.core.pack import NAMES, Pack
from nonesuch.core.results import Results
from nonesuch.export.contents import About, describe, model_files, names_file
from nonesuch.export.writer import RESULTS, Draft, existing_pack, write_pack
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.evaluate.grader import Grader
from nonesuch.train.options import TrainOptions
from nonesuch.train.resume import SavedRuns
from nonesuch.train.runner import Runner
from nonesuch.train.train import train_model

# Of a budget in seconds: what is set aside for grading, and for writing and leaving.
GRADING_SHARE, MOST_FOR_GRADING, FOR_LEAVING = 0.2, 6, 1


@dataclass(frozen=True)
class Added:
    results: Results
    verdict: Verdict
    warning: str | None


class PackBuilder:
    def __init__(
        self,
        folder: Path,
        data: Dataset,
        about: About,
        keeps_words: bool = True,
        brief: bool = False,
    ) -> None:
        """A source that brings its own real names and words needs none of an old pack's kept."""
        self.folder, self.data, self.about, self.keeps_words = folder, data, about, keeps_words
        self.splits, self.names = data.splits, names_file(data.splits)
        self.saved = SavedRuns(beside(folder, "work"))
        self.grader = Grader(self.splits, self.splits.held_out, brief)

    def check_room(self, models: Collection[str], expendable: Collection[str] | None) -> None:
        """Refuse or ask now, not after training. With None, any model may be lost unasked."""
        for name in models:
            if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}", name):
                raise NonesuchError(f"a model's name is made of a-z, 0-9, - and _, not {name!r}.")
        old = existing_pack(self.folder)
        if not old or expendable is None or self.has_our_names(old):
            return
        if lost := sorted(old.manifest.models.keys() - set(expendable)):
            news = (
                f"{self.folder} holds {', '.join(lost)}, trained on another list or with other "
                "reading options. A pack has one list, so what was trained would be lost."
            )
            if not (sys.stdin.isatty() and typer.confirm(f"{news} Go on?", err=True)):
                raise NonesuchError(f"{news} Give --replace to go on, or choose a new folder.")

    def has_our_names(self, pack: Pack) -> bool:
        """Notes are left out, because no model learns from them."""
        theirs, ours = (
            [line.split(b"\t")[:6] for line in names.split(b"\n")]  # up to `split`
            for names in (pack.read(NAMES), self.names)
        )
        return theirs == ours

    def add(
        self,
        name: str,
        options: TrainOptions,
        progress: Progress,
        *,
        started: float,
        as_default: bool,
        may_worsen: bool,
    ) -> Added:
        """A budget in seconds counts from `started`, and covers the measuring too."""
        seconds = options.seconds or math.inf
        deadline = started + seconds - FOR_LEAVING
        baselines = self.empty.results["baselines"]
        world = world_for(self.data, options, progress.print)
        grading = min(GRADING_SHARE * seconds, MOST_FOR_GRADING)
        runner = Runner(name, self.data, options, self.saved, progress, deadline - grading)
        trained = train_model(runner, world)

        verdict = Verdict.on(trained.model, self.splits, baselines)
        if refusal := self.refusal(name, verdict, options, may_worsen):
            self.saved.tidy(keep_teachers=False)  # or the next try would resume at the same end
            raise NonesuchError(f"{verdict.complaint(name)} {refusal}")
        files = model_files(name, trained, self.splits)
        entry = ModelEntry(architecture=options.model, weights=trained.model.weight_count)

        def revise(old: Pack | None) -> Draft:
            draft = self.draft(old)
            draft.add_model(name, entry, files)
            credit = world.credit if world else []
            draft.manifest.sources = list(dict.fromkeys(draft.manifest.sources + credit))
            until = deadline if options.seconds else None
            draft.results["models"][name] = grade(self.grader, draft, name, until)
            if as_default and verdict.beats_counting:
                draft.manifest.default_model = name
            return draft

        with runner.waiting(f"measuring {name}"):
            draft = write_pack(self.folder, revise)
        self.saved.tidy(keep_teachers=True)
        return Added(draft.results, verdict, warning(name, verdict, draft))

    def refusal(
        self, name: str, verdict: Verdict, options: TrainOptions, may_worsen: bool
    ) -> str | None:
        """Whoever asks for few epochs or weights gets them, but the clock is nobody's choice."""
        if verdict.is_garbage and options.seconds:
            return (
                f"{options.seconds:g} seconds were too few on this machine, and nothing was "
                "written. Give more --seconds, or leave the option out."
            )
        old = existing_pack(self.folder)
        if verdict.beats_counting or may_worsen or not (old and self.has_our_names(old)):
            return None
        before = old.read_json(RESULTS)["models"].get(name)
        if name == old.manifest.default_model and round(verdict.loss - before["loss"], 3) > 0:
            return (
                f"The pack keeps its default of that name, whose loss is {before['loss']:.3f}. "
                "Give another --name, or --replace."
            )
        return None

    def renew(self, adjust: Callable[[Draft], None]) -> None:
        """Write the pack again around the models that it has."""

        def revise(old: Pack | None) -> Draft:
            if old is None or not self.has_our_names(old):
                raise NonesuchError(f"{self.folder} has no models of this list yet.")
            draft = self.draft(old)
            adjust(draft)
            for name in draft.manifest.models:
                draft.results["models"][name] = grade(self.grader, draft, name)
            return draft

        write_pack(self.folder, revise)

    @cached_property
    def empty(self) -> Draft:
        """The pack for our list before it has a model: names, settings, checks and baselines."""
        old, about, splits = existing_pack(self.folder), self.about, self.splits
        if old:
            language = splits.train.language or old.manifest.language
            splits = replace(splits, train=replace(splits.train, language=language))
            about = kept.with_settings_of(old, about)
        if old and self.keeps_words:
            about = kept.with_known_of(old, about)
        order = self.data.counting.order
        manifest, files = describe(self.folder.resolve().name, splits, about, order)
        draft = Draft(manifest, files | {NAMES: self.names}, self.grader.baselines(order))
        if old and self.keeps_words:
            kept.keep_words(old, draft)
            if self.has_our_names(old):
                kept.keep_what_the_source_knew(old, draft, self.about)
        return draft

    def draft(self, old: Pack | None) -> Draft:
        """The pack for our list, with the models of `old` if it has the same list."""
        draft = deepcopy(self.empty)
        if old and self.has_our_names(old):
            kept.keep_models(Draft.of(old), draft, self.keeps_words)
        return draft


def warning(name: str, verdict: Verdict, draft: Draft) -> str | None:
    if verdict.beats_counting:
        return None
    if (default := draft.manifest.default_model) != name:
        return f"{verdict.complaint(name)} So {default} stays the default."
    return (
        f"{verdict.complaint(name)} It is the default only because a pack needs one. A short list "
        "does better with more names or --seconds, and a very long one with --size large."
    )
