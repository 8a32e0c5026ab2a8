"""What `sample`, `stock` and `play` can ask of a name, as it is typed."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

import typer

from nonesuch.cli.read_options import read_and_report
from nonesuch.cli.spreading import Command, spread
from nonesuch.train.lists import ReadOptions


def number(text: str) -> float | str:
    """Other text stays as it is, for the library to refuse by the option's name."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return text


def point(text: str) -> list[float | str]:
    """`54.1,9.1`, or with decimal commas `54,1;9,1`."""
    return [number(part) for part in text.split(";" if ";" in text else ",")]


def blend(shares: list[str]) -> dict[str, float | str]:
    parts = (share.partition("=") for share in shares)
    return {region: number(weight or "1") for region, _, weight in parts}


def names_in(lists: list[str]) -> list[str]:
    as_written = ReadOptions(casing="keep")
    return [name for each in lists for name in read_and_report(each, as_written).names]


class Flag(NamedTuple):
    metavar: str
    help: str
    parse: Callable[[Any], object] = str
    repeats: bool = False


FLAGS = {
    "kind": Flag("KIND", "Such as place, river, female, male or family."),
    "region": Flag("NAME[=WEIGHT]", "A name or code. Repeat it for a blend.", blend, True),
    "at": Flag("LAT,LON", "A point on the map.", point),
    "accent": Flag("X", "Regional character, from -1 to 3.", number),
    "temperature": Flag("X", "Below 1 is more typical, above 1 more daring.", number),
    "seed": Flag("TEXT", "The same seed gives the same names, as in the libraries."),
    "starts_with": Flag("TEXT", "How the names start."),
    "ends_with": Flag("TEXT", "How they end."),
    "contains": Flag("TEXT", "What they hold."),
    "min_length": Flag("N", "The fewest letters.", number),
    "max_length": Flag("N", "The most letters.", number),
    "max_words": Flag("N", "The most words; a hyphen parts them too.", number),
    "like": Flag("NAME", "Relatives of this name."),
    "exclude": Flag("LIST", "Names that are taken.", names_in, True),
    "min_distance": Flag("N", "The fewest edits between two names.", number),
    "block": Flag("WORD", "A word to keep out. May be repeated.", list, True),
    "min_surprise": Flag("NATS", "Skip names that the model finds likelier.", number),
}
SWITCHES = {
    "ascii": ("--ascii", "Spell names in plain ASCII: Lodz."),
    "allow_real": ("--allow-real", "Let real names through too."),
    "proofread": ("--proofread/--no-proofread", "Without it, the model's raw names."),
}
PANEL = "The names"


def with_name_options(command: Command) -> Command:
    """Show a command's parameter `options` as one flag for each option of the library's."""
    options: dict[str, tuple[Any, Any]] = {}
    for name, flag in FLAGS.items():
        flags = [f"--{name.replace('_', '-')}", *(["--prefix"] if name == "starts_with" else [])]
        option = typer.Option(*flags, metavar=flag.metavar, help=flag.help, rich_help_panel=PANEL)
        options[name] = Annotated[list[str] | None if flag.repeats else str | None, option], None
    for name, (switch, text) in SWITCHES.items():
        option = typer.Option(switch, help=text, rich_help_panel=PANEL)
        options[name] = Annotated[bool | None, option], None
    return spread(command, "options", options, parsed)


def parsed(**typed: Any) -> dict[str, Any]:
    given = {name: flag.parse(typed[name]) for name, flag in FLAGS.items() if typed[name]}
    return given | {name: typed[name] for name in SWITCHES}
