"""A pack's `recipe.toml`: where its names come from, and which models it has."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, StringConstraints, ValidationError

from nonesuch.core.errors import NonesuchError, first_problem
from nonesuch.core.manifest import Kind, Person, Sampling
from nonesuch.core.namelist import NameList, Source
from nonesuch.export.contents import About
from nonesuch.export.fitting import fitted
from nonesuch.export.writer import RECIPE
from nonesuch.train.lists import ReadOptions
from nonesuch.train.options import TrainOptions
from nonesuch.train.sources.any_list import beside, read_list
from nonesuch.train.sources.built_in import BUILT_IN, SourceName
from nonesuch.train.sources.cleaning import Cleaning
from nonesuch.train.sources.kinds import Kinds
from nonesuch.train.sources.kinds_words import kinds_words
from nonesuch.train.sources.real_words import RealWords
from nonesuch.train.stages.writing import WRITER, WriterPlan

KindName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z_-]{0,31}$")]
_ONLY_WITH_KINDS = {"cleaning", "everyday", "also_rude_in", "credit", "check_bytes"}


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    source: SourceName | None = None
    list_: str | None = Field(default=None, alias="list")  # or a file beside the recipe
    kinds: dict[KindName, Annotated[list[str], Field(min_length=1)]] = {}  # or lists for each kind
    reading: ReadOptions = ReadOptions()
    title: dict[str, str] | None = None
    kind: Kind | None = None
    licence: str | None = None
    sampling: Sampling = Sampling()
    proofreading: dict[str, FiniteFloat | dict[str, FiniteFloat]] = {}
    person: Person | None = None
    models: dict[str, TrainOptions] = Field(min_length=1)  # the first is the default
    writer: WriterPlan | None = None
    turned_down: str | None = None  # a file beside the recipe: invented names never to give again
    # Only with `kinds`. docs/cultures.md explains them.
    cleaning: list[Cleaning] = []
    everyday: list[str] = []
    also_rude_in: list[str] = []
    credit: Source | None = None
    check_bytes: int | None = Field(default=None, gt=0)

    @property
    def model_names(self) -> list[str]:
        return [*self.models, *([WRITER] if self.writer else [])]

    def kinds_in(self, folder: Path) -> Kinds:
        return Kinds(folder, self.kinds, self.reading, self.cleaning, self.credit)

    def built_in_names(self) -> NameList:
        assert self.source, "a recipe with a `list` or `kinds` has none"
        return BUILT_IN[self.source].names

    def about(self, folder: Path, kinds: Kinds | None = None) -> About:
        about = About(
            self.title,
            self.kind,
            self.licence,
            self.sampling,
            self.person,
            leanings=self.proofreading,
        )
        if self.source:
            about = _with_words(about, BUILT_IN[self.source].real_words)
        elif kinds:
            about = _with_words(about, kinds_words(kinds, self.everyday))
        if self.turned_down:  # first, for `fitted` drops the last
            flawed, _ = read_list(beside(folder, self.turned_down))
            about = replace(about, avoid=[*flawed.names, *about.avoid])
        if self.also_rude_in:
            spoken = [*filter(None, [self.reading.language]), *self.also_rude_in]
            about = replace(about, languages=dict.fromkeys(self.kinds, spoken))
        return fitted(about, kinds.names, self.check_bytes) if kinds and self.check_bytes else about


def _with_words(about: About, real: RealWords) -> About:
    return replace(
        about,
        known=list(real.known),
        famous=list(real.famous),
        languages=dict(real.languages),
        avoid=list(real.avoid),
        avoid_licence=real.avoid_licence,
        sources=list(real.sources),
    )


def read_recipe(folder: Path) -> Recipe:
    path = folder / RECIPE
    try:
        recipe = Recipe.model_validate(_settings(path))
    except ValidationError as error:
        raise NonesuchError(f"{path}: {first_problem(error)}") from error
    except ValueError as error:
        raise NonesuchError(f"{path}: {error}") from error
    if sum(map(bool, (recipe.source, recipe.list_, recipe.kinds))) != 1:
        raise NonesuchError(f"{path} needs either a `list`, a `source` or `kinds`.")
    if not recipe.kinds and (idle := recipe.model_fields_set & _ONLY_WITH_KINDS):
        raise NonesuchError(f"{path}: `{min(idle)}` goes only with `kinds`.")
    if recipe.writer and WRITER in recipe.models:
        raise NonesuchError(f"{path}: with a [writer], no other model can be called {WRITER}.")
    return recipe


def _settings(path: Path) -> dict[str, Any]:
    """A recipe on top of its `defaults`, with `language` and `letters` moved into `reading`."""
    settings = tomllib.loads(path.read_text("utf-8-sig"))
    if shared := settings.pop("defaults", None):
        defaults = tomllib.loads((path.parent / str(shared)).read_text("utf-8-sig"))
        settings = _merged(defaults, settings)
    reading = {key: settings.pop(key) for key in ("language", "letters") if key in settings}
    return _merged({"reading": reading}, settings)


def _merged(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Tables are merged, lists are joined, and any other value of `over` holds."""
    merged = under | over
    for key in under.keys() & over.keys():
        if isinstance(under[key], dict) and isinstance(over[key], dict):
            merged[key] = _merged(under[key], over[key])
        elif isinstance(under[key], list) and isinstance(over[key], list):
            merged[key] = under[key] + over[key]
    return merged
