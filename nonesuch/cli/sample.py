"""`nonesuch sample`"""

from typing import Annotated

from typer import Option

from nonesuch.cli.common import PackArgument, need_torch, opened


def sample(
    where: PackArgument,
    count: Annotated[int, Option("-n", "--count", min=1, max=100_000, help="How many.")] = 20,
    region: Annotated[str | None, Option(help="A region's name or code.")] = None,
    prefix: Annotated[str, Option(help="How the names start.")] = "",
    temperature: Annotated[float | None, Option(help="Above 1 is bolder.")] = None,
    accent: Annotated[float | None, Option(help="Regional character, from -1 to 3.")] = None,
    model: Annotated[str | None, Option(help="One of the pack's models.")] = None,
    seed: Annotated[int | None, Option(help="The same seed gives the same names.")] = None,
    allow_real: Annotated[bool, Option("--allow-real", help="Keep names that exist.")] = False,
) -> None:
    """Print distinct, invented, inoffensive names."""
    need_torch()
    from nonesuch.export.inventor import Inventor

    with opened(where) as pack:
        inventor = Inventor(pack, seed)
        inventor.set(temperature=temperature, accent=accent)
        inventor.region = inventor.find_region(region)
        print(*inventor.names(pack.model_name(model), count, prefix, allow_real), sep="\n")
