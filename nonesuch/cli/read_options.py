"""The options of every command that reads a LIST, declared once."""

import functools
import inspect
import sys
from collections.abc import Callable
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nonesuch.train.lists import ReadOptions

if TYPE_CHECKING:
    from nonesuch.core.namelist import NameList

LIST_HELP = (
    "A text, CSV, JSON, YAML or spreadsheet file; - for standard input; "
    "or a package's list, such as geonames:FR or mimesis:pl/female."
)

_HELP = {
    "name_column": "The heading or number of the column of names; all reads every cell.",
    "region_column": "The column of regions, or none.",
    "kind_column": "The column of kinds, such as place, female and river; or none.",
    "count_column": "The column that says how common each name is, or none.",
    "latitude_column": "The column of latitudes, or none.",
    "longitude_column": "The column of longitudes, or none.",
    "note_column": "The column of notes that the quiz shows after its answer. They are published.",
    "path": "Where the names are in JSON or YAML, such as people.female.",
    "sheet": "The name or number of a workbook's sheet.",
    "encoding": "The encoding of a text file, such as cp1252.",
    "language": "The language of the names, such as de or tr.",
    "casing": "auto mends names in one case, but leaves a wholly lower-case list alone.",
    "letters": "Drop names with other letters than these, such as a-zäöüß.",
    "split_compounds": "Read Anna-Lena and Ayşe Nur as two names each.",
}


def with_read_options(command: Callable[..., None]) -> Callable[..., None]:
    """Show a command's parameter `reading: ReadOptions` as one option for each of its fields."""
    signature = inspect.signature(command)
    own = [
        parameter.replace(kind=parameter.KEYWORD_ONLY)
        for parameter in signature.parameters.values()
        if parameter.name != "reading"
    ]
    added = [_parameter(field.name, field.type, field.default) for field in fields(ReadOptions)]

    @functools.wraps(command)
    def wrapper(**arguments: Any) -> None:
        reading = ReadOptions(**{option.name: arguments.pop(option.name) for option in added})
        command(**arguments, reading=reading)

    wrapper.__signature__ = signature.replace(parameters=own + added)  # type: ignore[attr-defined]
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in own + added}
    return wrapper


def _parameter(name: str, kind: Any, default: Any) -> inspect.Parameter:
    flag = "--" + name.replace("_", "-")
    option = typer.Option(flag, help=_HELP[name], rich_help_panel="Reading the list")
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=Annotated[kind, option]
    )


def read_and_report(where: str, reading: ReadOptions, *, every_line: bool = False) -> "NameList":
    from nonesuch.train.sources.any_list import read_list

    names, report = read_list(where, reading)
    print(*report.lines(every_number=every_line), sep="\n", file=sys.stderr)
    return names
