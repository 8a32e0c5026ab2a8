"""Plain text: one name a line, or cells with a separator between them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import is_heading
from nonesuch.train.lists.table import Row, Table, is_blank, width

# A tie goes to the earlier one: commas may be decimal commas.
_SEPARATORS = "\t;|,，、،"
_SAMPLE_LINES = 200
_SAMPLE_LENGTH = 2_000
# A line about the file, not of it: Excel's "sep=;", a code fence, the rule in a Markdown table.
_FURNITURE = re.compile(r"sep=.$|```|[-=|:+ ]++$")
# "Anna 1234", and the columns that statistics offices align with spaces.
_NUMBERS_LAST = re.compile(r"(\D*[^\d\s])((?: +[\d.,]+)+)\s*")
# A name base of Azgaar's Fantasy Map Generator: title|min|max|doubled letters|multi-word rate|names
_NAME_BASE = re.compile(r"([^|]*)\|\d+\|\d+\|[^|]*\|[\d.]*\|(?=[^|]*,)")


def delimited_table(lines: Iterator[str]) -> Table:
    start = list(islice(lines, _SAMPLE_LINES))
    start = ["\n" if _FURNITURE.match(line) else line for line in start]
    sample = [line[:_SAMPLE_LENGTH] for line in start if line.strip() and line[0] != "#"]
    lines = chain(start, lines)
    if sample and _NAME_BASE.match(sample[0]):
        return Table(_name_bases(lines), header=["name", "region"])
    if separator := _separator(sample):
        return Table(_separated(lines, separator))
    # A CSV file of one column has "" for an empty row.
    numbered = (row for row in enumerate(map(str.strip, lines), 1) if row[1] not in ("", '""'))
    if sum(bool(_NUMBERS_LAST.fullmatch(line)) for line in sample) > 0.9 * len(sample):
        return Table((number, _numbers_apart(line)) for number, line in numbered)
    return Table((number, [line]) for number, line in numbered)


def _separator(sample: list[str]) -> str | None:
    """The one that gives most lines the same width, if it is on more than the odd line."""
    scores = {}
    for separator in _SEPARATORS:
        rows = [_lenient_cells(line, separator) for line in sample]
        widths = Counter(count for count in map(width, rows) if count > 1)
        cuts = sum((count - 1) * lines for count, lines in widths.items())
        is_header = bool(rows) and sum(map(is_heading, rows[0])) > 1
        if is_header or cuts > len(rows) / 2:
            scores[separator] = is_header, max(widths.values())
    return max(scores, key=scores.__getitem__, default=None)


def _separated(lines: Iterable[str], separator: str) -> Iterator[Row]:
    latest = ""

    def remembered() -> Iterator[str]:
        nonlocal latest
        for line in lines:
            latest = line
            yield line

    # Unless it is strict, the reader lets a stray quote swallow the lines after it.
    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            for cells in reader:
                if not is_blank(cells):
                    yield number, cells
                number = reader.line_num + 1
            return
        except csv.Error as error:
            if reader.line_num > number:
                raise NonesuchError(
                    f'line {number} opens a quote (") and never ends it.'
                ) from error
            yield number, _lenient_cells(latest, separator)


def _lenient_cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a cell past the reader's size limit
        return line.split(separator)


def _numbers_apart(line: str) -> list[str]:
    match = _NUMBERS_LAST.fullmatch(line[:_SAMPLE_LENGTH])
    return [match[1], *match[2].split()] if match else line.rsplit(maxsplit=1)


def _name_bases(lines: Iterable[str]) -> Iterator[Row]:
    for number, line in enumerate(lines, 1):
        base = _NAME_BASE.match(line)
        names, title = (line[base.end() :], base[1]) if base else (line, "")
        yield from ((number, [name, title]) for name in names.split(",") if name.strip())
