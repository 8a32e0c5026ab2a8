"""Cleaning entries and merging them into a NameList."""

import operator
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import LONGEST_NOTE, NameList, Source
from nonesuch.train.lists import casing, spelling
from nonesuch.train.lists.entries import Entries
from nonesuch.train.lists.merging import Indices, find_regions, first_equal_row, unify_spellings
from nonesuch.train.lists.options import MAX_LETTERS, NO_COLUMN, ReadOptions, check_row_count
from nonesuch.train.lists.report import Report, shortened

MERGED = "merged into an earlier row"


def gather(
    batches: Iterable[Entries],
    options: ReadOptions,
    report: Report,
    *,
    codes: Mapping[str, str | None] | None = None,
    sources: Sequence[Source] = (),
) -> NameList:
    """`codes` gives the code of a region's name."""
    given: list[str] = []
    notes: list[str] = []  # one for each name, or none at all
    labels: dict[str, int] = defaultdict(lambda: len(labels))
    figures, total = bytearray(), 0  # it grows without being copied
    for batch in batches:
        check_row_count(total := total + len(batch.names))
        rows, kept = _cleaned(batch, options, report)
        given += kept
        notes += _notes(batch, rows, report) if batch.notes else []
        parts = batch.lines, list(map(labels.__getitem__, batch.labels)), batch.counts, batch.places
        figures += np.column_stack(parts).astype(float)[rows].tobytes()
    table = np.frombuffer(figures).reshape(-1, 5)  # line, label, count, latitude and longitude

    def record(event: str, where: NDArray[np.bool_], texts: list[str]) -> None:
        report.add(event, table[where, 0].astype(int).data, compress(texts, where))

    names, name_ids = _respelled(given, options)
    record("recased", np.fromiter(map(operator.ne, names, given), bool), given)
    if len(set("".join(names))) > MAX_LETTERS:
        common = {letter for letter, _ in Counter("".join(names)).most_common(MAX_LETTERS)}
        keep = np.fromiter(map(common.issuperset, names), bool)
        record(f"dropped, a letter rarer than the {MAX_LETTERS:,} commonest", ~keep, names)
        names, name_ids, table = list(compress(names, keep)), name_ids[keep], table[keep]
        notes = list(compress(notes, keep))
    if not names:
        raise NonesuchError("\n".join(["no names were found.", *report.lines()]))
    if options.note_column not in (None, NO_COLUMN) and not any(notes):
        raise NonesuchError(f"--note-column {options.note_column} gives no name a note.")
    spellings = [label * (options.region_column != NO_COLUMN) for label in labels]
    regions, region_ids = find_regions(spellings, table[:, 1].astype(int), codes or {})
    if NO_COLUMN in (options.latitude_column, options.longitude_column):
        table[:, 3:] = np.nan

    first = first_equal_row(name_ids, region_ids, table[:, 3:])
    keep = first == np.arange(len(first))
    record(MERGED, ~keep, names)
    for row, note in enumerate(notes):
        notes[first[row]] = notes[first[row]] or note
    names, places = list(compress(names, keep.tolist())), table[keep, 3:]
    counts = np.bincount(first, table[:, 2], len(first))[keep]
    report.notes.append(
        f"Rows: {len(names):,}. Distinct names: {np.count_nonzero(np.bincount(name_ids)):,}. "
        f"Regions: {len(regions):,}. Rows with coordinates: {np.isfinite(places[:, 0]).sum():,}."
    )
    columns = names, region_ids[keep], places, counts
    return NameList(*columns, regions, options.language, [*sources], [*compress(notes, keep)])


def _cleaned(batch: Entries, options: ReadOptions, report: Report) -> tuple[list[int], list[str]]:
    """The names in a batch, after the row that each comes from."""
    names = list(map(str.strip, batch.names))
    for row in spelling.unusual(names):
        names[row] = spelling.tidy(names[row])
        if fault := spelling.fault(names[row]):
            report.drop(fault, batch.lines[row], batch.names[row])
            names[row] = ""
    if not (options.split_compounds or options.letters):
        return list(compress(range(len(names)), names)), list(filter(None, names))

    allowed, rows, kept = options.allowed_letters(), [], []
    for row, name in compress(enumerate(names), names):
        pieces = re.findall("[^ -]+", name) if options.split_compounds else [name]
        if len(pieces) > 1:
            report.add("split into single names", [batch.lines[row]], [name])
        for piece in pieces:
            fault = spelling.fault(piece) if len(pieces) > 1 else None
            if fault := fault if allowed.fullmatch(piece) else "letters outside --letters":
                report.drop(fault, batch.lines[row], piece)
            else:
                rows.append(row)
                kept.append(piece)
    return rows, kept


def _notes(batch: Entries, rows: list[int], report: Report) -> Iterator[str]:
    uses = Counter(rows)  # a note on Anna-Lena is not one on Anna
    for row in rows:
        note = spelling.printable(batch.notes[row]) if uses[row] == 1 else ""
        if len(note) > LONGEST_NOTE:
            report.add(f"with a note cut to {LONGEST_NOTE} letters", [batch.lines[row]], [note])
        yield shortened(note, LONGEST_NOTE)


def _respelled(given: list[str], options: ReadOptions) -> tuple[list[str], Indices]:
    """The names recased, with one spelling for case variants, and the number of each."""
    if options.casing == "keep":
        return given, unify_spellings(given, given, str)
    language = casing.casing_language(given, options.language)
    if options.casing == "lower":
        names = [casing.lower(name, language) for name in given]
    else:
        is_asked_for = options.casing == "title" or bool(options.language)
        names = casing.mended(given, language, is_asked_for=is_asked_for)
    return names, unify_spellings(names, given, casing.key(language))
