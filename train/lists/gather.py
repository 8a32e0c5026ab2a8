"""Cleaning entries and merging them into a NameList."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, compress

import numpy as np
from numpy.typing import NDArray

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import LONGEST_NAME, LONGEST_NOTE, NameList, Source
from nonesuch.train.lists import casing, spelling
from nonesuch.train.lists.entries import Entries
from nonesuch.train.lists.merging import Indices, find_regions, first_equal_row, unify_spellings
from nonesuch.train.lists.options import MAX_LETTERS, NO_COLUMN, ReadOptions, check_row_count
from nonesuch.train.lists.report import Report, shortened

Condition = tuple[str, Callable[[str], object]]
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
    labels: dict[tuple[str, str], int] = defaultdict(lambda: len(labels))  # by region and kind
    figures, total = bytearray(), 0  # it grows without being copied
    for batch in batches:
        check_row_count(total := total + len(batch.names))
        rows, kept = _cleaned(batch, options, report)
        given += kept
        notes += _notes(batch, rows, report) if batch.notes else []
        label_ids = list(map(labels.__getitem__, zip(batch.labels, batch.kinds, strict=True)))
        parts = batch.lines, label_ids, batch.counts, batch.places
        figures += np.column_stack(parts).astype(float)[rows].tobytes()
    table = np.frombuffer(figures).reshape(-1, 5)  # line, label, count, latitude and longitude

    def record(event: str, where: NDArray[np.bool_], texts: list[str]) -> None:
        report.add(event, table[where, 0].astype(int).data, compress(texts, where))

    for reason, is_kept in _conditions(given, options):
        keep = np.fromiter(map(is_kept, given), bool)
        record(f"dropped, {reason}", ~keep, given)
        given, notes, table = [*compress(given, keep)], [*compress(notes, keep)], table[keep]
    if not given:
        raise NonesuchError("\n".join(["no names were found.", *report.lines()]))
    names, name_ids = _respelled(given, options)
    record("recased", np.fromiter(map(str.__ne__, names, given), bool), given)
    if options.note_column not in (None, NO_COLUMN) and not any(notes):
        raise NonesuchError(f"--note-column {options.note_column} gives no name a note.")
    spellings = [label * (options.region_column != NO_COLUMN) for label, _ in labels]
    kinds = [casing.lower(spelling.one_line(kind[:LONGEST_NAME]), None) for _, kind in labels]
    lacking = table[np.array([not kind for kind in kinds])[table[:, 1].astype(int)], 0]
    if lacking.size and (any(kinds) or options.kind_column not in (None, NO_COLUMN)):
        raise NonesuchError(f"{report.unit} {lacking[0]:.0f} has no kind. See --kind-column.")
    regions, region_ids = find_regions(spellings, kinds, table[:, 1].astype(int), codes or {})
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
    if not options.split_compounds:
        return list(compress(range(len(names)), names)), list(filter(None, names))
    parts = [re.findall("[^ -]+", name) for name in names]
    split = [len(found) > 1 for found in parts]
    report.add("split into single names", [*compress(batch.lines, split)], compress(names, split))
    return [row for row, found in enumerate(parts) for _ in found], [*chain(*parts)]


def _conditions(names: list[str], options: ReadOptions) -> Iterator[Condition]:
    """What a name must meet in this list, after the reason for dropping one that does not."""
    if options.split_compounds:
        yield "a part that is no name", lambda name: not spelling.fault(name)
    if options.letters:
        yield "letters outside --letters", options.allowed_letters().fullmatch
    letters = set("".join(names))
    lone = set(filter(str.isupper, letters)).intersection(names)
    if len(lone) > 1 and len(lone) > len({name[0] for name in names}) / 2:  # Å is a village, too
        yield "a letter as a heading", lambda name: name not in lone
    if len(letters) > MAX_LETTERS:
        common = {letter for letter, _ in Counter("".join(names)).most_common(MAX_LETTERS)}
        yield f"a letter rarer than the {MAX_LETTERS:,} commonest", common.issuperset


def _notes(batch: Entries, rows: list[int], report: Report) -> Iterator[str]:
    uses = Counter(rows)  # a note on Anna-Lena is not one on Anna
    for row in rows:
        note = spelling.one_line(batch.notes[row]) if uses[row] == 1 else ""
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
        names = casing.mended(given, language, options.casing == "title" or bool(options.language))
    # Outside Turkish too, İlyas and Ilyas are two names, and `str.lower` keeps them apart.
    key = (lambda name: casing.lower(name, language)) if language in casing.DOTTED_I else str.lower
    return names, unify_spellings(names, given, key)
