"""The options of every command that reads a LIST, declared once."""

import sys
from dataclasses import fields
from typing import TYPE_CHECKING, Annotated, Any

import typer

from nonesuch.cli.spreading import Command, spread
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


def with_read_options(command: Command) -> Command:
    """Show a command's parameter `reading: ReadOptions` as one option for each of its fields."""
    options: dict[str, tuple[Any, Any]] = {}
    for field in fields(ReadOptions):
        flag = "--" + field.name.replace("_", "-")
        option = typer.Option(flag, help=_HELP[field.name], rich_help_panel="Reading the list")
        options[field.name] = Annotated[field.type, option], field.default
    return spread(command, "reading", options, ReadOptions)


def read_and_report(where: str, reading: ReadOptions, *, every_line: bool = False) -> "NameList":
    from nonesuch.train.sources.any_list import read_list

    names, report = read_list(where, reading)
    print(*report.lines(every_number=every_line), sep="\n", file=sys.stderr)
    return names
