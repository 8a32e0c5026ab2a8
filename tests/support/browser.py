"""The browsers that the tests and benchmarks drive."""

import os
import shutil

from playwright.sync_api import Browser, Playwright

PROGRAMS = ("chromium", "chromium-browser", "google-chrome")
# Chromium without its windows and address bar, which cost more than most tests do.
SHELL = "chromium-headless-shell"
FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr") or shutil.which("firefox")


def launch_chromium(playwright: Playwright, bare: bool = False) -> Browser:
    """The one that the CHROMIUM setting names, else one on PATH, else Playwright's own."""
    on_path = next(filter(None, map(shutil.which, (SHELL,) * bare + PROGRAMS)), None)
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or on_path,
        args=[
            "--disable-background-networking",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
        ],
    )
