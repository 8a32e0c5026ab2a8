"""The notes of `--note-column`, in the quiz."""

from playwright.sync_api import expect

from tests.support.visitor import NOTE, is_in_view, play


def test_a_real_names_note_is_shown_as_text_after_the_answer(visit, audit, own_site):
    page, shown = visit(own_site + "quiz.html", width=375, height=553), []
    for _ in range(10):
        expect(page.locator("#real:enabled")).to_be_visible()
        assert "longlong" not in page.content()
        page.keyboard.press("ArrowLeft")
        expect(page.locator("#next")).to_be_visible()
        shown += page.locator("#verdict .name-note").all_inner_texts()
        assert page.locator(".name-note, .struck").count() == 1
        assert is_in_view(page, "#next") and is_in_view(page, "#verdict strong")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.keyboard.press("Enter")
    assert shown == [NOTE] * 5
    page.reload()
    expect(page.locator("#recap .name-note")).to_have_text(shown)
    assert page.locator("body img").count() == 0
    audit(page)


def test_a_pack_without_notes_shows_none(visit, own_site):
    page = visit(own_site + "en/hebrew/quiz.html")
    play(page, lambda name: True)
    expect(page.locator("#recap li")).to_have_count(10)
    assert page.locator(".name-note").count() == 0
