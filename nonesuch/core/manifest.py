"""A pack's manifest, as docs/pack-format.md describes it."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from nonesuch.core.namelist import Source

FORMAT: Final = 2
MODEL_FORMAT: Final = 1

Architecture = Literal["gru", "transformer", "rnn"]
Precision = Literal["f32", "int8"]
PRECISIONS: tuple[Precision, ...] = ("f32", "int8")
Kind = Literal["places", "people", "names"]
# No slash and no leading dot: a name can never lead out of its folder.
FileName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9._-]{0,99}$")]


class Proofreading(BaseModel):
    weights: dict[str, float]
    limit: float
    variety: float
    stress: float
    overlap: int = 0
    effort: int = 200


class RegionEntry(BaseModel):
    name: str
    code: str | None
    names: int
    kind: str | None = None
    aliases: list[str] = []  # other names that it answers to
    lengths: tuple[int, int] | None = None  # of the real names of its kind
    borrows: list[int] | None = None  # the regions that lend it their names; None is all of them
    landmarks: list[float] = []  # latitude, longitude, latitude, …
    proofreading: Proofreading | None = None  # in place of the pack's


class ModelEntry(BaseModel):
    architecture: Architecture
    weights: int
    writer: FileName | None = None  # the model that writes this one's proofread names
    proofreading: Proofreading | None = None  # a writer's, in place of the pack's and the regions'


class FileEntry(BaseModel):
    bytes: int = Field(ge=0)
    crc32: int


class Counting(BaseModel):
    order: int = Field(ge=1, le=16)


class Sampling(BaseModel):
    temperature: float = Field(default=0.9, ge=0.01, le=10)
    accent: float = Field(default=0.3, ge=-1, le=3)
    floor: float = Field(default=0.01, ge=0, lt=1)
    min_surprise: float = Field(default=0, ge=0)


class Person(BaseModel):
    """How a culture makes a person's name from a first name and a family name."""

    model_config = ConfigDict(extra="forbid")

    family_first: bool = False
    # For a woman, the first of these that a family name ends in is replaced: ("ski", "ska").
    female_endings: list[tuple[str, str]] = []
    # Kinds that are not invented, but taken from the list: nobody makes up a Chinese family name.
    real: list[Literal["female", "male", "family"]] = []

    @model_validator(mode="after")
    def _invents_something(self) -> Self:
        if "family" in self.real and len(set(self.real)) > 1:
            raise ValueError("with real first and family names, a person would be real")
        return self


class Manifest(BaseModel):
    format: Literal[1, 2]
    name: FileName
    title: dict[str, str]
    kind: Kind
    language: str | None
    regions: list[RegionEntry]
    bounds: tuple[float, float, float, float] | None
    lengths: tuple[int, int]
    default_model: FileName
    models: dict[FileName, ModelEntry]
    counting: Counting
    sampling: Sampling
    proofreading: Proofreading | None = None
    person: Person | None = None
    elsewhere: dict[str, str] = {}  # by a folded name that is no region here, the pack that has it
    checks: dict[str, Any]
    licence: str | None
    sources: list[Source]
    files: dict[FileName, FileEntry]

    @property
    def kinds(self) -> list[str]:
        """Those that it invents."""
        listed = dict.fromkeys(region.kind for region in self.regions if region.kind)
        return [kind for kind in listed if not self.person or kind not in self.person.real]

    @property
    def has_people(self) -> bool:
        return {"female", "male", "family"} <= {region.kind for region in self.regions}

    @property
    def default_writer(self) -> str:
        """The model that writes the default one's proofread names, which may be itself."""
        return self.models[self.default_model].writer or self.default_model

    @property
    def offered_models(self) -> dict[str, ModelEntry]:
        """The models of real names. A writer only works for one of them."""
        writers = {entry.writer for entry in self.models.values()}
        return {name: entry for name, entry in self.models.items() if name not in writers}

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.default_model not in self.models:
            raise ValueError("default_model is not one of the models")
        if "en" not in self.title:
            raise ValueError('title has no "en"')
        return self


def weights_file(model: str, precision: Precision) -> str:
    return f"{model}.{precision}.safetensors"
