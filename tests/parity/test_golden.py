"""The same pack, options and seed give the same names in Node, Chromium and Firefox.

After retraining a shipped pack, `npm run golden` writes its new names down.
"""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.browser import FIREFOX

ROOT = Path(__file__).parents[2]
GOLDEN = "tests/js/golden/"


def node(*arguments, given=None):
    done = subprocess.run(
        ["node", *arguments], input=given, capture_output=True, encoding="utf-8", cwd=ROOT / GOLDEN
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def evaluate(expression):
    return node("--input-type=module", given=f"console.log(JSON.stringify(await {expression}))")


@pytest.fixture(scope="module")
def expected():
    return json.loads((ROOT / GOLDEN / "names.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def golden_names():
    """An expression that any of the engines can evaluate from the folder of the cases."""
    toy = evaluate("""import("../support/toy.js").then(({ toyPack }) => Object.fromEntries(
        Object.entries(toyPack()).map(([name, bytes]) => [name, `data:;base64,${
            Buffer.from(bytes).toString("base64")}`])))""")
    cases = 'globalThis.location ? `${location}cases.js` : "./cases.js"'
    return f"import({cases}).then((cases) => cases.goldenNames({json.dumps(toy)}))"


def test_node(golden_names, expected):
    assert evaluate(golden_names) == expected


def test_chromium(golden_names, expected, page, serve):
    page.goto(serve(ROOT) + GOLDEN)
    assert page.evaluate(golden_names) == expected


@pytest.mark.skipif(not FIREFOX, reason="Install firefox-esr, or set FIREFOX.")
def test_firefox(golden_names, expected, serve):
    assert node("firefox.js", FIREFOX, serve(ROOT) + GOLDEN, given=golden_names) == expected
