import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nonesuch.core.folding import fold
from nonesuch.core.namelist import NameList, Region
from nonesuch.export.checks.known import hashes_in, hashes_of, write_known
from nonesuch.train.data.neighbours import landmarks, lenders
from tests.support.made_up import made_up_rows
from tests.support.node import node

NAMES = st.lists(st.text("Aab ö-𠮷横", min_size=1, max_size=30).filter(fold), max_size=30)


@settings(max_examples=8)
@given(st.lists(NAMES, min_size=1, max_size=3), NAMES)
def test_javascript_reads_back_what_python_wrote(taught, others):
    content = write_known(taught, hashes_of(others), others[:2])
    asked = [*others, *(name for names in taught for name in names)]
    groups, famous, known = node(
        """import { readKnown } from "./js/checks/known.js";
        const { isKnown, taught, famous } = readKnown(given.text);
        answer([taught, famous, [...given.asked, "Zz"].map(isKnown)]);""",
        {"text": content.decode(), "asked": asked},
    )
    assert groups == [sorted(set(names)) for names in taught]
    assert famous == sorted(set(map(fold, others[:2])))
    assert known == [True] * len(asked) + [False]
    assert hashes_in(content) == hashes_of(others) - hashes_of(asked[len(others) :])


def test_further_real_names_cannot_be_read():
    content = write_known([["Aach"]], hashes_of(["Geheimdorf"]), [])
    assert b"Aach" in content
    assert b"eheim" not in content


@pytest.fixture(scope="module")
def three_regions():
    """North and South share their stems. East is written in other letters."""
    rows = [(name[:4] + "dorf", *rest) for name, *rest in made_up_rows()]
    cyrillic = str.maketrans("bdglmrstwaeiouöf", "бдглмрстваеиоуёф")
    rows += [(name.lower().translate(cyrillic), "East", 50, 30) for name, *_ in rows[:200]]
    labels = ["North", "South", "East"]
    regions = np.array([labels.index(row[1]) for row in rows], np.int32)
    places = np.array([row[2:] for row in rows], float)
    names = [row[0] for row in rows]
    return NameList(names, regions, places, np.ones(len(rows)), list(map(Region, labels)))


def test_a_region_borrows_only_from_those_that_are_spelled_like_it(three_regions):
    assert lenders(three_regions, {})[2] == []
    assert lenders(three_regions, {"North": ["a"], "South": ["a"], "East": ["a"]}) == [[1], [0], []]
    assert lenders(three_regions, {"North": ["a", "b"], "South": ["b"]}) == [[1], [], []]


def test_a_few_landmarks_tell_the_regions_apart(three_regions):
    north, south, east = landmarks(three_regions)
    assert (len(north), len(south), east) == (2, 2, [50, 30])
    assert north[0] > 52 > south[0]
