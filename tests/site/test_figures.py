"""The pictures and sentences that teach are true."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from playwright.sync_api import expect

from nonesuch.core.pack import open_pack
from nonesuch.site_src.build import build_site, site_contents
from nonesuch.site_src.flaws import FLAWS
from nonesuch.site_src.settings import Settings
from nonesuch.site_src.translation import english
from nonesuch.train.evaluate.proofread import by_turns
from nonesuch.train.pretrained import CREDITED_FOR
from tests.support.tampering import tamper

BOXES = "elements => elements.map((element) => element.getBoundingClientRect().toJSON())"
STEPS = [1, 35, 104, 1000, 2000, 2001, 2020, 2500, 3000]


@pytest.mark.parametrize("is_released", [True, False])
def test_the_training_figure_and_story_come_from_the_packs_record(
    visit, serve, pack, tmp_path, is_released
):
    curve = [
        {"step": step, "train_loss": 1.5, "validation_loss": 2 - step / 10_000, "samples": []}
        | ({} if is_released else {"stage": "teachers" if step <= 2000 else "polish"})
        for step in STEPS
    ]
    record = {"teachers": 7, "chosen_step": 3000, "curve": curve}
    tamper(pack, {"gru.training.json": json.dumps(record).encode()})
    build_site([open_pack(pack)], tmp_path / "site", settings=Settings(languages=["en"]))
    second = "Further lessons" if is_released else "Polish"

    url = serve(tmp_path / "site")
    page = visit(url + "inside.html#training", 1280)
    chart = page.locator("#training .plot-area")
    for words in ("1. Teachers", f"2. {second}", "Training steps", "Loss, in nats"):
        expect(chart).to_contain_text(words)
    assert page.locator("#training .train_loss").count() == (0 if is_released else 2)
    assert page.locator("#training polyline.validation_loss").count() == 1

    page.goto(url + "about.html")
    stages = page.locator(".stages li").all_inner_texts()
    assert [stage.split(":")[0] for stage in stages] == ["Teachers", second]
    assert "7 in all" in stages[0] and "1.800" in stages[0] and "1.700" in stages[1]


def test_the_story_owns_up_to_a_start_from_the_world_pack(pack):
    def story():
        settings = Settings(languages=["en"], views=["about"])
        return site_contents([open_pack(pack)], settings=settings)["index.html"].decode()

    assert "already read the world" not in story()
    record = {"teachers": 0, "curve": [{"step": 1, "validation_loss": 2, "stage": "teachers"}]}
    source = {"name": "Places", "url": "", "licence": "", "used_for": CREDITED_FOR}
    tamper(pack, {"gru.training.json": json.dumps(record).encode()}, sources=[source])
    assert "already read the world" in story() and "0 in all" not in story()


def test_the_story_gives_the_readmes_blind_reading_only_for_the_weights_that_were_read(pack):
    def story():
        settings = Settings(languages=["en"], views=["about"])
        return site_contents([open_pack(pack)], settings=settings)["index.html"].decode()

    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    invented, real = re.search(r"Turkish first names \| (.+?) \| (.+?) \|", readme).groups()
    assert f"{invented} of the invented ones as flawed, and {real} of the real" in story()
    tamper(pack, {"gru.int8.safetensors": (pack / "rnn.int8.safetensors").read_bytes()})
    assert "as flawed, and" not in story()


def test_the_lesson_gives_each_of_the_proofreaders_signs_its_words(visit, site_url):
    turkish = open_pack("turkish")
    explained = {reason for reasons in FLAWS.values() for reason in reasons.split()}
    assert turkish.manifest.proofreading.weights.keys() <= explained
    assert all(f"flaws.{flaw}" in english().texts for flaw in FLAWS)

    lesson = json.loads(turkish.read("results.json"))["models"]["gru"]["proofread"]
    page = visit(site_url + "en/turkish/about.html")
    expect(page.locator(".lesson dt")).to_have_text([name for name, _ in lesson["turned_down"]])
    expect(page.locator(".lesson li")).to_have_text(lesson["passed"])
    raw, passed = page.locator(".lesson section").evaluate_all(BOXES)
    assert raw["top"] == passed["top"]


def test_the_lesson_shows_each_reason_before_any_twice():
    failed = list(zip("ABCDE", ["gap", "gap", "gap", "length", "length"], strict=True))
    assert "".join(name for name, _ in by_turns(failed)) == "ADBEC"


def test_on_a_phone_labels_keep_apart_and_letters_to_their_rows(visit, site_url):
    page = visit(site_url + "de/world/inside.html", 375)
    expect(page.locator("#vectors .plot-area")).to_have_count(2)
    for plot in page.locator("#vectors .plot-area").all():
        boxes = plot.locator("text").evaluate_all(BOXES)
        assert len(boxes) == plot.locator(".dot").count() >= 20
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) < 1

    page.goto(site_url + "inside.html#attention")
    page.locator(".heads button").last.click()
    head = page.inner_text("#attention figcaption")
    page.fill("#attention [name=text]", "Garmisch-Partenkirchen")
    letters = page.locator("#attention .side b")
    expect(letters).to_have_count(23)
    assert page.inner_text("#attention figcaption") == head != "Layer 1, head 1"
    *boxes, plot = page.locator("#attention :is(.side b, .plot canvas)").evaluate_all(BOXES)
    rows = [(box["y"] + box["height"] / 2 - plot["y"]) / plot["height"] * 23 for box in boxes]
    assert rows == pytest.approx([row + 0.5 for row in range(23)], abs=0.2)
