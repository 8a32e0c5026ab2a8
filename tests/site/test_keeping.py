"""Nothing that a visitor made is lost: to reloads, Back, a second tab or midnight."""

import json

from playwright.sync_api import expect

from tests.support.visitor import (
    ELVES,
    after,
    another_tab,
    downloaded,
    is_in_view,
    names,
    play,
    switch_language,
)

# All tabs share one clock, which a test can set.
CLOCK = "Date.now = () => Date.parse(localStorage.clock ?? '2030-05-04T23:50:00Z')"


def set_clock(page, time):
    page.evaluate("time => localStorage.clock = time", time)


def store_as_release_one_did(page, **values):
    for key, value in values.items():
        item = [f"nonesuch:/some-repo/:{key}", json.dumps({"format": 1, "value": value})]
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", item)


def streak(page):
    expect(page.locator("#result")).to_be_visible()
    return int(page.inner_text("#days"))


def test_a_pasted_list_keeps_its_options_and_results(visit, site_url):
    page = visit(site_url + "list.html", 375, height=553)
    expect(page.locator(".settled")).to_be_attached()
    page.evaluate("text => navigator.clipboard.writeText(text)", "\n".join(ELVES))
    page.press("#pasted", "ControlOrMeta+V")
    names(page, 50)
    assert is_in_view(page, "#names .sign")
    page.fill("[name=count]", "7")
    made = names(page, 7)

    def is_as_it_was(page):
        expect(page.locator("#names [data-name]")).to_have_text(made)
        assert page.input_value("#pasted").split() == ELVES
        assert page.input_value("[name=count]") == "7"

    after(page, lambda: page.click("#again"))
    page.go_back()
    is_as_it_was(page)
    page.reload()
    is_as_it_was(page)
    switch_language(page, "de")
    is_as_it_was(page)

    tab = another_tab(page, site_url + "en/world/list.html")
    is_as_it_was(tab)
    after(tab, lambda: tab.click("#example"))
    page.reload()
    is_as_it_was(page)
    tab.click("#undo")
    is_as_it_was(tab)

    page.fill("[name=count]", "5001")
    expect(page.locator("#list-status.failed")).to_contain_text("von 1 bis 5.000")
    assert is_in_view(page, "#list-status")


def test_favourites_are_one_list_across_packs_tabs_and_releases(visit, site_url):
    page = visit(site_url + "about.html")
    old = {"name": "Kleinitz", "region": "Sachsen"}
    store_as_release_one_did(page, **{"favourites:germany": [old]})
    page.goto(site_url + "en/turkish/#seed=1&region=male")
    tab = another_tab(page)
    expect(tab.locator("#keep")).to_be_enabled()
    page.click("#keep")
    expect(tab.locator("#keep")).to_have_attribute("aria-pressed", "true")
    tab.click("#keep")

    kept = [
        {"name": names(page)[0], "region": "male", "pack": "turkish"},
        old | {"pack": "germany"},
    ]
    assert json.loads(downloaded(tab, "[value=json]")) == kept
    page.click("[aria-label='More like Kleinitz']")
    expect(page.locator("#stage small")).to_have_text("Sachsen")
    expect(page.locator("#like-note")).to_contain_text("Kleinitz")
    expect(page.locator("#favourites b")).to_have_text([each["name"] for each in kept])

    tab.click("#keep")
    expect(page.locator("#favourites b")).to_have_text(["Kleinitz"])

    spot = {"name": "Obering", "region": "48,1° N · 11,5° O"}
    store_as_release_one_did(tab, **{"favourites:germany": [spot]})
    page.click("[aria-label='More like Obering']")
    expect(page.locator("#stage small")).to_have_text("48.1° N · 11.5° E")


