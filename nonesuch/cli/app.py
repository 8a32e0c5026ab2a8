"""The `nonesuch` command."""

import sys
from io import TextIOWrapper

import typer

from nonesuch.cli.cultures import cultures
from nonesuch.cli.evaluate import evaluate
from nonesuch.cli.inspect import inspect
from nonesuch.cli.names import names
from nonesuch.cli.play import play
from nonesuch.cli.recipe import recipe
from nonesuch.cli.sample import sample
from nonesuch.cli.site import serve, site
from nonesuch.cli.stock import stock
from nonesuch.cli.train import train
from nonesuch.core.errors import NonesuchError

app = typer.Typer(
    help="Invent names for places and people that don't exist.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(names)
app.command()(train)
app.command("eval")(evaluate)
app.command()(sample)
app.command()(cultures)
app.command()(stock)
app.command()(play)
app.command()(inspect)
app.command()(recipe)
app.command()(site)
app.command()(serve)


def write_any_letter() -> None:
    """Files and pipes get UTF-8. Windows would give them a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def main() -> None:
    write_any_letter()
    try:
        app()
    except (NonesuchError, OSError) as error:
        sys.exit(f"nonesuch: {error}")
