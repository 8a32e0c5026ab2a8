"""Every view, at both widths, in two languages and colour schemes, and for a user's own packs."""

import pytest
from playwright.sync_api import expect

PANELS = ("vectors", "gates", "attention", "weights", "header", "training")


def use_invent(page):
    expect(page.locator("#names [data-name]")).to_have_count(12)
    page.click("#keep")
    page.click("#tuning summary")
    page.fill("[name=check]", page.inner_text("#stage b"))
    expect(page.locator(".finding")).to_be_visible()
    expect(page.locator(".map:not(.drawn)")).to_have_count(0)


def use_quiz(page):
    page.click("#real")
    expect(page.locator("#verdict .good, #verdict .bad")).to_be_visible()


def use_letters(page):
    page.locator(".chances button:not([value=''])").first.click()
    expect(page.locator("#surprises tbody tr")).to_have_count(page.locator(".predictor").count())
    page.locator(".finish").last.click()
    expect(page.locator(".finished b")).to_be_visible()


def use_inside(page):
    panels = page.locator(", ".join(f"#{name}-result" for name in PANELS)).all()
    assert len(panels) >= len(PANELS) - 1  # a pack may lack a transformer
    for panel in panels:
        panel.evaluate("result => result.scrollIntoView()")
        expect(panel.locator("canvas, svg, table").first).to_be_visible()


def use_list(page):
    page.click(".settled #example")
    expect(page.locator("#names [data-name]")).to_have_count(50)


def use_about(page):
    expect(page.locator(".chart").first).to_be_visible()


VIEWS = {
    "index": use_invent,
    "quiz": use_quiz,
    "letters": use_letters,
    "inside": use_inside,
    "list": use_list,
    "about": use_about,
}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("folder", "width", "scheme"), [("", 1280, "light"), ("de/germany/", 360, "dark")]
)
def test_a_view_works_and_is_accessible(visit, audit, site_url, view, folder, width, scheme):
    page = visit(f"{site_url}{folder}{view}.html", width, color_scheme=scheme)
    VIEWS[view](page)
    audit(page)
    assert page.get_attribute("html", "lang") == (folder[:2] or "en")


@pytest.mark.parametrize("folder", ["en/hebrew/", ""])
def test_a_users_pack_opens_in_every_view_and_stays_text(visit, own_site, folder):
    page = visit(own_site + folder)
    for view in ("index", "quiz", "letters", "inside", "about"):
        page.goto(f"{own_site}{folder}{view}.html")
        VIEWS[view](page)
        assert page.locator(".status.failed, body img, body script, body i").count() == 0, view


def test_a_users_site_has_your_list_and_leaves_out_what_it_has_no_data_for(visit, own_site):
    page = visit(own_site + "en/hebrew/")
    expect(page.locator("#stage [data-name]")).to_have_css("direction", "rtl")
    assert page.locator("#map, [name=region], [name=accent]").count() == 0
    page.goto(own_site + "en/hebrew/letters.html#text=בא")
    expect(page.locator("#surprises")).to_have_attribute("dir", "rtl")
    page.click(".views >> text=Inside")
    expect(page.locator("#gates")).to_be_attached()
    assert page.locator("#attention").count() == 0
    page.click(".views >> text=Your list")
    use_list(page)


def test_other_packs_are_a_menu_away_and_name_their_language(visit, audit, site_url):
    page = visit(site_url + "en/turkish/#startsWith=ir")
    expect(page.locator("#stage [data-name^=İr]")).to_have_attribute("lang", "tr")
    audit(page)
    page.click(".pack-button")
    page.keyboard.press("Escape")
    expect(page.locator("#packs")).to_be_hidden()
    page.click(".pack-button")
    page.click("#packs a[href$='world/']")
    expect(page.locator("#stage [data-name]")).to_have_attribute("lang", "")
    expect(page.locator(".map.drawn")).to_be_visible()


def test_next_letter_bars_follow_temperature_and_region(visit, site_url):
    page = visit(site_url + "letters.html#text=ober")
    expect(page.locator("#surprises thead th")).to_have_text(list("Ober"))
    tops = page.locator(".chances li:first-child span")
    assert tops.count() == 3

    def top_chances_after(change):
        before = page.inner_text(".predictors")
        change()
        expect(page.locator(".predictors")).not_to_have_text(before, use_inner_text=True)
        return [float(text.rstrip("%")) for text in tops.all_inner_texts()]

    wild = top_chances_after(lambda: page.fill("[name=temperature]", "2"))
    tame = top_chances_after(lambda: page.fill("[name=temperature]", "0.4"))
    assert all(low > high for low, high in zip(tame, wild, strict=True))
    assert top_chances_after(lambda: page.select_option("[name=region]", "Sachsen")) != tame
    page.fill("[name=text]", "Xrtzqu")
    page.locator(".finish").last.click()
    expect(page.locator(".finished .bad")).to_have_text("turned down by the proofreader")
    page.fill("[name=text]", "Ж")
    expect(page.locator(".status.failed")).to_contain_text("“Ж”")
    assert page.locator(".chances li, #surprises td").count() == 0


def test_a_lesson_from_the_inside_views(visit, site_url, site_dir):
    page = visit(site_url + "inside.html#attention", 1280)
    page.fill("#attention [name=text]", "ulm")
    expect(page.locator("#attention .side b")).to_have_text(list("▸Ulm"))
    page.locator(".heads button").last.click()
    page.focus("#attention [role=img]")
    shares = []
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
        shares.append(float(page.inner_text("#attention .readout").split()[-1]))
    assert sum(shares) == pytest.approx(1, abs=0.003)

    page.locator("#weights").scroll_into_view_if_needed()
    weights = page.inner_text("#weights option:checked").split(" · ")[1]
    expect(page.locator("#weights-result")).to_contain_text(f"All {weights}")
    assert page.inner_text("#weights option:checked").startswith("gru")
    captions = page.locator(".tensors figcaption").all_inner_texts()
    assert "Letter vectors" in captions and not any("." in caption for caption in captions)
    assert page.locator(".tensors").bounding_box()["height"] < page.viewport_size["height"]

    (forward,) = site_dir.glob("code/*/js/forward.js")
    assert page.text_content("#code pre") == forward.read_text("utf-8")
    page.click("text=Check this browser")
    expect(page.locator("#parity-result p")).to_contain_text("agrees with PyTorch")


def test_the_check_against_pytorch_can_fail(visit, site_url):
    page = visit(site_url + "en/turkish/inside.html#parity")
    page.context.route(
        "**/arithmetic.js",
        lambda route: route.fulfill(
            body=route.fetch().text().replace("1 / (1 + exp(-x))", "1 / (1 + exp(x))"),
            content_type="text/javascript",
        ),
    )
    page.reload()
    page.click("text=Check this browser")
    expect(page.locator("#parity-result p")).to_contain_text("differs from PyTorch")
