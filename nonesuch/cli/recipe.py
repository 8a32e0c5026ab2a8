"""`nonesuch recipe`"""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from nonesuch.cli.common import ReplaceOption, need_extra, need_torch, progress_bars
from nonesuch.cli.read_options import read_and_report
from nonesuch.core.errors import NonesuchError

if TYPE_CHECKING:
    from nonesuch.cli.pipeline import PackBuilder
    from nonesuch.cli.recipe_file import Recipe
    from nonesuch.core.namelist import NameList
    from nonesuch.train.sources.kinds import Kinds


def recipe(
    folder: Annotated[Path, Argument(help="A folder with a recipe.toml; the pack goes into it.")],
    only: Annotated[list[str] | None, Option(metavar="MODEL", help="Train just this one.")] = None,
    no_training: Annotated[
        bool, Option("--no-training", help="Keep the weights; renew settings, checks and results.")
    ] = False,
    replace_models: ReplaceOption = False,
    show_names: Annotated[
        bool, Option("--names", help="Print the names that it would learn, and train nothing.")
    ] = False,
) -> None:
    """Train a pack as its recipe says."""
    need_torch()
    from nonesuch.cli.pipeline import PackBuilder
    from nonesuch.cli.recipe_file import read_recipe
    from nonesuch.cli.starting import dataset_for
    from nonesuch.cli.writing import appoint_writer
    from nonesuch.core.pack import open_pack
    from nonesuch.export.notices import write_notices
    from nonesuch.export.writer import existing_pack
    from nonesuch.train.sources.geonames import reading_once

    folder = folder.resolve()
    plan = read_recipe(folder)
    if unknown := set(only or ()) - set(plan.model_names):
        raise NonesuchError(f"the recipe has no model {', '.join(sorted(unknown))}.")
    kinds = plan.kinds_in(folder) if plan.kinds else None
    with reading_once():
        names = _names(folder, plan, kinds)
        if show_names:
            labels = names.cells(digits=1)["region"]
            print(*map("\t".join, zip(names.names, labels, strict=True)), sep="\n")
            return
        about = plan.about(folder, kinds)

    data = dataset_for(names, None, existing_pack(folder), plan.models.values())
    builder = PackBuilder(folder, data, about, keeps_words=bool(plan.list_))
    if no_training:
        builder.renew(lambda draft: appoint_writer(draft, plan.writer))
    else:
        _train(builder, plan, only, replace_models)
    if kinds:
        write_notices(folder, open_pack(folder).manifest)


def _names(folder: Path, plan: "Recipe", kinds: "Kinds | None") -> "NameList":
    from nonesuch.train.sources.any_list import beside

    if plan.list_:
        return read_and_report(beside(folder, plan.list_), plan.reading)
    need_extra("packs", "wordfreq" if kinds else "zeyrek")
    if not kinds:
        return plan.built_in_names()
    for kind, each in kinds.by_kind.items():
        counts = f"{len(each.names):,} names, and {len(each.left_out):,} left out"
        print(f"{kind}: {counts}.", file=sys.stderr)
    return kinds.names


def _train(
    builder: "PackBuilder", plan: "Recipe", only: list[str] | None, replace_models: bool
) -> None:
    from nonesuch.cli.writing import add_writer
    from nonesuch.train.stages.writing import WRITER

    wanted = only or plan.model_names
    builder.check_room(wanted, expendable=None if replace_models else wanted)
    with progress_bars() as progress:
        for name in (name for name in wanted if name in plan.models):
            added = builder.add(
                name,
                plan.models[name],
                progress,
                started=time.monotonic(),
                as_default=name == next(iter(plan.models)),
                may_worsen=True,  # the pack is to be what the recipe says
            )
            if added.warning:
                progress.print(added.warning, markup=False)
        if plan.writer and WRITER in wanted:
            add_writer(builder, plan.writer, progress)
    builder.saved.tidy(keep_teachers=bool(only))
