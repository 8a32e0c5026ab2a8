"""What visitors come to do, from start to finish."""

import csv
import json
import re
from pathlib import Path

from playwright.sync_api import expect

from nonesuch.core.pack import open_pack
from tests.support.node import Checks

GUIDE = Path(__file__).parents[2] / "docs" / "deploying.md"
NOON = "2030-05-04T12:00:00Z"
ELVES = [
    start + end
    for start in ["Ael", "Cael", "Elar", "Fae", "Gal", "Ithil", "Lór", "Mith", "Nim", "Thal"]
    for end in ["ador", "arion", "dûr", "ien", "ith", "ond", "wen", "ynn"]
]


def names(page, count=12):
    signs = page.locator("#names [data-name]")
    expect(signs).to_have_count(count)
    return signs.evaluate_all("signs => signs.map((sign) => sign.dataset.name)")


def copied(page, button):
    page.evaluate("document.querySelector('#toast').replaceChildren()")
    page.click(button)
    expect(page.locator("#toast")).to_have_text("Copied")
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page, button):
    with page.expect_download() as download:
        page.click(button)
    return download.value.path().read_bytes()


def test_invent_steer_keep_and_share(visit, site_url):
    page = visit(site_url, 1280)
    checks = Checks(open_pack("germany"))
    assert not any(checks.is_known(name) or checks.is_blocked(name) for name in names(page))

    page.click("#tuning summary")
    page.select_option("[name=region]", "Sachsen")
    page.select_option("[name=blend]", "Bayern")
    page.fill("[name=endsWith]", "itz")
    expect(page.locator("#names [data-name$=itz] .typed")).to_have_text(["itz"] * 12)
    expect(page.locator("#stage small")).to_have_text("Sachsen + Bayern")
    page.locator("#names button").nth(4).click()
    shown = names(page)

    friend = visit(copied(page, "#link"))
    assert names(friend) == shown
    expect(friend.locator("#stage b")).to_have_text(shown[4])

    assert copied(page, "#copy") == shown[4]
    assert downloaded(page, "#picture").startswith(b"\x89PNG")
    page.click("#keep")
    page.reload()
    kept = [{"name": shown[4], "region": "Sachsen + Bayern"}]
    assert json.loads(downloaded(page, "[value=json]")) == kept
    table = downloaded(page, "[value=csv]").decode("utf-8-sig")
    assert list(csv.DictReader(table.splitlines())) == kept

    page.click("#favourites .more")
    expect(page.locator("#like-note")).to_contain_text(shown[4])
    assert not set(names(page)) >= set(shown)
    assert all(name[:2] == shown[4][:2] or name[-2:] == "tz" for name in names(page))
    page.click("#favourites .remove")
    expect(page.locator("#no-favourites")).to_be_visible()


def test_the_map_and_the_look_up(visit, site_url):
    page = visit(site_url)
    box = page.wait_for_selector(".map.drawn").bounding_box()
    page.click("#map", position={"x": box["width"] * 0.63, "y": box["height"] * 0.86})
    expect(page.locator("#stage small")).to_have_text(re.compile(r"4[78]\.\d° N · 1[12]\.\d° E"))
    expect(page.locator("#spot-place")).to_contain_text("near ")
    south = page.inner_text("#stage small")
    page.keyboard.press("ArrowUp")
    expect(page.locator("#stage small")).not_to_have_text(south)

    page.fill("[name=ending]", "-BÜTTEL")
    expect(page.locator("#ending-count")).to_contain_text(re.compile(r"\d+ real places.*büttel"))
    page.fill("[name=check]", "berlin")
    expect(page.locator(".finding")).to_contain_text("berlin is real")
    page.fill("[name=check]", "Brunsbüttelx")
    expect(page.locator("#lookup")).to_contain_text("Nearest real name: Brunsbüttel")
    expect(page.locator(".finding")).to_contain_text("isn’t on")
    assert page.locator(".likely li").count() == 3
    assert page.locator("#lookup [data-name]").count() == 0

    page.goto(site_url + "#minLength=9&maxLength=4")
    expect(page.locator(".status.failed")).to_contain_text("Min. letters")


