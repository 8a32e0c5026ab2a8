"""`nonesuch site` and `nonesuch serve`."""

import errno
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from nonesuch.core.errors import NonesuchError

if TYPE_CHECKING:
    from nonesuch.core.pack import Pack

DEFAULT_OUT = Path("site_dist")
FIRST_PACK = "germany"
DETAILS = {"region": "regions", "latitude": "coordinates", "count": "counts", "note": "notes"}


def site(
    packs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PACK]...",
            help="Folders, shipped packs, or `cultures` for all of those; visitors arrive at the "
            "first. Default: all shipped.",
        ),
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder to write.")] = DEFAULT_OUT,
    url: Annotated[str, typer.Option(help="The site's public address, for link previews.")] = "",
    settings: Annotated[
        Path | None, typer.Option(help="A TOML file with the site's languages, title and look.")
    ] = None,
) -> None:
    """Build a static site that runs the packs' models in the visitor's tab."""
    from nonesuch.core.locations import CULTURES, MANIFEST, shipped_cultures
    from nonesuch.core.pack import SHIPPED, open_pack, shipped_packs
    from nonesuch.site_src.build import build_site
    from nonesuch.site_src.settings import read_settings

    names = packs or sorted(shipped_packs(), key=lambda name: name != FIRST_PACK)
    chosen = read_settings(settings) if settings else None
    # As with any shipped pack, a user's folder of that name comes first.
    by_name = CULTURES in names and not Path(CULTURES, MANIFEST).is_file()
    names = [name for name in names if not (by_name and name == CULTURES)]
    by_default = not packs and (not chosen or {"invent", "quiz"} & {*chosen.views})
    wanted = shipped_cultures() if by_name or by_default else []
    cultures = [open_pack(SHIPPED / CULTURES / name) for name in wanted]
    opened = [open_pack(name) for name in names]
    for pack in opened:
        try_out(pack)
    build_site(opened, out, url, chosen, cultures)
    shipped = [f"the real names of {len(cultures)} cultures"] * bool(cultures)
    lists = "; ".join([*map(describe_list, opened), *shipped])
    print(f"Once online, this makes public the models, their checks and their lists: {lists}.")
    print(f"Wrote {out}. To see it: nonesuch serve {out}")


def try_out(pack: "Pack") -> None:
    """The library that visitors will run is the judge of whether a pack works."""
    from nonesuch.library.generator import load

    for model in pack.manifest.models:
        try:
            load(pack.folder, model=model)
        except NonesuchError as error:
            raise NonesuchError(f"{pack.folder} would not load in a browser: {error}") from error


def describe_list(pack: "Pack") -> str:
    from nonesuch.core.pack import NAMES

    if NAMES not in pack.manifest.files:
        return f"no names of {pack.manifest.name}"
    lines = pack.read(NAMES).decode(errors="replace").removesuffix("\n").split("\n")
    header, *rows = (line.split("\t") for line in lines)
    cells = (pair for row in rows for pair in zip(header, row, strict=False))
    filled = {column for column, cell in cells if cell and (column, cell) != ("count", "1")}
    details = ", ".join(detail for column, detail in DETAILS.items() if column in filled)
    return f"all {len(rows):,} real names of {pack.manifest.name}" + (
        details and f" (with {details})"
    )


def serve(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="A built site.")] = DEFAULT_OUT,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    browser: Annotated[bool, typer.Option(help="Open the site in a browser.")] = True,
) -> None:
    """Show a built site, to this computer only."""
    from nonesuch.site_src.server import serving

    if not (folder / "index.html").is_file():
        raise NonesuchError(f"{folder} holds no site. Build one with `nonesuch site`.")
    try:
        with suppress(KeyboardInterrupt), serving(folder, port=port) as address:
            print(f"Serving {folder} at {address} (Ctrl-C stops)", flush=True)
            if browser:
                webbrowser.open(address)
            while True:
                time.sleep(3600)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        raise NonesuchError(f"Port {port} is in use. Pick another with --port.") from error
