"""`nonesuch names`"""

import sys
from typing import Annotated

import typer

from nonesuch.cli.read_options import LIST_HELP, read_and_report, with_read_options
from nonesuch.train.lists import ReadOptions


@with_read_options
def names(
    where: Annotated[str, typer.Argument(metavar="LIST", help=LIST_HELP)],
    reading: ReadOptions,
    every_line: Annotated[
        bool, typer.Option("--every-line", help="Report all line numbers, not just the first few.")
    ] = False,
) -> None:
    """Print a list as it is understood, and report what was dropped or merged."""
    from nonesuch.train.lists.tsv import as_tsv

    for chunk in as_tsv(read_and_report(where, reading, every_line=every_line)):
        sys.stdout.buffer.write(chunk.encode())
