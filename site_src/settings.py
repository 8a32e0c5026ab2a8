"""What the owner of a site may decide, in the file that `nonesuch site --settings` reads."""

import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
)

from nonesuch.core.errors import NonesuchError
from nonesuch.site_src.theme import Colour, Sign

View = Literal["invent", "quiz", "letters", "inside", "list", "about"]
PICTURES = (".svg", ".png", ".jpg", ".jpeg", ".webp")
EVERY = "*"


def _table(value: object) -> object:
    return value if isinstance(value, dict) else {EVERY: value}


def _picture(path: Path, info: ValidationInfo) -> Path:
    path = (info.context or Path()) / path
    if path.suffix.lower() not in PICTURES:
        raise ValueError(f"must be a picture: {', '.join(PICTURES)}")
    if not path.is_file():
        raise ValueError(f"there is no file {path}")
    return path


def _credits(value: object) -> object:
    listed = value if isinstance(value, list) else [value]
    return [{"name": entry} if isinstance(entry, str) else entry for entry in listed]


Text = Annotated[dict[str, str], BeforeValidator(_table)]  # one text, or one for each language
Picture = Annotated[Path, AfterValidator(_picture)]


class Credit(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str
    url: str = Field(default="", pattern=r"^https?://")
    licence: str = ""


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    languages: list[str] = Field(default=[], min_length=1)
    title: Text = {}
    introduction: Text = {}
    author: str = ""
    credits: Annotated[list[Credit], BeforeValidator(_credits)] = []
    logo: Picture | None = None
    preview: Picture | None = None
    colour: Colour | None = None
    sign: Annotated[dict[str, Sign], BeforeValidator(_table)] = {}  # one, or one for each pack
    views: list[View] = Field(default=list(get_args(View)), min_length=1)
    labels: dict[str, Text] = {}  # for packs and regions, by their names
    _folder: Path | None = None

    def beside(self, name: str) -> Path | None:
        """A file in the settings' own folder, if it is there."""
        return self._folder / name if self._folder and (self._folder / name).is_file() else None


def in_language(text: dict[str, str], language: str) -> str:
    """An owner's text: in this language, or else the first that was given."""
    return text.get(language) or text.get(language.split("-")[0]) or next(iter(text.values()), "")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise NonesuchError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise NonesuchError(f"{path} is not TOML in UTF-8: {error}") from error


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """A sentence for a name that is probably a slip of the pen."""
    close = get_close_matches(name, list(known), n=1)
    return f'there is no {what} "{name}".' + (f' Did you mean "{close[0]}"?' if close else "")


def read_settings(path: Path) -> Settings:
    given = read_toml(path)
    for key in given:
        if key not in Settings.model_fields:
            raise NonesuchError(f"{path}: {unknown('setting', key, Settings.model_fields)}")
    try:
        settings = Settings.model_validate(given, context=path.parent)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(part for part in problem["loc"] if isinstance(part, str) and part != EVERY)
        reason = problem["msg"].removeprefix("Value error, ")
        raise NonesuchError(f"{path}: {field}: {reason}.") from error
    settings._folder = path.parent
    return settings
