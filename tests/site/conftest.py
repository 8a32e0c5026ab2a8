"""Visitors who notice anything that goes wrong."""

import itertools
import shutil
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from nonesuch.cli.app import app
from nonesuch.core.pack import SHIPPED

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
HANG_GUARD = 60_000
expect.set_options(timeout=HANG_GUARD)
# Every run has the same day and the same fresh seeds. No two pages of a test get the same seeds,
# or one that lost its seed would seem to have kept it.
NO_LUCK = """Date.now = () => Date.parse("2030-05-04T12:00:00Z");
{
  const storage = Object.getOwnPropertyDescriptor(window, "localStorage").get.bind(window);
  crypto.getRandomValues = (numbers) =>
    numbers.fill((storage().seeds = Number(storage().seeds ?? VISITOR * 1000) + 1));
}
"""


@pytest.fixture
def visit(browser):
    """Open a page. Script errors, policy violations and requests to other sites fail the test."""
    problems, visitors = [], itertools.count(1)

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
        context.add_init_script(NO_LUCK.replace("VISITOR", str(next(visitors))) + init_script)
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
def command():
    """Run `nonesuch` in this process. Training grades only a few names."""

    def run(*arguments):
        with patch.multiple("nonesuch.train.evaluate.grader", SAMPLES=20, PER_REGION=20):
            result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output

    return run
