"""A real Chromium, a loopback server, and the site as `nonesuch site` builds it."""

import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from nonesuch.core.pack import SHIPPED, open_pack, shipped_packs
from nonesuch.site_src.server import serving
from tests.support.browser import launch_chromium

# No result may depend on chance, or on how busy the machine is.
os.environ["OMP_NUM_THREADS"] = "1"  # or training takes as many threads as it finds free cores
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser):
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture(scope="session")
def serve():
    """Serve a folder under a sub-path, as GitHub Pages does. Returns its address."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serving(folder, prefix="/some-repo/"))


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    from nonesuch.site_src.build import build_site

    out = tmp_path_factory.mktemp("site") / "site_dist"
    build_site([open_pack(SHIPPED / name) for name in shipped_packs()], out)
    return out


@pytest.fixture(scope="session")
def site_url(serve, site_dir):
    return serve(site_dir)
