"""A site of your own: settings, languages, and what a pack decides when there are none."""

import json
import re
import tomllib

import numpy as np
import pytest
from playwright.sync_api import expect

from nonesuch.core.errors import NonesuchError
from nonesuch.core.pack import open_pack
from nonesuch.site_src.build import build_site, site_contents
from nonesuch.site_src.mainland import mainland
from nonesuch.site_src.settings import read_settings
from nonesuch.site_src.translation import FOLDER
from tests.support.tampering import tamper
from tests.support.visitor import names, play

SETTINGS = """
languages = ["pt"]
title = "Terra ou <Treta>?"
introduction = "Dez nomes da nossa terra."
author = "Arquivo Municipal"
credits = ["Carta de 1758", { name = "Censos", url = "https://example.org/", licence = "CC0" }]
logo = "logo.svg"
colour = "#1a6b4a"
sign = "green"
views = ["quiz", "invent"]
labels = { male = "de rapaz" }
"""


@pytest.fixture
def settings(tmp_path):
    def write(text, **files):
        for name, content in ({"site": text} | files).items():
            (tmp_path / f"{name}.toml").write_text(content, "utf-8")
        return read_settings(tmp_path / "site.toml")

    (tmp_path / "logo.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="9"/>')
    return write


def test_a_historians_site(visit, audit, serve, pack, settings, tmp_path):
    build_site([open_pack(pack)], tmp_path / "out", settings=settings(SETTINGS))
    pages = {path.name for path in (tmp_path / "out").rglob("*.html")}
    assert pages == {"index.html", "quiz.html", "invent.html", "404.html"}
    assert not (tmp_path / "out" / "learner").exists()

    page = visit(serve(tmp_path / "out"))
    play(page, lambda _: True, 1)
    assert page.title() == page.inner_text("h1") == "Terra ou <Treta>?"
    expect(page.locator(".introduction")).to_have_text("Dez nomes da nossa terra.")
    expect(page.locator("#invented")).to_contain_text("Inventado")
    expect(page.locator("#start")).to_have_css("background-color", "rgb(26, 107, 74)")
    expect(page.locator(".sign")).to_have_css("background-color", "rgb(12, 107, 67)")
    expect(page.locator(".home img")).to_have_js_property("naturalWidth", 9)
    footer = page.inner_text("footer")
    assert "de Arquivo Municipal" in footer and "Carta de 1758 · Censos (CC0)" in footer
    assert "modelo de linguagem" in footer
    assert "Dirty" not in footer and "Dirty" in page.text_content("footer details")
    audit(page)

    page.click(".views >> text=Inventar")
    names(page)
    assert page.inner_text("h1") == "Nomes inventados" and page.locator(".menu").count() == 0
    assert {"feminino", "de rapaz"} < {*page.locator("[name=region] option").all_inner_texts()}


def test_one_file_adds_a_language(visit, audit, serve, pack, settings, tmp_path):
    hebrew = '[language]\nname = "עברית"\ndirection = "rtl"\n[invent]\nkeep = "שמירה"'
    chosen = settings('languages = ["he", "de"]', he=hebrew, de='[invent]\nkeep = "Behalten"')
    build_site([open_pack(pack)], tmp_path / "out", settings=chosen)
    page = visit(serve(tmp_path / "out"), locale="de")
    names(page)
    expect(page.locator("main")).to_have_css("direction", "rtl")
    assert (page.inner_text("#keep"), page.inner_text("#copy")) == ("שמירה", "Copy")
    audit(page)
    page.click(".views >> text=Quiz")
    expect(page.locator("main")).to_have_attribute("lang", "en")
    german = (tmp_path / "out" / "de" / "turkish" / "index.html").read_text("utf-8")
    assert "Behalten" in german and "Kopieren" in german


@pytest.mark.parametrize(
    ("changes", "language", "sign"),
    [
        ({}, "tr", "badge"),
        ({"language": "pt-PT", "kind": "places"}, "pt", "white"),
        ({"language": "fr", "kind": "places"}, "fr", "red-rim"),
        ({"language": "cy", "kind": "names"}, "en", "blue"),
    ],
)
def test_without_settings_the_pack_decides(pack, changes, language, sign):
    tamper(pack, **changes)
    contents = site_contents([open_pack(pack)])
    front = contents["index.html"].decode()
    assert f'<html lang="{language}"' in front and f'<body class="sign-{sign}"' in front
    assert {f"{language}/turkish/quiz.html", "en/turkish/index.html"} <= contents.keys()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('color = "#fff"', 'no setting "color". Did you mean "colour"'),
        ('colour = "red; } * { display: none"', "colour: must be written like"),
        ('views = ["map"]', "views: .*'invent'"),
        ("views = []", "views: .*at least 1"),
        ('logo = "missing.png"', "logo: there is no file"),
        ('logo = "site.toml"', "logo: must be a picture"),
        ('languages = ["ca"]', "no ca.toml beside"),
        ('languages = ["../en"]', "not a language code"),
        ('languages = ["xa"]', 'no text "invent.kep". Did you mean "invent.keep"'),
        ('languages = ["xb.toml"]', 'invent.title: there is no placeholder "pak"'),
        ('sign = "pink"', "sign: .*'yellow'"),
        ('sign = { turksh = "blue" }', 'Did you mean "turkish"'),
        ('labels = { mael = "x" }', 'Did you mean "male"'),
        ('credits = [{ name = "x", url = "javascript:0" }]', "credits.url"),
        ("title = ", "is not TOML"),
    ],
)
def test_a_bad_setting_is_named(pack, settings, text, message):
    files = {"xa": '[invent]\nkep = ""', "xb": '[invent]\ntitle = "{pak}"'}
    with pytest.raises(NonesuchError, match=message):
        site_contents([open_pack(pack)], settings=settings(text, **files))


