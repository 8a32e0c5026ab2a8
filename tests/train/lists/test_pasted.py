"""The cases that tests/js/site-lists.test.js holds the page's reader to."""

import json
from pathlib import Path

import pytest

CASES = json.loads((Path(__file__).parents[2] / "support" / "pasted_lists.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_a_file_is_read_as_the_page_reads_it(read, case):
    assert read(case["text"]).names == case["names"]


def test_a_comma_in_a_count_is_no_separator(read):
    assert read("Anna 9,030\nLena 1,200,000\nMia 950\n").counts == [9030, 1_200_000, 950]
    assert read("Anna; 9,030\nLena; 1,200\n").counts == [9030, 1200]