def play(page, answer, turns=10):
    """Answer each card by its name, and return the names."""
    seen = []
    for _ in range(turns):
        expect(page.locator("#real")).to_be_enabled()
        seen.append(page.inner_text("#stage b"))
        assert page.locator("[data-name], .struck, .pin").count() == 0
        page.keyboard.press("ArrowLeft" if answer(seen[-1]) else "ArrowRight")
        assert page.locator(".pin").count() == 1
        page.keyboard.press("Enter")
    return seen


def test_the_daily_quiz_on_a_phone_and_a_challenge(visit, audit, site_url):
    is_real = Checks(open_pack("germany")).is_known
    at_noon = f"Date.now = () => Date.parse('{NOON}')"
    page = visit(site_url + "quiz.html", init_script=at_noon, timezone_id="Pacific/Kiritimati")
    seen = play(page, is_real, 4)
    page.reload()
    seen += play(page, is_real, 6)
    assert len(set(seen)) == 10 and sum(map(is_real, seen)) == 5
    expect(page.locator("#score")).to_have_text("10 of 10")
    assert page.locator(".figures dd").all_inner_texts() == ["1", "1", "10", "10"]
    audit(page)

    result = copied(page, "#share")
    assert "May 4, 2030" in result and "🟩" * 10 in result
    assert not any(name in result for name in seen)

    # On another day, and in another time zone.
    friend = visit(copied(page, "#challenge").split()[-1], 1280, timezone_id="America/Lima")
    assert play(friend, lambda _: True) == seen
    expect(friend.locator("#result")).to_contain_text("5 of 10")
    expect(friend.locator("#remark")).to_contain_text("Your friend got 10")

    friend.select_option("[name=region]", "Saarland")
    friend.select_option("[name=opponent]", "order-2")
    friend.click("#start")
    expect(friend.locator("#round-title")).to_have_text("Saarland · Opponent: Bigram")
    expect(friend.locator("#stage small")).to_have_text("Saarland")


def test_eighty_pasted_names_become_fifty_exported_ones(visit, site_url):
    page = visit(site_url + "list.html")
    sent = []
    page.context.on("request", lambda request: sent.append(f"{request.method} {request.url}"))
    page.fill("#pasted", "Aach,Aalen,Bad Tölz")
    expect(page.locator("#understood")).to_contain_text(re.compile("3 names.*at least 20"))

    page.fill("#pasted", "Elven|5|12|n|0|" + ",".join([*ELVES, ELVES[0]]))
    expect(page.locator("#understood")).to_contain_text(re.compile("80 names.*Elven.*Repeats"))
    made = names(page, 50)
    assert len(set(made) - set(ELVES)) == 50
    assert copied(page, "[value=text]").split("\n") == made
    title, *_, exported = downloaded(page, "[value=azgaar]").decode().split("|")
    assert (title, exported.split(",")) == ("Elven", made)

    page.click("#options summary")
    page.fill("[name=count]", "5")
    page.fill("[name=startsWith]", "th")
    expect(page.locator("#names [data-name^=Th]")).to_have_count(5)
    plain_file = re.compile(r"GET [^?]+\.(js|json|safetensors|svg|woff2)")
    assert sent and [line for line in sent if not plain_file.fullmatch(line)] == []


def test_the_links_in_the_deploying_guide_mean_what_they_say(visit, site_url):
    page = visit(site_url + "about.html")
    links = re.findall(r"`(\w+\.html)#([^`]+)`", GUIDE.read_text("utf-8"))
    assert len(links) == 3
    for path, fields in links:
        page.goto(f"{site_url}{path}#{fields}")
        expect(page.locator(".settled")).to_be_attached()
        for name, value in (field.split("=") for field in fields.split("&")):
            if name not in ("seed", "round"):
                expect(page.locator(f"[name={name}]")).to_have_value(value)