@pytest.mark.parametrize("language", ["de", "es", "fr", "pt", "tr"])
def test_a_shipped_language_has_every_text_of_its_views(language):
    def outline(language):
        sections = tomllib.loads((FOLDER / f"{language}.toml").read_text("utf-8"))
        return {
            (section, key): set(re.findall(r"\{\w+\}", text))
            for section, texts in sections.items()
            for key, text in texts.items()
        }

    untranslated = ("letters", "inside", "list", "about", "flaws", "stages", "architecture")
    others = untranslated * (language != "de")
    wanted = {
        k: v for k, v in outline("en").items() if k[1] == "tab" or not k[0].startswith(others)
    }
    assert outline(language) == wanted


def test_styles_are_not_called_regions(site_dir):
    for page in site_dir.glob("[ed][ne]/turkish/*.html"):
        html = page.read_text("utf-8")
        texts = json.loads(re.search(r'id="page-data">(.*?)</script>', html)[1])["text"]
        prose = re.sub(r"(?s)<(script|pre).*?</\1>|<[^>]+>", " ", html) + str([*texts.values()])
        assert re.findall(r".{0,30}region.{0,30}", prose, re.IGNORECASE) == [], page
    assert ">weiblich<" in (site_dir / "de/turkish/index.html").read_text("utf-8")


def test_countries_follow_the_language_and_states_stay(visit, site_url):
    page = visit(site_url + "de/world/#region=Germany&blend=Austria")
    expect(page.locator("#stage small")).to_have_text("Deutschland + Österreich")
    expect(page.locator("[name=region]")).to_have_value("Germany")
    assert page.locator("[name=region] option").all_inner_texts()[1:3] == ["Afghanistan", "Ägypten"]
    page.goto(site_url + "fr/germany/#region=Bayern")
    expect(page.locator("#stage small")).to_have_text("Bayern")


def test_far_off_islands_are_left_out_of_the_first_view():
    def places(count, south, west, north, east):
        return np.random.default_rng(0).uniform((south, west), (north, east), (count, 2))

    portugal = places(850, 37, -9.5, 42, -6.2)
    islands = [places(100, 37, -31, 39.7, -25), places(50, 32.6, -17.2, 33, -16.3)]
    assert mainland(np.vstack([portugal, *islands])) == pytest.approx([37, -9.5, 42, -6.2], abs=0.1)
    two_halves = np.vstack([portugal, places(500, 37, 10, 42, 13)])
    for points in (portugal, two_halves, portugal[:1], portugal[:0]):
        assert mainland(points) is None
