"""Take the README's screenshot and the site's link preview from the site itself.

python -m bench.screenshots
"""

import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from nonesuch.core.pack import open_pack
from nonesuch.site_src.assets import SOURCE
from nonesuch.site_src.build import build_site
from nonesuch.site_src.server import serving
from tests.support.browser import launch_chromium

SCREENSHOT = Path(__file__).parents[1] / "docs" / "screenshot.png"
PREVIEW = SOURCE / "images" / "preview.png"
# The preview serves every pack, so its sign bears the site's name and no address.
RETITLE = """sign => {
  const { fillText } = OffscreenCanvasRenderingContext2D.prototype;
  sign.querySelector("b").textContent = "nonesuch";
  sign.querySelector("small").textContent = "Real or invented?";
  OffscreenCanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
    if (!text.includes(location.host)) fillText.call(this, text, ...where);
  };
}"""


def take_pictures(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 1280, "height": 905})
    page.set_default_timeout(300_000)
    page.goto(url + "#seed=readme&region=Bayern")
    page.wait_for_selector(".map.drawn")
    page.evaluate("document.fonts.ready")
    page.screenshot(path=SCREENSHOT, animations="disabled")

    page.eval_on_selector("#stage .sign", RETITLE)
    with page.expect_download() as download:
        page.click("#picture")
    download.value.save_as(PREVIEW)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch) / "site"
        build_site([open_pack(name) for name in ("germany", "world", "turkish")], site)
        with serving(site) as url, launch_chromium(playwright) as browser:
            take_pictures(browser, url)
    print(f"Wrote {SCREENSHOT} and {PREVIEW}.")


if __name__ == "__main__":
    main()
