"""docs/results.md is the benchmarks' output."""

import re
import sys
from pathlib import Path

import pytest

from bench import __main__ as runner
from bench.capped import run_capped
from bench.parts import Part, parts
from bench.results_page import PAGE, SLOT, outputs


def test_each_part_has_its_place_and_the_prose_has_no_figure():
    page = PAGE.read_text("utf-8")
    assert sorted(slot["part"] for slot in SLOT.finditer(page)) == sorted(parts(Path(), Path()))
    assert re.findall(r".*\d.*", SLOT.sub("", page)) == []


def test_a_run_renews_what_it_measured_and_keeps_the_rest(tmp_path, monkeypatch):
    prints = [sys.executable, "-c", r"print('| new \\1 × |')"]
    known = {
        "fails": Part([sys.executable, "-c", "print('half a table'); exit(1)"]),
        "works": Part(prints),
        "lacks-data": Part([*prints, tmp_path / "absent.txt"]),
        "trains": Part(prints, trains=True),
    }
    page = tmp_path / "results.md"
    page.write_text("".join(f"Prose.\n<!-- {name} -->\nold\n<!-- end -->\n" for name in known))
    monkeypatch.setattr(runner, "PAGE", page)
    monkeypatch.setattr(runner, "parts", lambda *_: known)
    with pytest.raises(SystemExit, match="as they were: fails"):
        runner.main()
    written = page.read_text("utf-8")
    assert outputs(written) == dict.fromkeys(known, "old") | {"works": r"| new \1 × |"}
    assert written.count("Prose.") == len(known)


def test_a_command_is_stopped_at_the_memory_cap():
    greedy = [sys.executable, "-c", "import time; kept = b'x' * 10**8; time.sleep(60)"]
    with pytest.raises(MemoryError, match="over 50 MB"):
        run_capped(greedy, cap=50)
