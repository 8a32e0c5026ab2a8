"""The `nonesuch` command."""

import sys

import typer

from nonesuch.cli.evaluate import evaluate
from nonesuch.cli.inspect import inspect
from nonesuch.cli.names import names
from nonesuch.cli.play import play
from nonesuch.cli.recipe import recipe
from nonesuch.cli.sample import sample
from nonesuch.cli.site import serve, site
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
