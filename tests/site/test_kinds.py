"""Packs with kinds: a user's own in every view, and the cultures on the pages that they share."""

import json
import random
import re
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

import nonesuch
from nonesuch.core.pack import SHIPPED, open_pack
from nonesuch.site_src.build import build_site, site_contents
from nonesuch.site_src.settings import Settings
from tests.support.tampering import tamper
from tests.support.visitor import after, copied, downloaded, names, play, switch_language

ENDINGS = {"place": "holm", "river": "å", "female": "ia", "male": "us", "family": "ski"}


@pytest.fixture(scope="module")
def packs(tmp_path_factory, command):
    """The pack `land`, whose places and rivers have regions, and two cultures made from it."""
    folder, dice = tmp_path_factory.mktemp("kinds"), random.Random(0)
    rows = ["name,region,kind"]
    for kind, ending in ENDINGS.items():
        for region in {"place": ["North", "South"], "river": ["North"] * 2}.get(
            kind, [""] * 2
        ) * 40:
            stem = "".join(
                dice.choice(letters) for letters in ("BDLMRT", "aeö", "lmnr", "aeo", "dlt")
            )
            rows.append(f"{stem}{ending},{region},{kind}")
    (folder / "land.csv").write_text("\n".join(rows), "utf-8")
    quickly = ["--start", "scratch", "--epochs", "25", "--teachers", "0"]
    command("train", folder / "land.csv", "--out", folder / "land", *quickly)
    changes = {
        "east": {"language": "ja", "person": {"family_first": True}},
        "fairy": {"language": None, "licence": "GFDL-1.2-or-later"},
    }
    for name, own in changes.items():
        shutil.copytree(folder / "land", folder / name)
        (folder / name / "LICENSE").write_text(f"The terms of {name}")
        title = {"en": name.title(), "de": f"{name.title()}isch"}
        tamper(folder / name, name=name, title=title, kind="names", **own)
    return {name: open_pack(folder / name) for name in ("land", *changes)}


@pytest.fixture(scope="module")
def url(packs, serve, tmp_path_factory):
    out, (land, *cultures) = tmp_path_factory.mktemp("kinds-site"), packs.values()
    build_site([land], out, settings=Settings(languages=["en", "de"]), cultures=cultures)
    return serve(out)


def has_signs(page, style):
    expect(page.locator("body")).to_have_class(f"sign-{style}")


def test_a_culture_and_its_people_last_through_links_back_and_favourites(visit, url, packs, audit):
    page = visit(url + "en/cultures/?culture=fairy#seed=7")
    fairy, east = (nonesuch.load(packs[name].folder) for name in ("fairy", "east"))
    assert names(page) == fairy.names(12, seed="7")
    has_signs(page, "timber")
    page.select_option("[name=kind]", "woman")
    has_signs(page, "badge")
    women = names(page)
    assert women == [person.full for person in fairy.people(12, gender="female", seed="7")]
    page.click("#keep")
    link = copied(page, "#link")

    page.select_option("#culture", label="East")
    expect(page.locator("h1")).to_have_text("East, made up")
    expect(page.locator("[name=kind]")).to_have_value("woman")
    page.goto(url + "en/cultures/?culture=east#seed=7&kind=woman&startsWith=Ma&ascii=1")
    people = east.people(12, gender="female", seed="7", starts_with="Ma", ascii=True)
    expect(page.locator("#names b")).to_have_text([person.full for person in people])
    assert page.inner_html("#stage b").startswith(f'{people[0].family} <span class="typed">Ma<')
    audit(page)
    switch_language(page, "de")
    expect(page.locator("#culture :checked")).to_have_text("Eastisch")
    assert names(page) == [person.full for person in people]

    page.goto(link)
    assert names(page) == women
    page.select_option("#culture", label="East")
    expect(page.locator("h1")).to_have_text("East, made up")
    page.go_back()
    expect(page.locator("#culture :checked")).to_have_text("Fairy")
    assert names(page) == women

    page.goto(url + "index.html")
    expect(page.locator("#favourites small")).to_have_text("Fairy · Women")
    kept = {"name": women[0], "region": "", "pack": "cultures/fairy", "kind": "woman"}
    assert json.loads(downloaded(page, "[value=json]")) == [kept]
    page.click("#favourites .more")
    expect(page).to_have_url(re.compile(r"culture=fairy#.*kind=woman"))
    assert all(" " in name for name in names(page))


