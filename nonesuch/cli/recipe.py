"""`nonesuch recipe`"""

import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from nonesuch.cli.common import ReplaceOption, need_extra, need_torch, progress_bars
from nonesuch.cli.read_options import read_and_report
from nonesuch.core.errors import NonesuchError


def recipe(
    folder: Annotated[Path, Argument(help="A folder with a recipe.toml; the pack goes into it.")],
    only: Annotated[list[str] | None, Option(metavar="MODEL", help="Train just this one.")] = None,
    no_training: Annotated[
        bool, Option("--no-training", help="Keep the weights; renew settings, checks and results.")
    ] = False,
    replace_models: ReplaceOption = False,
) -> None:
    """Train a pack as its recipe says."""
    need_torch()
    from nonesuch.cli.pipeline import PackBuilder
    from nonesuch.cli.recipe_file import read_recipe
    from nonesuch.cli.starting import dataset_for
    from nonesuch.export.writer import existing_pack

    folder = folder.resolve()
    plan = read_recipe(folder)
    if unknown := set(only or ()) - plan.models.keys():
        raise NonesuchError(f"the recipe has no model {', '.join(sorted(unknown))}.")
    if plan.list_:
        is_file = not plan.list_.startswith("geonames:")
        names = read_and_report(str(folder / plan.list_) if is_file else plan.list_, plan.reading)
    else:
        need_extra("packs", "zeyrek")
        names = plan.built_in_names()

    data = dataset_for(names, None, existing_pack(folder), plan.models.values())
    builder = PackBuilder(folder, data, plan.about(), keeps_words=not plan.source)
    if no_training:
        builder.renew()
        return
    wanted = only or list(plan.models)
    builder.check_room(wanted, expendable=None if replace_models else wanted)
    with progress_bars() as progress:
        for name in wanted:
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
    builder.saved.tidy(keep_teachers=bool(only))
