"""What visitors come to do, from start to finish."""

import csv
import json
import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nonesuch.core.pack import open_pack
from tests.support.browser import FIREFOX
from tests.support.node import Checks
from tests.support.visitor import ELVES, after, copied, downloaded, is_in_view, names, play

GUIDE = Path(__file__).parents[2] / "docs" / "deploying.md"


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
    expect(friend.locator("#in-use b")).to_have_text(["Bayern", "itz"])
    friend.click("#in-use button:has-text('Ends with')")
    expect(friend.locator("#names .typed")).to_have_count(0)

    assert copied(page, "#copy") == shown[4]
    assert downloaded(page, "#picture").startswith(b"\x89PNG")
    page.click("#keep")
    page.reload()
    kept = [{"name": shown[4], "region": "Sachsen + Bayern", "pack": "germany"}]
    assert json.loads(downloaded(page, "[value=json]")) == kept
    table = downloaded(page, "[value=csv]").decode("utf-8-sig")
    assert list(csv.DictReader(table.splitlines())) == kept

    page.select_option("[name=region]", "Hessen")
    expect(page.locator("#stage small")).to_contain_text("Hessen")
    page.click("#favourites .more")
    expect(page.locator("#stage small")).to_have_text("Sachsen + Bayern")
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
    press_and_read = """(map) => {
      map.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
      return document.querySelector("#spot-names").textContent;
    }"""
    assert page.eval_on_selector("#map", press_and_read) == "…"
    expect(page.locator("#spot-names [data-name]")).to_have_count(3)
    expect(page.locator("#stage small")).not_to_have_text(south)

    page.fill("[name=ending]", "-BÜTTEL")
    expect(page.locator("#ending-count")).to_contain_text(re.compile(r"\d+ real places.*büttel"))
    page.fill("[name=ending]", "-büttel")
    page.click("#with-ending:has-text('-büttel')")
    expect(page.locator("#names [data-name$=büttel]")).to_have_count(12)
    assert is_in_view(page, "#stage")

    page.fill("[name=check]", "berlin")
    expect(page.locator(".finding")).to_contain_text("berlin is real")
    page.fill("[name=check]", "Brunsbüttelx")
    expect(page.locator("#lookup")).to_contain_text("Nearest real name: Brunsbüttel")
    expect(page.locator(".finding")).to_contain_text("isn’t on")
    assert page.locator(".likely li").count() == 3
    assert page.locator("#lookup [data-name]").count() == 0

    page.click("#tuning summary")
    after(page, lambda: page.select_option("[name=model]", "transformer"), ".likely")

    page.fill("[name=check]", "Rosenheim")
    expect(page.locator(".finding")).to_contain_text("Rosenheim is real")
    page.click("#like-checked")
    expect(page.locator("#stage small")).to_have_text("Bayern")
    assert all(name[:3] == "Ros" or name[-3:] == "eim" for name in names(page))


def test_a_drag_pans_the_map_and_drops_no_pin(visit, site_url):
    page = visit(site_url, 1280)
    page.wait_for_selector(".map.drawn")
    page.click("#zoom-in")
    box = page.wait_for_selector(".map.close").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.click(x, y)
    expect(page.locator("#spot-place")).to_contain_text("near")
    spot = page.inner_text("#stage small")
    page.mouse.down()
    page.mouse.move(x - box["width"] / 4, y, steps=3)
    page.mouse.up()
    expect(page.locator(".pin")).to_have_attribute("style", re.compile(r"--x: 0\.2[45]"))
    assert page.inner_text("#stage small") == spot


def test_a_request_that_cannot_be_met_says_why_where_the_visitor_is(visit, site_url):
    page = visit(site_url + "#seed=1&temperature=99", 375, height=553)
    expect(page.locator("#ignored")).to_be_visible()
    failure = page.locator("#names-status.failed")
    page.click("#tuning summary")
    for typed in ("0", "2.5", "65"):
        page.fill("[name=minLength]", typed)
        expect(failure).to_have_text(re.compile("“Min. letters” takes a whole number from 1 to 64"))
        page.fill("[name=minLength]", "9")
        expect(failure).to_have_count(0)

    page.locator("[type=reset]").scroll_into_view_if_needed()
    assert is_in_view(page, "#stage b")
    page.fill("[name=maxLength]", "4")
    expect(failure).to_contain_text("“Min. letters”")
    expect(failure).to_contain_text("“Max. letters”")
    assert is_in_view(page, "#names-status") and page.locator(".sign").count() == 0
    expect(page.locator("[name=minLength]")).to_have_attribute("aria-invalid", "true")

    page.goto(site_url + "#startsWith=Ul&endsWith=m&maxLength=3")
    expect(failure).to_contain_text("“Starts with” + “Ends with” + “Max. letters”")


