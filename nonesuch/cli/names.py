"""`nonesuch names`"""

import sys
from collections.abc import Iterator
from itertools import chain, compress
from typing import TYPE_CHECKING, Annotated

import typer

from nonesuch.cli.read_options import LIST_HELP, read_and_report, with_read_options
from nonesuch.train.lists import ReadOptions

if TYPE_CHECKING:
    from nonesuch.core.namelist import NameList


@with_read_options
def names(
    where: Annotated[str, typer.Argument(metavar="LIST", help=LIST_HELP)],
    reading: ReadOptions,
    every_line: Annotated[
        bool, typer.Option("--every-line", help="Report all line numbers, not just the first few.")
    ] = False,
) -> None:
    """Print a list as it is understood, and report what was dropped or merged."""
    lines = as_tsv(read_and_report(where, reading, every_line=every_line))
    sys.stdout.buffer.writelines(map(str.encode, lines))


def as_tsv(names: "NameList") -> Iterator[str]:
    """Lines that read back as the same list. A column that would say nothing is left out."""
    from nonesuch.core.namelist import text_cell

    def by_row(labels: list[str]) -> Iterator[str]:
        return map([*map(text_cell, labels), ""].__getitem__, names.region_ids.data)

    kinds = [region.kind or "" for region in names.regions]
    areas = [region.area for region in names.regions]
    columns = names.cells(digits=15) | {"region": by_row(areas), "kind": by_row(kinds)}
    has_place, has_counts = names.has_place.any(), (names.counts != 1).any()
    are_used = True, any(areas), has_place, has_place, has_counts, names.notes, any(kinds)
    rows = zip(*compress(columns.values(), are_used), strict=True)
    return ("\t".join(row) + "\n" for row in chain([compress(columns, are_used)], rows))
