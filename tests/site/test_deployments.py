"""New versions of a site, and hosts that fail."""

import json
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from nonesuch.core.pack import open_pack
from nonesuch.site_src.build import build_site
from nonesuch.site_src.server import SiteHandler, serving
from nonesuch.site_src.settings import Settings
from tests.support.node import Checks
from tests.support.tampering import tamper
from tests.support.visitor import another_tab, copied, names, play

SETTINGS = Settings(languages=["en", "de"])
UNTIL = """async () => {
  const cached = async () => (await (await caches.open((await caches.keys())[0])).keys());
  const meet = async () => {
    while (!(CONDITION)) await new Promise((resolve) => setTimeout(resolve, 50));
  };
  const giveUp = new Promise((_, reject) => setTimeout(reject, 60_000, new Error("Never true")));
  await Promise.race([meet(), giveUp]);
}"""


def until(page, condition):
    page.evaluate(UNTIL.replace("CONDITION", condition))


def until_stored(page):
    expect(page.locator(".works-offline")).to_be_attached()
    until(page, "navigator.serviceWorker.controller?.state === 'activated'")


@pytest.fixture
def site(pack, tmp_path):
    build_site([open_pack(pack)], tmp_path / "site", settings=SETTINGS)
    return tmp_path / "site"


def deploy_other_names(pack, site):
    header, *rows = (pack / "names.tsv").read_bytes().splitlines(keepends=True)
    tamper(pack, {"names.tsv": b"".join([header, *rows[::-1]])}, title={"en": "Newer"})
    build_site([open_pack(pack)], site, settings=SETTINGS)


def test_a_result_outlives_a_changed_pack(visit, serve, pack, site):
    page = visit(serve(site) + "quiz.html")
    seen = play(page, Checks(open_pack(pack)).is_known)
    challenge = copied(page, "#challenge").split()[-1]
    deploy_other_names(pack, site)
    page.reload()
    expect(page.locator("#score")).to_have_text("10 of 10")
    assert "Newer" in page.title() and page.locator("#recap b").all_inner_texts() == seen

    friend = visit(challenge)
    expect(friend.locator("#round-title")).to_contain_text("names have changed")
    assert play(friend, lambda _: True, 3) != seen[:3]


def test_a_tab_that_outlives_its_files_recovers(visit, serve, pack, site):
    page = visit(serve(site) + "#seed=7&region=male")
    names(page)
    deploy_other_names(pack, site)
    page.click("#tuning summary")
    page.select_option("[name=model]", "transformer")
    page.click("#names-status .retry")
    expect(page.locator("h1")).to_contain_text("Newer")
    names(page)
    expect(page.locator("#in-use b")).to_have_text("transformer")
    expect(page.locator("#stage small")).to_have_text("male")


def test_an_earlier_version_is_kept_only_while_a_tab_may_need_it(visit, serve, pack, site):
    url = serve(site)
    old_tab = visit(url, service_workers="allow")
    until_stored(old_tab)
    (old,) = (folder.name for folder in site.glob("packs/turkish/*"))

    deploy_other_names(pack, site)
    (new,) = (folder.name for folder in site.glob("packs/turkish/*"))
    page = another_tab(old_tab, url + "index.html")
    expect(page.locator("h1")).to_contain_text("Newer")
    expect(page.locator(".settled")).to_be_attached()
    until(page, "await (await navigator.serviceWorker.ready).update()")
    until(page, f"(await (await caches.match('quiz.html')).text()).includes('{new}')")
    until(page, f"await caches.match('packs/turkish/{new}/names.tsv')")
    until_stored(page)

    old_tab.fill("[name=check]", "Mehmet")
    expect(old_tab.locator(".finding")).to_have_text("Mehmet is real (male).")
    old_tab.close()
    page.reload()
    until(page, f"!(await cached()).some((request) => request.url.includes('{old}'))")


def test_the_stored_site_stands_in_for_a_host_that_fails_hangs_or_is_gone(visit, site):
    trouble, over = [], threading.Event()

    class Troubled(SiteHandler):
        def do_GET(self):
            if not trouble:
                return super().do_GET()
            if trouble[-1] == "hang":
                over.wait()
            with suppress(OSError):
                return self.send_error(503)

    with serving(site, "/some-repo/", handler=Troubled) as url:
        page = visit(url, service_workers="allow")
        until_stored(page)
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        try:
            for kind, path in {"fail": "quiz.html", "hang": "de/turkish/"}.items():
                trouble.append(kind)
                page.goto(url + path)
                expect(page.locator("#stage b")).to_be_visible()
        finally:
            over.set()

    page.context.set_offline(True)
    page.goto(url + "list.html")
    page.click(".settled #example")
    names(page, 50)


def test_only_the_visited_pack_is_stored(site_dir):
    plan = json.loads((site_dir / "sw.js").read_text("utf-8").split(" = ")[1].split(";\n")[0])
    stored = plan["shell"] + plan["offline"]["germany"]
    assert "fr/germany/quiz.html" in stored and [path for path in stored if "world" in path] == []
