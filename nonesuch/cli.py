"""The `nonesuch` command."""

import sys

import typer

from nonesuch.commands.evaluate import evaluate
from nonesuch.commands.inspect import inspect
from nonesuch.commands.names import names
from nonesuch.commands.play import play
from nonesuch.commands.recipe import recipe
from nonesuch.commands.sample import sample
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
app.command("eval")(evaluate)
app.command()(sample)
app.command()(play)
app.command()(inspect)
app.command()(recipe)
app.command()(site)
app.command()(serve)


def main() -> None:
    try:
        app()
    except (NonesuchError, OSError) as error:
        sys.exit(f"nonesuch: {error}")