def test_the_daily_quiz_on_a_phone_and_a_challenge(visit, audit, site_url):
    is_real = Checks(open_pack("germany")).is_known
    page = visit(site_url + "quiz.html", timezone_id="Pacific/Kiritimati")
    seen = play(page, is_real, 4)
    page.reload()
    seen += play(page, is_real, 6)
    assert len(set(seen)) == 10 and sum(map(is_real, seen)) == 5
    expect(page.locator("#score")).to_have_text("10 of 10")
    assert page.locator(".figures dd").all_inner_texts() == ["1", "1", "10", "10"]
    audit(page)

    result = copied(page, "#share")
    assert "May 4, 2030" in result and "🟩" * 10 in result and "German places" in result
    assert not any(name in result for name in seen)

    # On another day, and in another time zone.
    challenge, later = copied(page, "#challenge").split()[-1], "Date.now = () => 2e12"
    friend = visit(challenge, 1280, init_script=later, timezone_id="America/Lima")
    assert play(friend, lambda _: True) == seen
    expect(friend.locator("#result")).to_contain_text("5 of 10")
    expect(friend.locator("#remark")).to_contain_text("Your friend got 10")

    friend.select_option("[name=region]", "Saarland")
    friend.select_option("[name=opponent]", "order-2")
    friend.click("#start")
    expect(friend.locator("#round-title")).to_have_text("Saarland · Opponent: Bigram")
    expect(friend.locator("#stage small")).to_have_text("Saarland")


def test_a_teacher_names_a_round_and_hands_out_its_link(visit, site_url):
    teacher = visit(site_url + "quiz.html")
    expect(teacher.locator("#real")).to_be_enabled()
    teacher.fill("[name=round]", "Class 7b")
    teacher.select_option("[name=region]", "Sachsen")
    pupil = visit(copied(teacher, "#invite"))
    teacher.click("#start")
    expect(teacher.locator("#round-title")).to_contain_text("“Class 7b” · Sachsen")
    seen = play(pupil, lambda _: True)
    assert play(teacher, lambda _: True, 2) == seen[:2]

    pupil.click("#replay")
    assert play(pupil, lambda _: False, 2) == seen[:2]


@pytest.mark.parametrize(("width", "height"), [(375, 553), (667, 331)])
def test_the_quiz_fits_a_small_phone_and_a_double_tap_skips_nothing(visit, site_url, width, height):
    page = visit(site_url + "quiz.html", width, height=height, has_touch=True)
    page.wait_for_selector(".map.drawn")
    assert is_in_view(page, "#real")
    box = page.locator("#real").bounding_box()
    # The test holds the guard's clock, or a busy machine would make the taps far apart.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    for _ in range(2):
        page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(page.locator("#verdict .good, #verdict .bad")).to_be_visible()
    assert all(is_in_view(page, part) for part in ("#pips", "#stage", "#next", ".reveal"))
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    page.tap("#next")
    expect(page.locator("#verdict")).to_contain_text("2 of 10")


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
    page.fill("#pasted", "\n".join(f"{n}. **{name}** - a mage" for n, name in enumerate(ELVES)))
    expect(page.locator("#understood")).to_contain_text(re.compile("80 names.*read as “Aelador”"))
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


@pytest.mark.skipif(not FIREFOX, reason="Install firefox-esr, or set FIREFOX.")
def test_the_journeys_in_firefox(site_url):
    script = Path(__file__).with_name("firefox_journeys.js")
    command = ["node", script, FIREFOX, site_url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == ["invent", "quiz", "list", "letters", "inside"]
