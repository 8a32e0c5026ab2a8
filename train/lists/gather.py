"""Cleaning entries and merging them into a NameList."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray

from nonesuch.errors import NonesuchError
from nonesuch.namelist import NO_REGION, NameList, Source
from nonesuch.train.lists import casing, spelling
from nonesuch.train.lists.entries import Entries
from nonesuch.train.lists.options import MAX_LETTERS, NO_COLUMN, ReadOptions, check_row_count
from nonesuch.train.lists.regions import Labels
from nonesuch.train.lists.report import Report

Names = NDArray[np.object_]
Indices = NDArray[np.int64]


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

    name_ids = _respell(names, lines, options, report)
    first = _first_equal_row(name_ids, region_ids, places)
    is_first = first == np.arange(len(first))
    _report(report, "merged into an earlier row", ~is_first, lines, names)
    result = NameList(
        names[is_first].tolist(),
        region_ids[is_first],
        places[is_first],
        np.bincount(first, counts, len(first))[is_first],
        regions,
        options.language,
        list(sources),
    )
    _check_letters(set("".join(result.names)))
    report.notes.append(
        f"Rows: {len(result):,}. Distinct names: {name_ids.max() + 1:,}. "
        f"Regions: {len(regions):,}. Rows with coordinates: {result.has_place.sum():,}."
    )
    return result


def _cleaned(
    batches: Iterable[Entries], labels: Labels, options: ReadOptions, report: Report
) -> tuple[Indices, Names, NDArray[np.int32], NDArray[np.float64], NDArray[np.float64]]:
    """Lines, names, label numbers, places and counts of all the entries that hold a name."""
    allowed = _allowed_letters(options.letters)
    letters: set[str] = set()
    parts = []
    total = 0
    for batch in batches:
        check_row_count(total := total + len(batch.names))
        rows, names = _names_of(batch, options.split_compounds, allowed, report)
        letters.update("".join(names))
        _check_letters(letters)
        numbers = labels.number(batch.labels)
        texts = np.array(names, dtype=object)
        parts.append(
            (batch.lines[rows], texts, numbers[rows], batch.places[rows], batch.counts[rows])
        )
    if not letters:
        raise NonesuchError("\n".join(["no names were found.", *report.lines()]))
    lines, names_, numbers, places, counts = map(np.concatenate, zip(*parts, strict=True))
    return lines, names_, numbers, places, counts


def _names_of(
    batch: Entries, split_compounds: bool, allowed: re.Pattern[str] | None, report: Report
) -> tuple[Indices, list[str]]:
    """The names in a batch, and the entry that each comes from."""
    rows, names = [], []
    for row, cell in enumerate(batch.names):
        name, fault = cell.strip(), None
        if not spelling.is_plain(name):
            name = spelling.tidy(cell)
            fault = spelling.fault(name)
        if not (fault or split_compounds or allowed):
            rows.append(row)
            names.append(name)
            continue
        line = int(batch.lines[row])
        if fault:
            report.drop(fault, line, cell)
            continue
        pieces = re.findall("[^ -]+", name) if split_compounds else [name]
        if len(pieces) > 1:
            report.add("split into single names", (line,), (name,))
        for piece in pieces:
            is_allowed = allowed is None or allowed.fullmatch(piece)
            if fault := spelling.fault(piece) if is_allowed else "letters outside --letters":
                report.drop(fault, line, piece)
            else:
                rows.append(row)
                names.append(piece)
    return np.array(rows, dtype=np.int64), names


def _allowed_letters(letters: str | None) -> re.Pattern[str] | None:
    if letters is None:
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


def _respell(names: Names, lines: Indices, options: ReadOptions, report: Report) -> Indices:
    """Recase `names` in place, give case variants one spelling, and number the distinct names."""
    texts = cast(Sequence[str], names)
    language = casing.casing_language(texts, options.language)
    given = names.copy()
    recase = casing.recasing(
        texts, options.casing, language, is_language_given=bool(options.language)
    )
    if recase:
        names[:] = [recase(name) for name in texts]
    is_as_given = names == given

    # Hashes take a tenth of the memory of a dictionary of names. With 64 bits, the chance that
    # any two of five million names collide is under one in a million.
    keys = texts if options.casing == "keep" else map(casing.key(language), texts)
    hashes = np.fromiter(map(hash, keys), np.int64, len(names))
    _, first, ids = np.unique(hashes, return_index=True, return_inverse=True)

    # A spelling that the list has wins over one that recasing made: McEwan, not Mcewan.
    rows = np.flatnonzero(np.isin(ids, ids[names != names[first[ids]]]))
    votes: dict[int, Counter[str]] = defaultdict(Counter)
    for name_id, name, vote in zip(
        ids[rows].tolist(), names[rows], is_as_given[rows].tolist(), strict=True
    ):
        votes[name_id][name] += vote
    winners = {name_id: tally.most_common(1)[0][0] for name_id, tally in votes.items()}
    names[rows] = [winners[name_id] for name_id in ids[rows].tolist()]
    _report(report, "recased", names != given, lines, given)
    return ids


def _first_equal_row(
    name_ids: Indices, region_ids: NDArray[np.int32], places: NDArray[np.float64]
) -> Indices:
    """For each row, the first one with the same name, region and place."""
    first = np.arange(len(name_ids))
    rows = np.flatnonzero(np.bincount(name_ids)[name_ids] > 1)
    keys = [name_ids[rows] << 32 | (region_ids[rows] + 1)]
    if not np.isnan(places).all():
        keys += list(np.nan_to_num(places[rows], nan=np.inf).T)
    order = np.lexsort(keys)  # stable, so the first of equal rows stays first
    is_new = np.zeros(len(rows), dtype=bool)
    is_new[:1] = True
    for key in keys:
        ordered = key[order]
        is_new[1:] |= ordered[1:] != ordered[:-1]
    rows = rows[order]
    first[rows] = rows[is_new][np.cumsum(is_new) - 1]
    return first


def _report(
    report: Report, event: str, where: NDArray[np.bool_], lines: Indices, names: Names
) -> None:
    report.add(event, cast(Sequence[int], lines[where]), cast(Sequence[str], names[where]))
