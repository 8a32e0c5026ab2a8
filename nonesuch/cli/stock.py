"""`nonesuch stock`"""

import csv
import json
import sys
from io import StringIO
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from nonesuch.cli.name_options import with_name_options
from nonesuch.core.errors import NonesuchError
from nonesuch.core.locations import CULTURES, shipped_cultures
from nonesuch.library.generator import LoadedGenerator, load

Stock = dict[str, dict[str, list[str]]]  # by culture, then by kind
PEOPLE = {"woman": "female", "man": "male"}  # the lists of full names, and their genders
WITHOUT_KINDS = "name"


def as_json(names: Stock) -> str:
    return json.dumps(names, ensure_ascii=False, indent=1) + "\n"


def as_csv(names: Stock) -> str:
    from nonesuch.core.namelist import text_cell

    text = StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["culture", "kind", "name"])
    for culture, kinds in names.items():
        for kind, listed in kinds.items():
            writer.writerows(map(text_cell, (culture, kind, name)) for name in listed)
    return text.getvalue()


FORMATS = {".json": as_json, ".csv": as_csv}


@with_name_options
def stock(
    out: Annotated[Path, Option(metavar="FILE", help="Ends in .json or .csv.")],
    options: dict[str, Any],
    packs: Annotated[
        list[str] | None, Argument(metavar="[PACK]...", help="By default, every shipped culture.")
    ] = None,
    count: Annotated[int, Option("-n", "--count", min=1, help="How many of each kind.")] = 200,
    replace: Annotated[bool, Option("--replace", help="Write over the file if it exists.")] = False,
) -> None:
    """Write a file of distinct names by culture and kind, for a game engine."""
    if not (as_text := FORMATS.get(out.suffix.lower())):
        raise NonesuchError(f"--out must end in {' or '.join(FORMATS)}, not {out.name!r}.")
    if out.exists() and not replace:
        raise NonesuchError(f"{out} exists. Give --replace to write over it.")
    names: Stock = {}
    for where in packs or [f"{CULTURES}/{name}" for name in shipped_cultures()]:
        generator = load(where)
        culture = generator.manifest["name"]
        if culture in names:
            raise NonesuchError(f"two of the packs are named {culture}.")
        names[culture] = lists_of(culture, generator, count, options)
    if not (total := sum(len(listed) for kinds in names.values() for listed in kinds.values())):
        raise NonesuchError("there are no such names in these packs, so nothing was written.")
    out.write_bytes(as_text(names).encode())
    print(f"Wrote {total:,} names into {out}.", file=sys.stderr)


def lists_of(
    culture: str, generator: LoadedGenerator, count: int, options: dict[str, Any]
) -> dict[str, list[str]]:
    """A kind that runs short gets the names that it has, so that one cannot hold up the rest."""
    kinds = generator.kinds or [WITHOUT_KINDS]
    listed = {part.get("kind") for part in generator.manifest["regions"]}  # the real ones too
    if "family" in listed:
        kinds += [kind for kind, gender in PEOPLE.items() if gender in listed and kind not in kinds]
    shared = {option: value for option, value in options.items() if option != "kind"}

    def draw(kind: str) -> list[str]:
        if kind in PEOPLE and kind not in generator.kinds:
            asked: dict[str, Any] = {"gender": PEOPLE[kind]} | shared
            asked.pop("at", None)
            return [person.full for person in generator.people(count, **asked)]
        return generator.names(count, kind=kind if generator.kinds else None, **shared)

    lists = {}
    for kind in (kind for kind in kinds if options.get("kind") in (None, kind)):
        try:
            lists[kind] = draw(kind)
        except NonesuchError as error:
            if error.code != "exhausted":
                raise
            lists[kind] = list(error.names)
            print(f"{culture}, {kind}: {error}", file=sys.stderr)
    return lists
