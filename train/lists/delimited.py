"""Plain text: one name a line, or cells with a separator between them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import is_heading
from nonesuch.train.lists.outline import is_outline, strip_outline
from nonesuch.train.lists.report import Report, quoted
from nonesuch.train.lists.table import Row, Table

# A tie goes to the earlier one: commas may be decimal commas.
_SEPARATORS = "\t;|,，、،"
_LONGEST = 2_000  # of a line that is searched
# A name and a note or count: "Aelin - Mage", "Anna: 120", "Aach (BW)", "Aach/BW".
_PAIR = re.compile(r"([^,;|\t]+?)(?: [-–—] |: | \((?=[^(]*\)$)|/(?=[A-Z]+$))([^;|\t]*?)\)?$")
# "Anna 120", "Anna F 120", "Anna f Irish", and the columns that are aligned with spaces.
_GAP = re.compile(r"  +|(?<=^[FM]) | (?=(?:[FM] )?\d[\d.,% ]{0,200}$|[FMfm]$|f?e?male$|[fm] [A-Z])")
_THOUSANDS = re.compile(r" \d{1,3}(,\d{3})+$")  # "Anna 1,200" has no separator
_CELL_OF_LINES = re.compile(r'(?<=[,;\t])"(?:[^"\n]|"")*+\n(?:[^"]|"")*+"(?=[,;\t\n]|$)')
# A name base of Azgaar's Fantasy Map Generator: title|min|max|doubled letters|multi-word rate|names
_NAME_BASE = re.compile(r"([^|]*)\|\d+\|\d+\|[^|]*\|[\d.]*\|(?=[^|]*,)")
_CODE = re.compile(r'\s*((?!sep=)[\w". ]+=|<[\w?!]|\[\w+\]$|[^{]*\{$|\};?$|INSERT |CREATE |\{\\)')


def text_table(lines: Iterator[str], report: Report) -> Table:
    start = list(islice(lines, 200))
    sample = _sample(_CELL_OF_LINES.sub('"…"', "".join(start)).split("\n"))
    if sample and _NAME_BASE.match(sample[0]):
        bases = enumerate((line.rpartition("|") for line in chain(start, lines)), 1)
        named = ((n, name, top) for n, (top, _, names) in bases for name in names.split(","))
        rows = ((n, [name, top.partition("|")[0]]) for n, name, top in named if name.strip())
        return Table(rows, header=["name", "region"])
    if _CELL_OF_LINES.search("".join(start)) or not is_outline(sample):
        return Table(_rows(sample, chain(start, lines)))
    start += lines
    sections, header_line = strip_outline(start, report)
    return Table(_rows(_sample(start), start), header_line=header_line, sections=sections)


def _sample(lines: list[str]) -> list[str]:
    return [line[:_LONGEST].rstrip() for line in islice(filter(str.strip, lines), 200)]


def _rows(sample: list[str], lines: Iterable[str]) -> Iterator[Row]:
    code = list(filter(_CODE.match, sample))
    if len(code) > len(sample) / 4 or any(re.search(r" \{$|^\{", line) for line in code):
        raise NonesuchError(
            f"this format, with lines such as {quoted(code[0])}, is not one that nonesuch reads. "
            "Save the names as text, CSV, JSON, YAML, Markdown or a spreadsheet."
        )
    # A CSV file of one column has "" for an empty row.
    numbered = (row for row in enumerate(map(str.strip, lines), 1) if row[1] not in ("", '""'))
    if sum(map(bool, map(_PAIR.match, sample))) > len(sample) * 2 / 3:
        pairs = ((number, line, _PAIR.match(line[:_LONGEST])) for number, line in numbered)
        return ((number, [*pair.groups()] if pair else [line]) for number, line, pair in pairs)
    if separator := _separator(sample):
        return _separated(lines, separator)
    has_gaps = sum(bool(_GAP.search(line.strip())) for line in sample) > len(sample) * 2 / 3
    return ((number, _GAP.split(line) if has_gaps else [line]) for number, line in numbered)


def _separator(sample: list[str]) -> str | None:
    """The one that gives most lines the same width, if it is on more than the odd line."""
    scores, sample = {}, [_THOUSANDS.sub(" 0", line) for line in sample]
    for separator in _SEPARATORS:
        rows = [_lenient_cells(line, separator) for line in sample]
        widths = Counter(count for count in map(len, rows) if count > 1)
        is_header = bool(rows) and sum(map(is_heading, rows[0])) > 1
        if is_header or sum(map(len, rows)) > 1.5 * len(rows):
            scores[separator] = is_header, max(widths.values())
    return max(scores, key=scores.__getitem__, default=None)


def _separated(lines: Iterable[str], separator: str) -> Iterator[Row]:
    # Unless it is strict, the reader lets a stray quote swallow the lines after it.
    source = (latest := line for line in lines)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            for cells in reader:
                if "".join(cells).strip():
                    yield number, cells
                number = reader.line_num + 1
            return
        except csv.Error as error:
            if reader.line_num > number:
                raise NonesuchError(f"line {number} opens a quote and never ends it.") from error
            yield number, _lenient_cells(latest, separator)


def _lenient_cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True))
