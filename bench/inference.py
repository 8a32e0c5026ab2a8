"""The library beside onnxruntime-web, in one Chromium run. README.md has the method."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from statistics import median
from typing import Any

import typer
from playwright.sync_api import Browser, Page, sync_playwright

from bench.bundling import ROOT, bundle, gzipped
from bench.onnx_gru import CELLS, name_model, reach_of, step_model, weights_of
from bench.running import print_markdown
from nonesuch.core.manifest import weights_file
from nonesuch.core.pack import Pack, open_pack
from nonesuch.export.weights import load_model
from nonesuch.site_src.server import TYPES, SiteHandler, serving
from tests.support.browser import launch_chromium

RUNTIME = ROOT / "bench/node_modules/onnxruntime-web/dist"
RUNTIME_FILES = ("ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm")
REGION = "Bayern"
WIDE = 256
WHOLE_NAMES = 0  # in place of a batch size: the model itself loops over a name's letters
SINGLY, BATCHES = (WHOLE_NAMES, 1), (64, 256, 1024)

Rival = dict[str, Any]  # as in inference.js


@dataclass(frozen=True)
class Race:
    ours: str
    theirs: str
    weights: str  # the rival's: "writer", "default" or "wide"
    bulk: bool = False
    proofread: bool = True


RACES = [
    Race("Finished names, one at a time", "the same weights", "writer"),
    Race("Finished names, one at a time", f"a {WIDE}-wide GRU", "wide"),
    Race("Finished names, in bulk", f"a {WIDE}-wide GRU, batched", "wide", bulk=True),
    Race("Raw names, one at a time", "the same weights", "default", proofread=False),
]


class PlainHandler(SiteHandler):
    """Compressing 15 MB of WebAssembly for each request would be counted as its start-up."""

    def do_GET(self) -> None:
        path = self.find(self.path)
        if path is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = path.read_bytes()
        kind = "application/wasm" if path.suffix == ".wasm" else TYPES.guess_type(path)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind or "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.send_body(body)


def library(exports: str) -> bytes:
    return bundle(f'export {exports} from "./js/index.js";')


def lay_out(pack: Pack, folder: Path) -> None:
    shutil.copytree(pack.folder, folder / "pack")
    for file in (ROOT / "bench/inference.js", *(RUNTIME / name for name in RUNTIME_FILES)):
        shutil.copy(file, folder)
    (folder / "index.html").write_text("<!doctype html>")
    (folder / "nonesuch.min.js").write_bytes(library("{ load }"))


def rivals(pack: Pack, race: Race, folder: Path) -> Iterator[Rival]:
    """Every way to run the race's weights. Their models are written into `folder`."""
    name, sampling = pack.manifest.default_model, pack.manifest.sampling
    if race.weights == "writer":
        name = pack.manifest.default_writer
    model = load_model(pack.read(weights_file(name, "int8")))
    weights = weights_of(model, REGION, sampling.temperature, WIDE * (race.weights == "wide"))
    about = {"alphabet": model.config.alphabet, "reach": reach_of(sampling)}
    for cell in CELLS:
        for batch in BATCHES if race.bulk else SINGLY:
            file = f"{race.weights}-{cell}-{batch}.onnx"
            graph = step_model(weights, cell) if batch else name_model(weights, cell, sampling)
            (folder / file).write_bytes(graph)
            yield about | {"file": file, "batch": batch}


def call(page: Page, function: str, argument: Any = None) -> Any:
    script = f"async (argument) => (await import('/inference.js')).{function}(argument)"
    return page.evaluate(script, argument)


def run_race(page: Page, race: Race, entrants: list[Rival], count: int, rounds: int) -> list[str]:
    """The fastest rival of each way of calling goes on. Then all take turns, and medians count."""
    request = {"region": REGION, "count": count}
    trial = {each["file"]: call(page, "onnx", each | request) for each in entrants}
    for file, result in trial.items():
        print(f"{file}: {result['rate']:,.0f}/s, loss {result['loss']:.2f}", file=sys.stderr)
    losses = [result["loss"] for result in trial.values()]
    if max(losses) > 1.15 * min(losses):
        sys.exit("The rivals run the same weights, but their names differ. A graph is wrong.")
    ranked = sorted(entrants, key=lambda each: trial[each["file"]]["rate"])
    by_way = {each["batch"] == WHOLE_NAMES: each for each in ranked}
    finalists = [by_way[is_whole] for is_whole in sorted(by_way)]
    turns = [("library", {"bulk": race.bulk, "proofread": race.proofread})]
    turns += [("onnx", each) for each in finalists]
    rates = [
        [call(page, side, how | request)["rate"] for side, how in turns] for _ in range(rounds)
    ]
    ours, *others = map(median, zip(*rates, strict=True))
    cells = [f"{theirs:,.0f}/s, **{ours / theirs:.2f}×**" for theirs in others]
    return [race.ours, race.theirs, f"{ours:,.0f}/s", *cells, ""][:5]


def run_start(browser: Browser, url: str, rival: Rival, rounds: int) -> list[str]:
    def milliseconds(function: str) -> float:
        with browser.new_context() as context:  # with an empty cache
            page = context.new_page()
            page.goto(url)
            call(page, "settle")
            return float(call(page, function, rival))

    times = [list(map(milliseconds, ("startLibrary", "startOnnx"))) for _ in range(rounds)]
    ours, theirs = map(median, zip(*times, strict=True))
    rivals = f"{theirs:.0f} ms, **{theirs / ours:.1f}×**"
    return ["Import to the first name", "the same weights", f"{ours:.0f} ms", rivals, ""]


def main(single: int = 2000, bulk: int = 5000, rounds: int = 5) -> None:
    """SINGLE and BULK are the names in a round."""
    pack = open_pack("germany")
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(Path(scratch), handler=PlainHandler) as url,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        lay_out(pack, Path(scratch))
        entrants = {race: list(rivals(pack, race, Path(scratch))) for race in RACES}

        def rows() -> Iterator[list[str]]:
            with browser.new_page() as page:
                page.goto(url)
                for race in RACES:
                    yield run_race(
                        page, race, entrants[race], bulk if race.bulk else single, rounds
                    )
            plainest = next(each for each in entrants[RACES[0]] if each["batch"])
            yield run_start(browser, url, plainest, 2 * rounds - 1)

        print(f"Distinct names from {REGION}, on one thread of Chromium {browser.version}.\n")
        ways = ["Called for each letter, and our lead", "Called once a name, and our lead"]
        print_markdown(["Job", "onnxruntime-web runs", "nonesuch", *ways], rows())

    runtime = sum(gzipped((RUNTIME / name).read_bytes()) for name in RUNTIME_FILES)
    print(
        f"Minified and gzipped, `load` is {gzipped(library('{ load }')):,} bytes, and the whole "
        f"library {gzipped(library('*')):,}. onnxruntime-web is {runtime:,}."
    )


if __name__ == "__main__":
    typer.run(main)
