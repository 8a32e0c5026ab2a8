"""A pack's `recipe.toml`: where its names come from, and which models it has."""

import tomllib
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError

from nonesuch.core.errors import NonesuchError
from nonesuch.core.manifest import Kind, Sampling
from nonesuch.core.namelist import NameList
from nonesuch.export.contents import About
from nonesuch.export.writer import RECIPE
from nonesuch.train.lists import ReadOptions
from nonesuch.train.options import TrainOptions
from nonesuch.train.sources import BUILT_IN, SourceName


class Recipe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    source: SourceName | None = None
    list_: str | None = Field(default=None, alias="list")  # or a file beside the recipe
    reading: ReadOptions = ReadOptions()
    title: dict[str, str] | None = None
    kind: Kind | None = None
    licence: str | None = None
    sampling: Sampling = Sampling()
    proofreading: dict[str, FiniteFloat] = {}
    models: dict[str, TrainOptions] = Field(min_length=1)  # the first is the default

    def built_in_names(self) -> NameList:
        assert self.source, "a recipe with a `list` has none"
        return BUILT_IN[self.source].names

    def about(self) -> About:
        about = About(
            self.title, self.kind, self.licence, self.sampling, leanings=self.proofreading
        )
        if not self.source:
            return about
        real = BUILT_IN[self.source].real_words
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
        recipe = Recipe.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except ValidationError as error:
        problem = error.errors()[0]
        raise NonesuchError(
            f"{path}: {'.'.join(map(str, problem['loc']))}: {problem['msg']}"
        ) from error
    except ValueError as error:
        raise NonesuchError(f"{path}: {error}") from error
    if (recipe.source is None) == (recipe.list_ is None):
        raise NonesuchError(f"{path} needs either a `list` or a `source`.")
    return recipe
