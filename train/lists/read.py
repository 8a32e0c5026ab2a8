"""One list, from bytes to a NameList. The content decides the format: extensions mislead."""

import gzip
import io
import re
import zlib
from dataclasses import replace
from typing import Any, TextIO

import chardet

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.lists import destatis, geonames, nested
from nonesuch.train.lists.delimited import text_table
from nonesuch.train.lists.entries import table_entries
from nonesuch.train.lists.garbling import ungarbled
from nonesuch.train.lists.gather import MERGED, gather
from nonesuch.train.lists.german import STATE_CODES
from nonesuch.train.lists.options import MAX_BYTES, MAX_ROWS, ReadOptions, check_row_count
from nonesuch.train.lists.report import NOTE, Report, quoted
from nonesuch.train.lists.table import Table
from nonesuch.train.lists.tree import tree_table
from nonesuch.train.lists.workbook import SIGNATURES, workbook_table

# Those that lists come in. Given rarer ones, chardet errs more: `python -m bench.decoding`.
_ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-be utf-16-le utf-32 cp1250 cp1251 cp1252 cp1253
    cp1254 cp1255 cp1256 cp1257 cp1258 latin1 latin2 latin7 cyrillic arabic greek koi8-r koi8-u big5
    mac-roman mac-cyrillic cp775 cp850 cp852 cp857 cp866 cp874 cp932 cp949 euc-jp gb18030"""
DETECTION: dict[str, Any] = {"include_encodings": _ENCODINGS.split(), "prefer_superset": True}
_LOSS = re.compile("dropped, (?!.*(heading|comment|--letters))")  # the drops that cast doubt
_CROWDED = re.compile(r"( \S+){4}| \d|[_^~#|]|\.\.|\.[a-z]{3}$|^[A-Z]{2,3} [A-Z][a-z]")
_RANKED_WORDS = re.compile(r"(?m)^ *\d+ +[^\W\d_a-z][\w'’-]+( [^\W\d_a-z][\w'’-]+)+ *$")
# Keys between two rules. If keys follow, it is rather the first of several YAML documents.
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\n(?=[\w -]+[:=])((?!\1).*\n)+\1\n(?!\s*[a-z_]+:|\s*\Z)")
_SENTENCE_END = re.compile(r" [a-z]{3,}[.!?]( |$)")


def read_content(
    content: bytes, options: ReadOptions, report: Report, regions: geonames.Regions = dict
) -> NameList:
    try:
        table = _open(content, options, report, regions)
        del content  # so that it is freed as soon as the table has been read
        table, codes = destatis.extract_table(table, report), None
        if destatis.DESTATIS in table.sources:
            options, codes = replace(options, language=options.language or "de"), STATE_CODES
        entries = ungarbled(table_entries(table, options, report), report)
        names = gather(entries, options, report, codes=codes, sources=table.sources)
    except RecursionError as error:
        raise NonesuchError("it is nested too deeply to be a list.") from error
    if not (table.sources or options.name_column) and (doubt := _doubt(names, table, report)):
        advice = "To read it all the same, give --name-column."
        raise NonesuchError("\n".join([f"{doubt}. {advice}", *report.lines()]))
    return names


def _doubt(names: NameList, table: Table, report: Report) -> str | None:
    phrases = [name for name in names.names[:200] if re.search(" [a-z]", name)]
    if len(phrases) > min(len(names), 200) / 2 and any(map(_SENTENCE_END.search, phrases)):
        return f"it reads like prose, as in {quoted(phrases[0])}"
    if len(crowded := [*filter(_CROWDED.search, names.names[:200])]) > min(len(names), 200) * 0.8:
        return f"each line seems to hold more than a name, as in {quoted(crowded[0])}"
    if table.sections and report.unit == "line" and len(names.regions) > max(10, len(names) / 6):
        return f"the names may be the headings, such as {quoted(names.regions[0].name)}"
    lost = sum(len(lines) for event, lines in report.events.items() if _LOSS.match(event))
    kept = len(names) + len(report.events.get(MERGED, ()))
    return "most rows hold no name" if lost > max(kept, 20) else None


def _open(content: bytes, options: ReadOptions, report: Report, regions: geonames.Regions) -> Table:
    content = _unpacked(content) if content.startswith(b"\x1f\x8b") else content
    if content.startswith(SIGNATURES):
        return workbook_table(content, options.sheet, report)
    text, start = _decoded(content, options.encoding, report)
    if matter := _FRONT_MATTER.match(start):
        report.drop(NOTE, 1, matter[0])
        text = io.StringIO("\n" * matter[0].count("\n") + text.read()[matter.end() :])
        start = start[matter.end() :]
    if parse := nested.parser(start):
        return tree_table(parse(text.read()), options.path, report)
    if max(content.count(b"\n"), content.count(b"\r")) > MAX_ROWS:
        check_row_count(sum(1 for _ in re.finditer(rb"\S[^\r\n]*", content)) - 100)  # for titles
    is_ranking = len(_RANKED_WORDS.findall(start)) > 0.7 * len(re.findall(r"\S.*", start))
    if is_ranking and not (options.name_column or options.split_compounds):
        advice = "Give --split-compounds to read each as a name, or --name-column 1 to join them."
        raise NonesuchError(f"the words after each rank may be columns. {advice}")
    known = destatis.fixed_width_table(start, text, report)
    return known or geonames.dump_table(start, text, regions, report) or text_table(text, report)


def _unpacked(content: bytes) -> bytes:
    limit = min(MAX_BYTES, 10**7 + 200 * len(content))  # a bomb grows a thousandfold
    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(content)).read(limit + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise NonesuchError(f"the gzip file is damaged ({error}).") from error
    if len(unpacked) > limit:
        raise NonesuchError(f"it unpacks to over {limit // 10**6:,} MB, the limit for its size.")
    return unpacked


def _decoded(content: bytes, encoding: str | None, report: Report) -> tuple[TextIO, str]:
    """The text and its start. Bytes with no letter become U+FFFD, and their rows are reported."""
    encoding = encoding or chardet.detect(content, max_bytes=MAX_BYTES, **DETECTION)["encoding"]
    if not encoding:
        raise NonesuchError("this is not text or a spreadsheet. If it is, give --encoding.")
    report.encoding = encoding
    report.notes.append(f"Encoding: {encoding}.")
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
        start = text.read(2**14)
    except (LookupError, UnicodeError) as error:
        raise NonesuchError(f"--encoding {encoding} cannot be used: {error}") from error
    text.seek(0)
    return text, start.removeprefix(text.read(1)) if start.startswith("\ufeff") else start