def test_each_culture_has_its_own_quiz_and_record(visit, url, packs, audit):
    page = visit(url + "en/cultures/?culture=east")
    names(page)
    page.click(".views :text('Quiz')")
    page.select_option("[name=kind]", "family")
    has_signs(page, "badge")
    page.focus("#stage")
    real = {name for split in packs["east"].splits.values() for name in split.names}
    seen = play(page, real.__contains__)
    assert all(name.endswith("ski") for name in seen)
    expect(page.locator("#bestRun")).to_have_text("10")
    assert re.search(r"quiz.html\?culture=east#.*kind=family", copied(page, "#challenge"))
    audit(page)
    page.select_option("#culture", label="Fairy")
    expect(page.locator("#verdict")).to_contain_text("1 of 10")
    play(page, lambda name: name not in real)
    expect(page.locator("#bestRun")).to_have_text("0")


def test_a_name_base_holds_invented_places_whatever_kind_is_shown(visit, url, packs):
    page = visit(url + "en/cultures/?culture=nowhere#seed=7&kind=man&ascii=1")
    expect(page.locator("#no-culture")).to_be_visible()
    expect(page.locator("#keep")).to_be_enabled()
    title, least, most, _, _, listed = downloaded(page, "#azgaar").decode().split("|")
    places = listed.split(",")
    east = nonesuch.load(packs["east"].folder)
    assert (title, places) == ("East", east.names(250, kind="place", seed="7", ascii=True))
    assert (int(least), int(most)) == (min(map(len, places)), max(map(len, places)))


def test_a_users_pack_with_kinds_works_in_every_view(visit, url, packs):
    page = visit(url + "#seed=7&kind=river&region=North&maxWords=1")
    land = nonesuch.load(packs["land"].folder)
    assert names(page) == land.names(12, kind="river", region="North", seed="7", max_words=1)
    assert page.locator("[name=region] option").all_inner_texts()[1:] == ["North", "South"]
    river = next(name for name in packs["land"].splits["train"].names if name.endswith("å"))
    page.fill("[name=check]", river)
    expect(page.locator(".finding")).to_have_text(f"{river} is real (Rivers · North).")
    page.select_option("[name=region]", "South")
    expect(page.locator("#names-status")).to_contain_text("no names of this kind from there")

    page.goto(url + "quiz.html#round=a&kind=male&opponent=order-2")
    expect(page.locator("#real")).to_be_enabled()
    page.goto(url + "letters.html#text=Balat")
    expect(page.locator(".chances li:first-child b")).to_have_text(["h", "h"])
    after(page, lambda: page.select_option("[name=kind]", "male"), ".predictors")
    expect(page.locator(".chances li:first-child b")).to_have_text(["u", "u"])
    page.click(".predictor:last-child .finish")
    expect(page.locator(".predictor:last-child .finished b")).to_contain_text("Balat")
    page.goto(url + "inside.html")
    expect(page.locator("svg text", has_text="North · Rivers")).to_be_attached()
    assert page.locator(".status.failed").count() == 0


def test_only_a_culture_that_was_opened_is_fetched_and_it_works_offline(visit, url):
    def stored_cultures():
        page.wait_for_selector(".works-offline")
        urls = page.evaluate(
            "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys())"
            ".then((requests) => requests.map(({ url }) => url).join())"
        )
        return set(re.findall(r"packs/cultures/(\w+)", urls))

    page = visit(url, service_workers="allow")
    assert stored_cultures() == set()
    page.goto(url + "en/cultures/?culture=fairy")
    assert stored_cultures() == {"fairy"}
    page.context.set_offline(True)
    page.goto(url + "de/cultures/quiz.html?culture=fairy")
    expect(page.locator("#real")).to_be_enabled()


def test_a_site_of_cultures_alone_has_no_page_for_each(packs):
    one, two = (site_contents([], cultures=[*packs.values()][-count:]) for count in (1, 2))
    pages = {name for name in two if name.endswith(".html")}
    assert "index.html" in pages and pages == {name for name in one if name.endswith(".html")}
    assert b"The terms of east" in two.values() and b"The terms of east" not in one.values()


@pytest.mark.skipif(not nonesuch.cultures, reason="no culture is shipped")
def test_the_shipped_cultures_are_published_with_their_terms(tmp_path, command):
    command("site", "turkish", "cultures", "--out", tmp_path)
    page = "en/cultures/credits.html"
    assert f'href="../../{page}"' in (tmp_path / "en/turkish/about.html").read_text("utf-8")
    html = (tmp_path / page).read_text("utf-8")
    for name in nonesuch.cultures:
        (own,) = re.findall(rf'(?s)<ul id="{name}-sources">.*?</ul>', html)
        links = re.findall(r'href="([^"]+)"[^>]*rel="license"', own)
        terms = {path.read_bytes() for path in (SHIPPED / "cultures" / name).glob("LICEN*")}
        assert terms and {(tmp_path / urljoin(page, link)).read_bytes() for link in links} == terms
