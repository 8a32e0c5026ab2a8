"""Counts and coordinates, as people and spreadsheets write them. What cannot be read is NaN."""

import math
import re
import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from nonesuch.train.lists.report import Report

_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*(?=[.,]|$)")
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?")
_DEGREES = re.compile(
    r"""([-+]?) (\d+(?:\.\d+)?) [°o]? (?:(?<=[°o]) (\d+(?:\.\d+)?) ['′’]
    (?:(\d+(?:\.\d+)?) (?:"|['′]{2}|”))?)? ([NSEWO]?)""",
    re.VERBOSE,
)


@lru_cache(maxsize=2**14)
def number(cell: str, *, whole: bool = False) -> float:
    """`whole` settles what `1.234` and `1,234` are: in a column of whole numbers, 1234."""
    text = re.sub(r"[\s'’%]", "", _plain(cell))
    thousands = _THOUSANDS.match(text)
    if thousands and (whole or thousands[2] or thousands.end() < len(text)):
        text = text.replace(thousands[1], "")
    text = text.replace(",", ".")
    return float(text) if _NUMBER.fullmatch(text) else math.nan


def counts(cells: list[str], whole: bool, lines: list[int], report: Report) -> NDArray[np.float64]:
    found = np.array([float(c) if c.isdecimal() else number(c, whole=whole) for c in cells])
    is_valid = (found > 0) & (found <= 1e15)
    for row in np.flatnonzero(~is_valid):
        report.add("kept as rare, no count above zero", [lines[row]], [cells[row]])
    return np.where(is_valid, found, found[is_valid].min(initial=1))


def places(axes: list[list[str]], lines: list[int], report: Report) -> NDArray[np.float64]:
    found = np.column_stack([degrees(axis) for axis in axes]) + 0.0  # no minus zero
    # Exports write 0, 0 for a place that they do not know.
    is_valid = (np.abs(found) <= (90, 180)).all(axis=1) & found.any(axis=1)
    for row in np.flatnonzero(~is_valid):
        if text := f"{axes[0][row]} {axes[1][row]}".strip():
            report.add("kept without a place, unreadable coordinates", [lines[row]], [text])
    return np.where(np.c_[is_valid], found, np.nan)


def degrees(cells: list[str]) -> NDArray[np.float64]:
    try:
        return np.array([float(cell.replace(",", ".") or "nan") for cell in cells])
    except ValueError:
        return np.array(list(map(_angle, cells)))


def _angle(cell: str) -> float:
    """`48.137`, `48,137° N` or `48°8′13″N`."""
    if not (match := _DEGREES.fullmatch(_plain(cell).replace(",", ".").replace(" ", ""))):
        return math.nan
    sign, whole, minutes, seconds, side = match.groups()
    angle = float(whole) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    return -angle if sign == "-" or side in ("S", "W") else angle


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell).replace("−", "-").strip() if len(cell) < 50 else ""
