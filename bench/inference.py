"""The library beside onnxruntime-web, in one Chromium run.

    make bench ONLY=inference

Both sides count distinct names that pass the pack's default checks; onnxruntime-web's unchecked
rate is shown too. Its names are never proofread, and ours only in the first row.
It gets the faster of two graphs, and in bulk the fastest batch size, kept full.
Every round starts from a freshly loaded model, so the library's prefix cache starts empty. Rounds
take turns, and the best of each contestant's counts.
"""

import gzip
import shutil
import statistics
import subprocess
import tempfile
from http import HTTPStatus
from pathlib import Path
from typing import Annotated, Any

import typer
from playwright.sync_api import Browser, Page, sync_playwright

from bench.onnx_gru import GRAPHS, gru_step, widened
from nonesuch.core.manifest import weights_file
from nonesuch.core.pack import Pack, open_pack
from nonesuch.export.weights import load_model
from nonesuch.site_src.server import TYPES, SiteHandler, serving
from tests.support.browser import launch_chromium

ROOT = Path(__file__).parents[1]
RUNTIME = ROOT / "bench/node_modules/onnxruntime-web/dist"
RUNTIME_FILES = ("ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.wasm")
REFERENCE_WIDTH = 256
FAST_MODEL = "gru-fast"
BATCHES = (64, 256, 1024)
ONE_AT_A_TIME, BULK = 2000, 5000  # names in a round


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


def bundle(exports: str) -> bytes:
    """What a game's bundler makes of `import { … } from "nonesuch"`."""
    flags = ["--bundle", "--minify", "--format=esm", "--charset=utf8", "--log-level=error"]
    entry = f'export {exports} from "./js/index.js";'.encode()
    command = ["npx", "esbuild", *flags]
    return subprocess.run(command, input=entry, cwd=ROOT, capture_output=True, check=True).stdout


def lay_out(pack: Pack, folder: Path) -> None:
    shutil.copytree(pack.folder, folder / "pack")
    shutil.copytree(ROOT / "js", folder / "js")
    (folder / "bench").mkdir()
    shutil.copy(ROOT / "bench/inference.js", folder / "bench")
    for name in RUNTIME_FILES:
        shutil.copy(RUNTIME / name, folder)
    (folder / "index.html").write_text("<!doctype html>")
    (folder / "nonesuch.min.js").write_bytes(bundle("{ load }"))
    model = load_model(pack.read(weights_file(pack.manifest.default_model, "int8")))
    for size, width in {"same": model.config.width, "wide": REFERENCE_WIDTH}.items():
        for graph in GRAPHS:
            (folder / f"{size}-{graph}.onnx").write_bytes(gru_step(widened(model, width), graph))


def call(page: Page, function: str, argument: Any = None) -> Any:
    script = f"async (argument) => (await import('/bench/inference.js')).{function}(argument)"
    return page.evaluate(script, argument)


def start_up(browser: Browser, url: str, function: str, rounds: int) -> float:
    """Median milliseconds from import to the first name, with an empty cache."""
    times = []
    for _ in range(rounds):
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(url)
            call(page, "settle")
            times.append(call(page, function))
    return float(statistics.median(times))


def print_rates(page: Page, region: str | None, rounds: int) -> None:
    def onnx(size: str, count: int, batches: tuple[int, ...], accent: bool) -> list[dict[str, Any]]:
        return [
            {"file": f"{size}-{graph}.onnx", "count": count, "batch": batch, "accent": accent}
            for graph in GRAPHS
            for batch in batches
        ]

    single: list[dict[str, Any]] = [{"count": ONE_AT_A_TIME}]
    bulk: list[dict[str, Any]] = [{"count": BULK, "model": FAST_MODEL, "bulk": True}]
    few = ONE_AT_A_TIME // 5  # its rate does not depend on the count
    proofread: list[dict[str, Any]] = [{"count": few, "proofread": True}]
    races = {
        "proofread, one at a time; the same weights": (proofread, "same", few, (1,)),
        f"raw, one at a time; {REFERENCE_WIDTH} wide": (single, "wide", few, (1,)),
        "raw, one at a time; the same weights": (single, "same", few, (1,)),
        f"raw, fast, bulk; {REFERENCE_WIDTH} wide, batched": (
            bulk,
            "wide",
            BULK // 2,
            BATCHES,
        ),
    }
    for title, (ours, size, count, batches) in races.items():
        theirs = onnx(size, count, batches, accent=region is not None)
        results: dict[str, list[dict[str, float]]] = {"library": [], "onnx": []}
        for _ in range(rounds):
            for side, entries in {"library": ours, "onnx": theirs}.items():
                results[side] += [call(page, side, entry | {"region": region}) for entry in entries]
        rate = max(result["delivered"] for result in results["library"])
        peer, unchecked = (max(r[key] for r in results["onnx"]) for key in ("delivered", "drawn"))
        where = region or "anywhere"
        print(
            f"| {title} | {where} | {rate:,.0f} | {peer:,.0f} | {rate / peer:.2f}× "
            f"| {unchecked:,.0f} | {rate / unchecked:.2f}× |",
            flush=True,
        )


def main(
    pack: Annotated[str, typer.Argument(help="A pack with a default GRU and gru-fast")] = "germany",
    region: str = "Bayern",
    rounds: int = 5,
) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(Path(scratch), handler=PlainHandler) as url,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        lay_out(open_pack(pack), Path(scratch))
        print(f"Chromium {browser.version}, one thread. Names per second:\n")
        print("| Ours; theirs | Place | nonesuch | onnxruntime-web | Ratio | Unchecked | Ratio |")
        print("|---|---|--:|--:|--:|--:|--:|")
        with browser.new_page() as page:
            page.goto(url)
            for place in (None, region):
                print_rates(page, place, rounds)

        ours = start_up(browser, url, "startLibrary", 2 * rounds + 1)
        theirs = start_up(browser, url, "startOnnx", rounds)
        print(f"\nImport to first name: {ours:.0f} ms against {theirs:.0f} ms", end=", ")
        print(f"{theirs / ours:.1f}× sooner.")

    sizes = {exports: len(gzip.compress(bundle(exports))) for exports in ("{ load }", "*")}
    runtime = sum(len(gzip.compress((RUNTIME / name).read_bytes(), 6)) for name in RUNTIME_FILES)
    print(
        f"Minified and gzipped: {sizes['{ load }']:,} bytes for load, {sizes['*']:,} with learn; "
        f"onnxruntime-web {runtime:,}."
    )


if __name__ == "__main__":
    typer.run(main)
