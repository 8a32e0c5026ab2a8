"""The `nonesuch` command."""

import sys

import typer

from nonesuch.commands.names import names
from nonesuch.commands.site import serve, site
from nonesuch.commands.train import train
from nonesuch.errors import NonesuchError

app = typer.Typer(
    help="Invent names for places and people that don't exist.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(names)
app.command()(train)
app.command()(site)
app.command()(serve)


def main() -> None:
    try:
        app()
    except (NonesuchError, OSError) as error:
        sys.exit(f"nonesuch: {error}")
