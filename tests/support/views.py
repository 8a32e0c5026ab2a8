"""A first use of each view."""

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
