"""What a visitor does on the site's pages, again and again."""

from playwright.sync_api import expect

ELVES = [
    start + end
    for start in ["Ael", "Cael", "Elar", "Fae", "Gal", "Ithil", "Lór", "Mith", "Nim", "Thal"]
    for end in ["ador", "arion", "dûr", "ien", "ith", "ond", "wen", "ynn"]
]
NOTE = '=1+1 <img src=x onerror=alert(1)> &amp; "so" ' + "long" * 40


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


def play(page, answer, turns=10):
    """Answer each card by its name, and return the names."""
    seen = []
    for _ in range(turns):
        expect(page.locator("#real:enabled")).to_be_visible()
        seen.append(page.inner_text("#stage b"))
        assert page.locator("[data-name], .struck, .pin").count() == 0
        page.keyboard.press("ArrowLeft" if answer(seen[-1]) else "ArrowRight")
        assert page.locator(".pin").count() == page.locator("#map").count()
        page.keyboard.press("Enter")
    return seen


def after(page, action, watched="#names"):
    """Do something, and wait until the page has answered."""
    before = page.text_content(watched)
    action()
    expect(page.locator(watched)).not_to_have_text(before)


def another_tab(page, url=None):
    tab = page.context.new_page()
    tab.goto(url or page.url)
    return tab


def switch_language(page, language):
    page.click(".language summary")
    page.click(f"[hreflang={language}]")
    expect(page.locator("html")).to_have_attribute("lang", language)


def is_in_view(page, selector):
    """All of it, and not under the tab bar."""
    return page.eval_on_selector(
        selector,
        """(element) => {
          const { top, bottom } = element.getBoundingClientRect();
          const bar = document.querySelector(".views").getBoundingClientRect().top;
          return top >= 0 && bottom > top && bottom <= (bar > 100 ? bar : innerHeight);
        }""",
    )
