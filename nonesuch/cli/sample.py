"""`nonesuch sample`"""

from typing import Annotated

from typer import Option

from nonesuch.cli.common import PackArgument
from nonesuch.cli.name_options import with_name_options
from nonesuch.core.manifest import Precision
from nonesuch.library.generator import load
from nonesuch.library.options import NameOptions


@with_name_options
def sample(
    where: PackArgument,
    options: NameOptions,
    count: Annotated[int, Option("-n", "--count", min=1, help="How many.")] = 20,
    model: Annotated[str | None, Option(help="One of the pack's models.")] = None,
    precision: Annotated[Precision, Option(help="Which of the model's files.")] = "int8",
) -> None:
    """Print distinct, invented, inoffensive names."""
    print(*load(where, model=model, precision=precision).names(count, **options), sep="\n")
