"""A site from lists that a user trained: every view, and the notes of `--note-column`."""

import random
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

from tests.support.views import VIEWS, use_list
from tests.support.visitor import NOTE, is_in_view, play


@pytest.fixture(scope="module")
def own_site(tmp_path_factory, serve, command):
    """One site of two lists: "hostile" has markup for names, "hebrew" 20 names and nothing else."""
    folder = tmp_path_factory.mktemp("own")
    dice = random.Random(0)

    def word(consonants, vowels):
        return "".join(dice.choice(consonants) + dice.choice(vowels) for _ in range(3))

    rows = [
        f"={word('klmn', 'aeo')}<img src=x>\t{region}\t{50 + dice.random()}\t{8 + dice.random()}"
        f"\t{NOTE}"
        for region in ["<script>alert(1)</script>", "'><i>&amp;"] * 30
    ]
    lists = {
        "hostile": ["name\tregion\tlatitude\tlongitude\tstory", *rows],
        "hebrew": [word("בגדלרש", "אוי") for _ in range(20)],
    }
    for name, lines in lists.items():
        (folder / f"{name}.tsv").write_text("\n".join(lines), "utf-8")
        options = ["--epochs", "25", "--teachers", "0"]
        options += ["--note-column", "story" if name == "hostile" else "none"]
        # Our reader drops names like these, but whatever made a stranger's pack may not.
        with patch.dict("nonesuch.train.lists.spelling._FAULTS", clear=True):
            command("train", folder / f"{name}.tsv", "--out", folder / name, *options)
    command("site", *(folder / name for name in lists), "--out", folder / "site")
    return serve(folder / "site")


@pytest.mark.parametrize("folder", ["en/hebrew/", ""])
def test_a_users_pack_opens_in_every_view_and_stays_text(visit, own_site, folder):
    page = visit(own_site + folder + "about.html")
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
