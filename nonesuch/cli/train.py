"""`nonesuch train`"""

import sys
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import ValidationError
from typer import Argument, Option

from nonesuch.cli.common import ReplaceOption, need_torch, progress_bars
from nonesuch.cli.read_options import LIST_HELP, read_and_report, with_read_options
from nonesuch.core.errors import option_error
from nonesuch.core.manifest import Architecture, Kind
from nonesuch.train.lists import ReadOptions
from nonesuch.train.options import Size, Start, TrainOptions

PACK = "The pack"


@with_read_options
def train(
    where: Annotated[str, Argument(metavar="LIST", help=LIST_HELP)],
    reading: ReadOptions,
    out: Annotated[Path, Option(metavar="PACK", help="A new folder, or a pack to add a model to.")],
    model: Annotated[Architecture, Option(help="The kind of network.")] = "gru",
    start: Annotated[
        Start | None, Option(help="From the shipped world model, or scratch. Usually world.")
    ] = None,
    size: Annotated[Size | None, Option(help="About 4,500, 105,000 or a million weights.")] = None,
    weights: Annotated[int | None, Option(help="At most this many weights.")] = None,
    width: Annotated[int | None, Option(help="The network's width. Narrower is faster.")] = None,
    val: Annotated[
        str | None, Option(metavar="LIST", help="Validate on this list, and train on all of LIST.")
    ] = None,
    seconds: Annotated[float | None, Option(help="A budget that the schedule fits into.")] = None,
    epochs: Annotated[float | None, Option(help="How many times to read the list.")] = None,
    teachers: Annotated[
        int | None, Option(help="Train this many other models first, and learn from them.")
    ] = None,
    polish: Annotated[
        float, Option(help="For long lists: further epochs, learning from the counting model.")
    ] = 0,
    by_frequency: Annotated[
        bool, Option("--by-frequency", help="Weight names by their counts, not each once.")
    ] = False,
    seed: int = 0,
    device: Annotated[str, Option(help="auto takes a GPU where there is one.")] = "auto",
    name: Annotated[str | None, Option(help="The model's name.", rich_help_panel=PACK)] = None,
    default: Annotated[
        bool, Option("--default", help="Make this the default model.", rich_help_panel=PACK)
    ] = False,
    replace_models: ReplaceOption = False,
    title: Annotated[str | None, Option(help="Shown on the site.", rich_help_panel=PACK)] = None,
    kind: Annotated[Kind | None, Option(help="What the names are.", rich_help_panel=PACK)] = None,
    licence: Annotated[str | None, Option(help="Such as CC-BY-4.0.", rich_help_panel=PACK)] = None,
    known: Annotated[
        list[str] | None,
        Option(metavar="LIST", help="More real names, never to invent.", rich_help_panel=PACK),
    ] = None,
    block: Annotated[
        list[str] | None,
        Option(metavar="LIST", help="More words that no name may hold.", rich_help_panel=PACK),
    ] = None,
) -> None:
    """Train a model on a list of names, measure it, and write it into a pack."""
    started = time.monotonic()
    try:
        options = TrainOptions(
            model=model,
            start=start,
            size=size,
            weights=weights,
            width=width,
            epochs=epochs,
            seconds=seconds,
            teachers=teachers,
            polish=polish,
            by_frequency=by_frequency,
            seed=seed,
            device=device,
        )
    except ValidationError as error:
        raise option_error(error) from error

    def words(lists: list[str] | None) -> list[str]:
        plain = ReadOptions(language=reading.language)
        return [word for each in lists or () for word in read_and_report(each, plain).names]

    names = read_and_report(where, reading)
    validation = read_and_report(val, replace(reading, language=names.language)) if val else None
    further, blocked = words(known), words(block)
    need_torch()

    from nonesuch.cli.pipeline import PackBuilder
    from nonesuch.cli.starting import dataset_for
    from nonesuch.cli.tables import print_results
    from nonesuch.export.contents import About
    from nonesuch.export.writer import existing_pack

    folder, name = out.resolve(), name or options.default_name
    data = dataset_for(names, validation, existing_pack(folder), [options])
    if validation and (seen := set(validation.names) - set(data.splits.validation.names)):
        further += seen
        print(
            f"Left out {len(seen):,} of --val that the world pack was trained on, such as "
            f"{min(seen)}. With --start scratch and a new folder, all of them count.",
            file=sys.stderr,
        )
    about = About({"en": title} if title else None, kind, licence, known=further, block=blocked)
    builder = PackBuilder(folder, data, about, brief=True)
    builder.check_room([name], expendable=None if replace_models else ())
    with progress_bars() as progress:
        added = builder.add(
            name, options, progress, started=started, as_default=default, may_worsen=replace_models
        )
    builder.saved.tidy(keep_teachers=bool(teachers))  # if asked for, they teach the next too
    print_results(added.results)
    if added.warning:
        print(added.warning)
    advice = (
        "" if added.verdict.is_garbage else " Next: nonesuch sample, play or site with that folder."
    )
    print(f"Wrote {name} into {out}.{advice}")
