"""What several commands share."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from nonesuch.core.errors import NonesuchError
from nonesuch.core.locations import is_url

if TYPE_CHECKING:
    from rich.progress import Progress

    from nonesuch.core.pack import Pack

PackArgument = Annotated[
    str, typer.Argument(metavar="PACK", help="A folder, a URL or the name of a shipped pack.")
]
ReplaceOption = Annotated[
    bool, typer.Option("--replace", help="Give up the pack's models if need be, without asking.")
]


@contextmanager
def opened(where: str) -> Iterator["Pack"]:
    from nonesuch.core.pack import download_pack, open_pack

    if not is_url(where):
        yield open_pack(where)
        return
    with TemporaryDirectory() as folder:
        download_pack(where, Path(folder))
        yield open_pack(folder)


def need_extra(extra: str, module: str) -> None:
    if find_spec(module) is None:
        raise NonesuchError(
            f"this command needs {module}, which the extra '{extra}' brings. Install nonesuch "
            f"again with it, for example from its folder: pip install '.[{extra}]'"
        )


def need_torch() -> None:
    need_extra("train", "torch")
    need_extra("train", "sklearn")
    gc.set_threshold(100_000)  # or a second goes into searching PyTorch's modules for garbage
    from nonesuch.train.hardware import CORES

    CORES.start()


@contextmanager
def progress_bars() -> Iterator["Progress"]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn
    from rich.table import Column

    with Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(bar_width=16),
        TimeRemainingColumn(elapsed_when_finished=True, compact=True),
        TextColumn("{task.fields[note]}", markup=False, table_column=Column(no_wrap=True, ratio=1)),
        console=Console(stderr=True),
        expand=True,
        refresh_per_second=4,
    ) as progress:
        try:
            yield progress
        except KeyboardInterrupt:
            progress.print("Stopped. The pack is as it was; the same command goes on from here.")
            raise
