"""Every view, at both widths, in two languages and colour schemes."""

import json
import re

import pytest
from playwright.sync_api import expect

import nonesuch
from nonesuch.core.pack import open_pack
from nonesuch.site_src.build import build_site
from nonesuch.site_src.settings import Settings
from tests.support.tampering import tamper
from tests.support.views import VIEWS
from tests.support.visitor import names


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("folder", "width", "scheme"), [("", 1280, "light"), ("de/germany/", 360, "dark")]
)
def test_a_view_works_and_is_accessible(visit, audit, site_url, view, folder, width, scheme):
    page = visit(f"{site_url}{folder}{view}.html", width, color_scheme=scheme)
    VIEWS[view](page)
    audit(page)
    assert page.get_attribute("html", "lang") == (folder[:2] or "en")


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


def test_the_writer_makes_the_librarys_names_and_is_not_on_offer(visit, site_url, site_dir):
    page = visit(site_url + "#seed=7&like=Rosenheim")
    assert names(page) == nonesuch.load("germany").names(12, seed="7", like="Rosenheim")
    first = json.loads(page.text_content("#page-data"))["packs"][0]["first"]
    assert [name for name in first if "int8" in name] == ["writer.int8.safetensors"]
    for view in VIEWS:
        assert not re.search(
            r'value="(model-)?writer"', (site_dir / f"{view}.html").read_text("utf-8")
        )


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


def test_the_check_against_pytorch_can_fail(visit, serve, pack, tmp_path):
    reference = json.loads((pack / "gru.reference.json").read_bytes())
    reference["f32"][-1]["logits"][-1][-1] += 0.01
    tamper(pack, {"gru.reference.json": json.dumps(reference).encode()})
    settings = Settings(languages=["en"], views=["inside"])
    build_site([open_pack(pack)], tmp_path / "site", settings=settings)
    page = visit(serve(tmp_path / "site") + "#parity")
    page.click("text=Check this browser")
    expect(page.locator("#parity-result p")).to_contain_text("differs from PyTorch")