def test_back_and_the_tabs_lead_to_the_names_that_were_there(visit, site_url):
    page = visit(site_url, 1280)
    signs = page.locator("#names [data-name]")
    names(page)
    after(page, lambda: page.select_option("[name=region]", "Bayern"))
    page.click("#tuning summary")
    page.locator("[name=endsWith]").press_sequentially("ing")
    expect(page.locator("#names .typed")).to_have_text(["ing"] * 12)
    first = names(page)
    after(page, lambda: page.click("#again"))
    second = names(page)

    page.click(".views >> text=Quiz")
    page.click(".views >> text=Invent")
    expect(signs).to_have_text(second)
    expect(page.locator("[name=endsWith]")).to_have_value("ing")
    for _ in range(3):
        page.go_back()
    expect(signs).to_have_text(first)
    page.go_back()
    expect(page.locator("[name=endsWith]")).to_have_value("")
    expect(page.locator("[name=region]")).to_have_value("Bayern")


def test_back_is_not_overwritten_on_a_busy_phone(visit, site_url):
    late = """addEventListener("hashchange", (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      setTimeout(() => dispatchEvent(new Event("hashchange")), 400);
    })"""
    page = visit(site_url + "en/turkish/#seed=1", init_script=late)
    first = names(page)
    after(page, lambda: page.click("#again"))
    page.eval_on_selector_all(
        "#names button", "signs => { signs[1].click(); signs[2].click(); history.back(); }"
    )
    expect(page.locator("#names [data-name]")).to_have_text(first)


def test_a_daily_round_has_one_try_across_tabs(visit, site_url):
    # This tab is deaf to the other, as one that the browser has put to sleep is.
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation())"
    page = visit(site_url + "quiz.html", init_script=f"{CLOCK}; {deaf}")
    tab = another_tab(page)
    expect(tab.locator("#real")).to_be_enabled()
    play(page, lambda _: True)
    pips = page.text_content("#pips")
    tab.click("#invented")
    expect(tab.locator("#pips")).to_have_text(pips)
    page.reload()
    expect(page.locator("#pips")).to_have_text(pips)


def test_a_round_and_a_streak_outlast_midnight(visit, site_url):
    page = visit(site_url + "about.html", init_script=CLOCK)
    record = {"day": "2030-05-03", "guesses": [True] * 10, "lastFinished": "2030-05-03", "days": 4}
    store_as_release_one_did(page, **{"quiz:turkish": record | {"bestDays": 4, "bestRun": 17}})
    page.goto(site_url + "en/turkish/quiz.html")
    play(page, lambda _: True, 3)
    card = page.inner_text("#stage b")

    set_clock(page, "2030-05-05T00:10:00Z")
    page.reload()
    expect(page.locator("#stage b")).to_have_text(card)
    tab = another_tab(page)
    expect(tab.locator("#round-title")).to_contain_text("May 5")
    expect(tab.locator("#yesterday")).to_be_visible()
    play(tab, lambda _: True)
    assert streak(tab) == 1
    play(page, lambda _: True, 7)
    assert streak(page) == 6 and page.inner_text("#bestRun") == "17"


def test_answers_from_release_one_are_not_laid_on_other_cards(visit, site_url):
    page = visit(site_url + "about.html", init_script=CLOCK)
    record = {"day": "2030-05-04", "guesses": [True] * 3}
    store_as_release_one_did(page, **{"quiz:turkish": record})
    page.goto(site_url + "en/turkish/quiz.html")
    expect(page.locator("#verdict strong")).to_have_text("1 of 10")


def test_a_challenge_goes_on_at_the_same_card(visit, site_url):
    page = visit(site_url + "quiz.html#round=class-7b&region=Sachsen&beat=6")
    play(page, lambda _: True, 2)
    card = page.inner_text("#stage b")
    page.keyboard.press("ArrowLeft")
    for leave in (page.reload, lambda: switch_language(page, "fr")):
        leave()
        expect(page.locator("#next")).to_be_visible()
        assert page.inner_text("#stage b") == card
    after(page, lambda: page.click("#daily"), "#pips")
    page.go_back()
    expect(page.locator("#stage b")).to_have_text(card)
