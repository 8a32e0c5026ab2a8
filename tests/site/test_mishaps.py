"""Bad networks, bad links, blocked storage."""

import json
import re

import pytest
from playwright.sync_api import expect

from nonesuch.site_src.server import SiteHandler, serving
from tests.support.visitor import switch_language

BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("denied", "SecurityError"); },
  });
}"""


@pytest.mark.parametrize(
    ("view", "first_name", "most_bytes"),
    [("index.html", "#names [data-name]", 250_000), ("quiz.html", "#stage b", 300_000)],
)
def test_the_first_name_needs_only_the_files_that_the_html_names(
    visit, site_dir, view, first_name, most_bytes
):
    html, sizes = (site_dir / view).read_text("utf-8"), {}
    asked = {view, *re.findall(r'<(?:link|script) [^>]*?(?:href|src)="([^"]+)', html)}
    data = json.loads(re.search(r'id="page-data">(.*?)</script>', html)[1])
    asked |= {data["packs"][0]["url"] + name for name in data["packs"][0]["first"]}
    asked.add(f"{data['code']}{data['scripts']}worker.js")

    class OnlyThose(SiteHandler):
        def find(self, address):
            return super().find(address) if address.removeprefix(self.prefix) in asked else None

        def send_body(self, body):
            sizes[self.path] = sizes.get(self.path, 0) + len(body)
            super().send_body(body)

    with serving(site_dir, "/some-repo/", handler=OnlyThose) as url:
        expect(visit(url + view).locator(first_name).first).to_be_visible()
    assert any(path.endswith(".safetensors") for path in sizes)
    assert sum(sizes.values()) <= most_bytes


@pytest.mark.parametrize(
    ("pattern", "answer", "message"),
    [
        ("**/*.safetensors", {"status": 503}, "A download failed"),
        ("**/known.txt", {"body": "<!doctype html>Log in to the Wi-Fi"}, "arrived damaged"),
        ("**/invent/worker.js", {"status": 404}, "A download failed"),
        ("**/invent/page.js", {"status": 404}, "failed to download"),
    ],
)
def test_a_failed_download_says_so_and_can_be_retried(visit, site_url, pattern, answer, message):
    page = visit(site_url + "about.html")
    page.context.route(pattern, lambda route: route.fulfill(**answer))
    page.goto(site_url)
    failure = page.locator("#names-status.failed, #not-started:visible")
    expect(failure).to_contain_text(message)
    assert page.locator("[data-name]").count() == 0
    page.context.unroute(pattern)
    failure.get_by_text("Try again", exact=True).click()
    expect(page.locator("#names [data-name]")).to_have_count(12)


def test_a_long_wait_shows_and_can_be_cancelled(visit, site_url):
    page = visit(site_url + "list.html")
    held = []
    page.context.route("**/*.safetensors", lambda route: held.append(route))
    page.click(".settled #example")
    expect(page.locator("#understood")).to_contain_text("names")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.click("text=Cancel")
    expect(page.locator("#list-status")).to_contain_text("Cancelled")
    page.context.unroute_all(behavior="ignoreErrors")
    page.click("#list-status .retry")
    expect(page.locator("#names [data-name]")).to_have_count(50)


def test_fifty_thousand_pasted_lines_with_one_bad_one(visit, site_url):
    page = visit(site_url + "list.html")
    lines = [f"Ort{number % 30}" for number in range(50_000)]
    lines[41_233] = "M\ufffdnchen"
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(lines))
    page.press("#pasted", "ControlOrMeta+V")
    expect(page.locator("#understood")).to_contain_text("in line 41,234")
    assert len(page.input_value("#pasted")) < 2000

    page.click(".views >> text=How it works")
    page.go_back()
    expect(page.locator("#understood")).to_contain_text("in line 41,234")


def test_mangled_links_and_blocked_storage_break_nothing(visit, site_url):
    junk = (
        "#%E0%A4%&region=__proto__&model=constructor&temperature=-1&chosen=99&opponent=x&beat=1e9"
    )
    markup = "<img src=x onerror=alert(1)>"
    page = visit(f"{site_url}{junk}&check={markup}&latitude=50", init_script=BLOCK_STORAGE)
    expect(page.locator(".finding")).to_contain_text(markup)
    page.click("#keep")
    expect(page.locator("#favourites li")).to_have_count(1)
    expect(page.locator("#toast")).to_contain_text("won’t store")

    page.goto(f"{site_url}quiz.html{junk}&round={markup}")
    page.click("#invented")
    expect(page.locator("#next")).to_be_visible()
    page.goto(f"{site_url}letters.html{junk}")
    expect(page.locator(".chances li").first).to_be_visible()
    page.goto(f"{site_url}list.html{junk}")
    page.click(".settled #example")
    expect(page.locator("#not-kept")).to_be_visible()


def test_text_in_a_link_is_not_credited_to_the_model(visit, site_url):
    page = visit(site_url + "#startsWith=Ich+bin+ein+")
    expect(page.locator("#stage .typed")).to_have_text("Ich bin ein ", ignore_case=True)
    expect(page.locator("#typed-note")).to_be_visible()
    page.goto(site_url + "#startsWith=St.+W")
    expect(page.locator("#stage .typed")).to_have_text("Sankt W")


def test_a_wrong_address_leads_home(visit, audit, site_url):
    page = visit(site_url + "de/no/such/place.html")
    expect(page.locator("a").first).to_have_attribute("href", site_url)
    audit(page)


def test_a_page_opened_from_a_file_says_what_to_do(page, site_dir):
    page.goto((site_dir / "index.html").as_uri())
    expect(page.locator("#from-file")).to_be_visible()


def test_a_german_browser_arrives_in_german_and_may_leave_it(visit, site_url):
    page = visit(site_url, locale="de-DE", init_script=BLOCK_STORAGE)
    expect(page).to_have_url(re.compile("de/germany/#seed="))
    name = page.inner_text("#stage b")
    switch_language(page, "en")
    expect(page.locator("#stage b")).to_have_text(name)
