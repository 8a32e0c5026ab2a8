"""`nonesuch sample`"""

from typing import Annotated, Any, Literal

from typer import Option

from nonesuch.cli.common import PackArgument
from nonesuch.cli.name_options import with_name_options
from nonesuch.core.manifest import Precision
from nonesuch.library.generator import load


@with_name_options
def sample(
    where: PackArgument,
    options: dict[str, Any],
    count: Annotated[int, Option("-n", "--count", min=1, help="How many.")] = 20,
    people: Annotated[bool, Option("--people", help="Given and family names together.")] = False,
    gender: Annotated[
        Literal["female", "male"] | None, Option(help="Only such people. Implies --people.")
    ] = None,
    model: Annotated[str | None, Option(help="One of the pack's models.")] = None,
    precision: Annotated[Precision, Option(help="Which of the model's files.")] = "int8",
) -> None:
    """Print distinct, invented, inoffensive names."""
    generator = load(where, model=model, precision=precision)
    if people or gender:
        names = [person.full for person in generator.people(count, gender=gender, **options)]
    else:
        names = generator.names(count, **options)
    print(*names, sep="\n")
