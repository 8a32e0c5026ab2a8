"""Cleaning entries and merging them into a NameList."""

import operator
import re
from array import array
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, compress

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NO_REGION, NameList, Source
from nonesuch.train.lists import casing, spelling
from nonesuch.train.lists.entries import Entries
from nonesuch.train.lists.merging import Indices, first_equal_row, number_names, unify_spellings
from nonesuch.train.lists.options import MAX_LETTERS, NO_COLUMN, ReadOptions, check_row_count
from nonesuch.train.lists.regions import Labels
from nonesuch.train.lists.report import EXAMPLES, Report

Kept = tuple[list[int], list[str]]  # names, and the row of its batch that each comes from
_COLUMN_TYPES = ("int64", "int32", "float64", "float64")  # lines, labels, places and counts


def gather(
    batches: Iterable[Entries],
    options: ReadOptions,
    report: Report,
    *,
    codes: Mapping[str, str | None] | None = None,
    sources: Sequence[Source] = (),
) -> NameList:
    """`codes` gives the code of a region's name."""
    labels = Labels()
    lines, names, numbers, places, counts = _cleaned(batches, labels, options, report)
    regions, region_ids = labels.regions(numbers, codes or {})
    if options.region_column == NO_COLUMN:
        regions, region_ids = [], np.full_like(region_ids, NO_REGION)
    if NO_COLUMN in (options.latitude_column, options.longitude_column):
        places[:] = np.nan

    names, name_ids = _respelled(names, lines, options, report)
    first = first_equal_row(name_ids, region_ids, places)
    is_first = first == np.arange(len(first))
    _report(report, "merged into an earlier row", ~is_first, lines, names)
    result = NameList(
        list(compress(names, is_first.tolist())),
        region_ids[is_first],
        places[is_first],
        np.bincount(first, counts, len(first))[is_first],
        regions,
        options.language,
        list(sources),
    )
    report.notes.append(
        f"Rows: {len(result):,}. Distinct names: {name_ids.max() + 1:,}. "
        f"Regions: {len(regions):,}. Rows with coordinates: {result.has_place.sum():,}."
    )
    return result


def _cleaned(
    batches: Iterable[Entries], labels: Labels, options: ReadOptions, report: Report
) -> tuple[Indices, list[str], NDArray[np.int32], NDArray[np.float64], NDArray[np.float64]]:
    """Lines, names, label numbers, places and counts of all the entries that hold a name."""
    names: list[str] = []
    columns = [bytearray() for _ in _COLUMN_TYPES]  # these grow without being copied
    letters: set[str] = set()
    total = 0
    for batch in batches:
        check_row_count(total := total + len(batch.names))
        kept = _tidied(batch, report)
        if options.split_compounds or options.letters:
            kept = _restricted(kept, batch.lines, options, report)
        rows = np.array(kept[0], dtype=np.int64)
        names += kept[1]
        letters.update("".join(kept[1]))
        _check_letters(letters)
        parts = batch.lines, labels.number(batch.labels), batch.places, batch.counts
        for column, part, kind in zip(columns, parts, _COLUMN_TYPES, strict=True):
            column += np.asarray(part, kind)[rows].tobytes()
    if not names:
        raise NonesuchError("\n".join(["no names were found.", *report.lines()]))
    lines, numbers, places, counts = map(np.frombuffer, columns, _COLUMN_TYPES)
    return lines, names, numbers, places.reshape(-1, 2), counts


def _tidied(batch: Entries, report: Report) -> Kept:
    names = list(map(str.strip, batch.names))
    for row in spelling.unusual(names):
        names[row] = spelling.tidy(names[row])
        if fault := spelling.fault(names[row]):
            report.drop(fault, int(batch.lines[row]), batch.names[row])
            names[row] = ""
    return list(compress(range(len(names)), names)), list(filter(None, names))


def _restricted(kept: Kept, lines: Indices, options: ReadOptions, report: Report) -> Kept:
    """Apply `split_compounds` and `letters`."""
    allowed = _allowed_letters(options.letters)
    rows, names = [], []
    for row, name in zip(*kept, strict=True):
        pieces = re.findall("[^ -]+", name) if options.split_compounds else [name]
        if len(pieces) > 1:
            report.add("split into single names", (int(lines[row]),), (name,))
        for piece in pieces:
            if allowed and not allowed.fullmatch(piece):
                report.drop("letters outside --letters", int(lines[row]), piece)
            elif len(pieces) > 1 and (fault := spelling.fault(piece)):
                report.drop(fault, int(lines[row]), piece)
            else:
                rows.append(row)
                names.append(piece)
    return rows, names


def _allowed_letters(letters: str | None) -> re.Pattern[str] | None:
    if not letters:
        return None
    ranges = re.escape(spelling.single_spaced(letters).strip("-")).replace("\\-", "-")
    try:
        return re.compile(f"[{ranges} '\\-]+", re.IGNORECASE)
    except re.error as error:
        raise NonesuchError(
            f"--letters takes letters and ranges such as a-zäöü: {error}"
        ) from error


def _check_letters(letters: set[str]) -> None:
    if len(letters) > MAX_LETTERS:
        raise NonesuchError(
            f"the names use more than {MAX_LETTERS:,} different letters, which is the limit. "
            "Check --encoding, or narrow them with --letters."
        )


def _respelled(
    given: list[str], lines: Indices, options: ReadOptions, report: Report
) -> tuple[list[str], Indices]:
    """The names recased, with one spelling for case variants, and the number of each."""
    if options.casing == "keep":
        return given, number_names(given, str)
    language = casing.casing_language(given, options.language)
    if options.casing == "lower":
        names = [casing.lower(name, language) for name in given]
    else:
        is_asked_for = options.casing == "title" or bool(options.language)
        names = casing.mended(given, language, is_asked_for=is_asked_for)
    name_ids = number_names(names, casing.key(language))
    unify_spellings(names, given, name_ids)
    is_changed = np.fromiter(map(operator.ne, names, given), bool)
    _report(report, "recased", is_changed, lines, given)
    if is_changed.any():
        _check_letters(set(chain.from_iterable(names)))
    return names, name_ids


def _report(
    report: Report, event: str, where: NDArray[np.bool_], lines: Indices, names: list[str]
) -> None:
    examples = [names[row] for row in np.flatnonzero(where)[:EXAMPLES]]
    report.add(event, array("q", lines[where].tobytes()), examples)
