"""`nonesuch recipe`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from nonesuch.cli.common import need_extra, need_torch, progress_bars
from nonesuch.cli.read_options import read_and_report
from nonesuch.core.errors import NonesuchError


def recipe(
    folder: Annotated[Path, Argument(help="A folder with a recipe.toml; the pack goes into it.")],
    only: Annotated[list[str] | None, Option(metavar="MODEL", help="Train just this one.")] = None,
    no_training: Annotated[
        bool, Option("--no-training", help="Keep the weights; renew settings, checks and results.")
    ] = False,
) -> None:
    """Train a pack as its recipe says."""
    need_torch()
    from nonesuch.cli.pipeline import PackBuilder
    from nonesuch.cli.recipe_file import read_recipe
    from nonesuch.train.train import prepare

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

    with progress_bars() as progress:
        builder = PackBuilder(folder, prepare(names), plan.about(), progress)
        wanted = [] if no_training else only or list(plan.models)
        builder.check_room(wanted)
        for name in wanted:
            builder.add(name, plan.models[name], as_default=name == next(iter(plan.models)))
        if no_training:
            builder.renew()
        builder.saved.tidy(keep_teachers=bool(only))
