"""How soon the site shows its first name, and how quickly each view answers.

python -m bench.page [--runs 5]
"""

import argparse
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from bench.page_meter import SlowHandler, tracing
from nonesuch.core.pack import open_pack
from nonesuch.site_src.build import build_site
from nonesuch.site_src.server import serving
from tests.support.browser import launch_chromium

SLOWDOWN = 4
MAIN, WORKER = "CrRendererMain", "DedicatedWorker thread"
PHONE_WIDTH, PHONE_HEIGHT = 360, 740
# The page tells when it is there, because polling it would add tasks of our own.
MARK_FIRST = """selector => window.shown = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    resolve([performance.timeOrigin, performance.mark("shown").startTime]);
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
})"""
# From an action in the page until the element that it affects has changed.
TIME_ACTION = """async ([target, value, watched]) => {
  const anything = { childList: true, subtree: true, attributes: true };
  const changed = new Promise((resolve) =>
    new MutationObserver(resolve).observe(document.querySelector(watched), anything));
  const element = document.querySelector(target);
  const start = performance.now();
  if (value === null) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const where = { clientX: x + width / 2, clientY: y + height / 2, detail: 1, bubbles: true };
    element.dispatchEvent(new MouseEvent("click", where));
  } else if (element.matches("textarea") && value.length > 20000) {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", value);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  } else {
    element.value = value;
    element.dispatchEvent(new Event("input", { bubbles: true }));
  }
  await changed;
  return performance.now() - start;
}"""

# What it is called, the control, what to put in it (None clicks it), and what must change.
Action = tuple[str, str, str | None, str]


def invent_actions(region: str, ending: str) -> list[Action]:
    return [
        ("new names", "#again", None, "#names"),
        ("choose a region", "[name=region]", region, "#names"),
        ("tap the map", "#map", None, "#names"),
        ("zoom the map", "#zoom-in", None, "#map canvas"),
        ("show an ending on the map", "[name=ending]", ending, "#ending-count"),
        ("look up a first name", "[name=check]", "Rosenheim", "#lookup"),
        ("look up another", "[name=check]", "Kleinkleckersdorf", "#lookup"),
        ("keep a favourite", "#keep", None, "#favourites"),
        ("more like this", "#more", None, "#names"),
        ("names with an ending", "[name=endsWith]", ending, "#names"),
    ]


QUIZ: list[Action] = [
    ("answer", "#real", None, "#verdict"),
    ("deal a round", "#start", None, "#pips"),
]
LETTERS: list[Action] = [
    ("type", "[name=text]", "Ober", "#surprises"),
    ("temperature", "[name=temperature]", "0.5", "#surprises"),
    ("finish the name", ".predictor:last-child .finish", None, ".predictor:last-child .finished"),
]
INSIDE: list[Action] = [
    ("gates, first name", "#gates [name=text]", "Rosenheim", "#gates-result"),
    ("gates, another", "#gates [name=text]", "Bad Salzdetfurth", "#gates-result"),
    ("attention, first name", "#attention [name=text]", "Rosenheim", "#attention-result"),
    ("attention, another", "#attention [name=text]", "Bad Salzdetfurth", "#attention-result"),
    ("check against PyTorch", "#parity .primary", None, "#parity-result"),
]


def list_actions() -> list[Action]:
    names = list(dict.fromkeys(filter(str.isalpha, open_pack("world").splits["train"].names)))
    return [
        ("learn 100 names", "#pasted", "\n".join(names[::500][:100]), "#names"),
        ("50 more", "#again", None, "#names"),
        # A paste joins what is in the box, and the two must stay within the limit.
        ("learn 49,000 names", "#pasted", "\n".join(names[:49_000]), "#names"),
        ("the first of 5,000", "[name=count]", "5000", "#names"),
    ]


def phone(browser: Browser, slowdown: int = 1) -> Page:
    page = browser.new_page(viewport={"width": PHONE_WIDTH, "height": PHONE_HEIGHT})
    page.set_default_timeout(120_000)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    return page


def arrive(browser: Browser, url: str, first_name: str) -> tuple[float, ...]:
    """One visit with nothing cached: kilobytes, two times to the first name, the longest task."""
    SlowHandler.requests.clear()
    with phone(browser, SLOWDOWN) as page:
        page.add_init_script(f"({MARK_FIRST})({first_name!r})")
        with tracing(browser, page) as trace:
            page.goto(url, wait_until="commit")
            origin, shown = page.evaluate("window.shown")
            time.sleep(1.5)  # for the font and the map
    before = [size for asked, size in SlowHandler.requests if asked * 1000 < origin + shown]
    # Chromium slows only the page's own thread, so the worker's share is added by hand.
    with_worker = shown + (SLOWDOWN - 1) * trace.busy(WORKER, until_mark="shown")
    return sum(before) / 1000, shown, with_worker, max(trace.tasks(MAIN))


def print_arrivals(browser: Browser, site: Path, runs: int) -> None:
    print(f"First visit at 9 Mbit/s, 60 ms and {SLOWDOWN}× CPU slowdown; median of {runs}.\n")
    print("| Page | KB gzipped | First name, ms | With the worker slowed too | Longest task, ms |")
    print("|---|---|---|---|---|")
    with serving(site, "/repo/", handler=SlowHandler) as url:
        for path, first_name in (("index.html", "[data-name]"), ("quiz.html", "#stage b")):
            visits = [arrive(browser, url + path, first_name) for _ in range(runs)]
            medians = [f"{statistics.median(column):.0f}" for column in zip(*visits, strict=True)]
            print(f"| {path} | {' | '.join(medians)} |")


def print_interactions(browser: Browser, site: Path) -> None:
    world = "en/world/"
    views: list[tuple[str, str, Callable[[], list[Action]]]] = [
        ("index.html", ".map.drawn", lambda: invent_actions("Bayern", "büttel")),
        (world + "index.html", ".map.drawn", lambda: invent_actions("Italy", "ville")),
        ("quiz.html", ".map.drawn", lambda: QUIZ),
        (world + "quiz.html", ".map.drawn", lambda: QUIZ),
        ("letters.html", ".chances li", lambda: LETTERS),
        (world + "letters.html", ".chances li", lambda: LETTERS),
        ("inside.html", ".plot-area", lambda: INSIDE),
        (world + "inside.html", ".plot-area", lambda: INSIDE),
        ("list.html", ".settled", list_actions),
    ]
    print("\nInteractions, unthrottled.\n")
    print("| Page | Action | Until shown, ms | Longest task on the page, ms |\n|---|---|---|---|")
    with serving(site, "/repo/") as url:
        for path, ready, actions in views:
            with phone(browser) as page:
                page.goto(url + path)
                page.wait_for_selector(ready)
                page.wait_for_selector(".works-offline")
                for label, *action in actions():
                    with tracing(browser, page) as trace:
                        waited = page.evaluate(TIME_ACTION, action)
                        time.sleep(0.3)  # for layout and paint
                    print(f"| {path} | {label} | {waited:.0f} | {max(trace.tasks(MAIN)):.0f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="How quick the site is.")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", choices=["arrivals", "interactions"])
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch) / "site"
        start = time.perf_counter()
        build_site([open_pack(name) for name in ("germany", "world", "turkish")], site)
        print(f"Building the site of three packs takes {time.perf_counter() - start:.1f} s.\n")
        with launch_chromium(playwright) as browser:
            if options.only != "interactions":
                print_arrivals(browser, site, options.runs)
            if options.only != "arrivals":
                print_interactions(browser, site)


if __name__ == "__main__":
    main()
