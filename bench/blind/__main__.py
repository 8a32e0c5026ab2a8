"""Make fresh sheets, or print the table of those that were read."""

import json
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from bench.blind.rows import SHEETS, Drawing
from bench.blind.sheets import FINAL, Line, flawed_share, marked, readings, write_sheet
from bench.running import print_markdown
from nonesuch.core.pack import open_pack
from nonesuch.site_src.readings import READINGS_FILE

GATE = ("place", "female", "male", "family")
app = typer.Typer(add_completion=False)


@app.command()
def make(
    seed: Annotated[str, typer.Argument(help="One that was not used before.")],
    sheets: Annotated[list[str] | None, typer.Argument(help="Default: all.")] = None,
    out: Path = FINAL,
    packs: Annotated[Path | None, typer.Option(help="In place of the shipped ones.")] = None,
) -> None:
    """Write SHEET.md for a reader, and its key, SHEET.tsv."""
    for sheet in sheets or SHEETS:
        chance = Random(f"{seed} {sheet}")
        write_sheet(SHEETS[sheet](Drawing(chance, packs)), out / f"{sheet}.md", chance)


@app.command()
def score(folder: Annotated[Path, typer.Argument()] = FINAL) -> None:
    """Print the flawed shares, from each reader's SHEET.flawed."""
    table = []
    for answers in sorted(folder.glob("*.flawed")):
        lines = list(marked(answers.with_suffix(".tsv"), answers))
        invented, real = flawed_share(lines, "invented"), flawed_share(lines, "real")
        pooled = "" if answers.stem == "peers" else f"**{invented}**"  # most of those are not ours
        table.append([f"**{answers.stem}**", pooled, real])
        rows = sorted({line.row for line in lines})
        for row in rows if len(rows) > 1 else ():
            table.append([row, flawed_share(of_row(lines, row), "invented"), ""])
    print_markdown(["Sheet", "Invented names flawed", "Real names flawed"], table)

    table = []
    for answers in sorted(folder.glob("cultures/*.flawed")):
        lines = list(marked(answers.with_suffix(".tsv"), answers))
        shipped = open_pack(f"cultures/{answers.stem}").manifest.kinds
        shares = (gate_cell(of_row(lines, kind), kind in shipped) for kind in GATE)
        earlier = len(list(answers.parent.glob(f"earlier/{answers.stem}-*.flawed")))
        table.append([answers.stem, *shares, flawed_share(lines, "real"), str(earlier)])
    headings = ["Culture", *(f"{kind}, %" for kind in GATE), "Real names flawed", "Earlier sheets"]
    print_markdown(headings, table)


def gate_cell(lines: list[Line], is_shipped: bool) -> str:
    share = flawed_share(lines, "invented").split(".")[0]
    return share if is_shipped or not share else f"{share}, so withdrawn"


@app.command()
def publish() -> None:
    """The part `blind` of `make bench`: score the final sheets, and give the site their result."""
    READINGS_FILE.write_text(json.dumps(readings(FINAL), indent=2) + "\n")
    score(FINAL)


def of_row(lines: list[Line], row: str) -> list[Line]:
    return [line for line in lines if line.row == row]


app()
