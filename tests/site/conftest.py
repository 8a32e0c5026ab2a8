"""Visitors who notice anything that goes wrong, and sites from lists that a user trained."""

import random
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from nonesuch.cli.app import app
from nonesuch.core.pack import SHIPPED
from tests.support.visitor import NOTE

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
HANG_GUARD = 60_000
expect.set_options(timeout=HANG_GUARD)


@pytest.fixture
def visit(browser):
    """Open a page. Script errors, policy violations and requests to other sites fail the test."""
    problems = []

    def open_page(url, width=360, init_script="", height=740, **options):
        options = {"service_workers": "block", "reduced_motion": "reduce"} | options
        context = contexts.enter_context(
            browser.new_context(
                viewport={"width": width, "height": height},
                permissions=["clipboard-read", "clipboard-write"],
                **options,
            )
        )
        context.set_default_timeout(HANG_GUARD)
        context.add_init_script(init_script)
        site = url[: url.index("/some-repo/")]
        context.on("request", lambda sent: site in sent.url or problems.append(sent.url))
        context.on("weberror", lambda failure: problems.append(failure.error))
        context.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        context.on("console", lambda log: "Security Policy" in log.text and problems.append(log))
        page = context.new_page()
        page.goto(url)
        return page

    with ExitStack() as contexts:
        yield open_page
    assert problems == []


@pytest.fixture
def pack(tmp_path):
    """A small pack that a test may change."""
    return shutil.copytree(SHIPPED / "turkish", tmp_path / "my-pack")


@pytest.fixture(scope="session")
def audit():
    """Check a page with axe-core, and that nothing has failed or sticks out sideways."""
    source = AXE.read_text("utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
        assert [(rule["id"], rule["nodes"][0]["html"]) for rule in found["violations"]] == []
        assert page.locator(".status.failed, .notice:visible").all_inner_texts() == []
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    return check


@pytest.fixture(scope="session")
def own_site(tmp_path_factory, serve):
    """One site of two lists: "hostile" has markup for names, "hebrew" 20 names and nothing else."""
    folder = tmp_path_factory.mktemp("own")
    dice = random.Random(0)

    def word(consonants, vowels):
        return "".join(dice.choice(consonants) + dice.choice(vowels) for _ in range(3))

    rows = [
        f"={word('klmn', 'aeo')}<img src=x>\t{region}\t{50 + dice.random()}\t{8 + dice.random()}"
        f"\t{NOTE}"
        for region in ["<script>alert(1)</script>", "'><i>&amp;"] * 30
    ]
    lists = {
        "hostile": ["name\tregion\tlatitude\tlongitude\tstory", *rows],
        "hebrew": [word("בגדלרש", "אוי") for _ in range(20)],
    }
    commands = [["site", *(folder / name for name in lists), "--out", folder / "site"]]
    for name, lines in lists.items():
        (folder / f"{name}.tsv").write_text("\n".join(lines), "utf-8")
        commands.insert(0, ["train", folder / f"{name}.tsv", "--out", folder / name])
        commands[0] += ["--epochs", "25", "--teachers", "0"]
        commands[0] += ["--note-column", "story" if name == "hostile" else "none"]
    for command in commands:
        # Our reader drops names like these, but whatever made a stranger's pack may not.
        with (
            patch.dict("nonesuch.train.lists.spelling._FAULTS", clear=True),
            patch.multiple("nonesuch.train.evaluate.grader", SAMPLES=20, PER_REGION=20),
        ):
            result = CliRunner().invoke(app, list(map(str, command)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
    return serve(folder / "site")
