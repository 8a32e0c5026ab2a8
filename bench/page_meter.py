"""Instruments for timing a page: a slow network, and a trace of what each thread did."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, ClassVar

from playwright.sync_api import Browser, Page

from nonesuch.site_src.server import SiteHandler

BYTES_A_SECOND = 9e6 / 8
LATENCY = 0.060
PACKET = 16_384
END_MARK = "traced"
TASK = "ThreadControllerImpl::RunTask"


class SlowHandler(SiteHandler):
    """One slow line that all connections share. The browser's own throttle misses its workers."""

    line = threading.Lock()
    requests: ClassVar[list[tuple[float, int]]] = []  # when each came, and the size of its answer

    def do_GET(self) -> None:
        self.asked_at = time.time()
        time.sleep(LATENCY)
        super().do_GET()

    def send_body(self, body: bytes) -> None:
        self.requests.append((self.asked_at, len(body)))
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            with self.line:
                time.sleep(len(packet) / BYTES_A_SECOND)
            self.wfile.write(packet)


@dataclass
class Trace:
    events: list[dict[str, Any]] = field(default_factory=list)

    def on(self, thread: str) -> list[dict[str, Any]]:
        """The events of the page's threads of this name."""
        # Chromium's own address bar is a page too, in another process.
        (process,) = {event["pid"] for event in self.events if event["name"] == END_MARK}
        own = [event for event in self.events if event["pid"] == process]
        named = (event for event in own if event["name"] == "thread_name")
        threads = {event["tid"] for event in named if event["args"]["name"] == thread}
        return [event for event in own if event.get("tid") in threads and "tts" in event]

    def tasks(self, thread: str) -> list[float]:
        """The CPU milliseconds of each."""
        return [event.get("tdur", 0) / 1000 for event in self.on(thread) if event["name"] == TASK]

    def busy(self, thread: str, until_mark: str) -> float:
        """CPU milliseconds by the threads' own clocks, for promises also run between tasks."""
        end = min(event["ts"] for event in self.events if event["name"] == until_mark)
        clocks: dict[int, float] = {}
        for event in self.on(thread):
            if event["ts"] < end:
                now = event["tts"] + event.get("tdur", 0)
                clocks[event["tid"]] = max(clocks.get(event["tid"], 0), now)
        return sum(clocks.values()) / 1000


@contextmanager
def tracing(browser: Browser, page: Page) -> Iterator[Trace]:
    trace = Trace()
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    try:
        yield trace
        page.evaluate("name => void performance.mark(name)", END_MARK)
    finally:
        trace.events = json.loads(browser.stop_tracing())["traceEvents"]
