"""Opening a list. The format follows from the content, since extensions are often wrong."""

import io
import re
import sys
from pathlib import Path

import chardet

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists import destatis
from nonesuch.train.lists.delimited import delimited_table
from nonesuch.train.lists.json_list import json_table
from nonesuch.train.lists.options import MAX_BYTES, MAX_ROWS, ReadOptions, check_row_count
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import Table
from nonesuch.train.lists.workbook import SIGNATURES, workbook_table

_JSON = re.compile(r'(?:\s*(?://|```).*\n)*\s*(?:\{\s*["}]|\[\s*[]["{])')
_HEADER_LINES = 100
_CHECKED_BYTES = 5_000_000


def read_bytes(path: str) -> bytes:
    if path == "-":
        return sys.stdin.buffer.read()
    try:
        if Path(path).stat().st_size > MAX_BYTES:
            raise NonesuchError(f"the file is over {MAX_BYTES // 10**9} GB, which is the limit.")
        return Path(path).read_bytes()
    except OSError as error:
        raise NonesuchError(f"{error.strerror}.") from error


def open_table(content: bytes, options: ReadOptions, report: Report) -> Table:
    if content.startswith(SIGNATURES):
        return workbook_table(content, options.sheet, report)
    text = _decoded(content, options.encoding, report)
    start = text.read(4096)
    text.seek(0)
    if _JSON.match(start.lstrip("\ufeff")):
        return json_table(text.read().lstrip("\ufeff"), report)
    if max(content.count(b"\n"), content.count(b"\r")) > MAX_ROWS:
        check_row_count(sum(not line.isspace() for line in text) - _HEADER_LINES)
        text.seek(0)
    if start.startswith("\ufeff"):
        text.read(1)
    if destatis.is_fixed_width(start.lstrip("\ufeff")):
        return destatis.fixed_width_table(text)
    return delimited_table(text)


def _decoded(content: bytes, encoding: str | None, report: Report) -> io.TextIOWrapper:
    """Bytes that the encoding has no letter for become U+FFFD, and their rows are reported."""
    if not encoding:
        era = chardet.EncodingEra.MODERN_WEB
        encoding = chardet.detect(content, encoding_era=era, max_bytes=MAX_BYTES)["encoding"]
        if encoding is None:
            raise NonesuchError(
                "this is not text, JSON or a spreadsheet. If it is, give --encoding."
            )
        if not encoding.lower().startswith(("ascii", "utf")):
            _refuse_damaged_utf8(content)
    report.notes.append(f"Encoding: {encoding}.")
    try:
        text = io.TextIOWrapper(io.BytesIO(content), encoding, errors="replace")
        text.read(1)
    except (LookupError, UnicodeError) as error:
        raise NonesuchError(f"--encoding {encoding} cannot be used: {error}") from error
    text.seek(0)
    return text


def _refuse_damaged_utf8(content: bytes) -> None:
    """One stray byte makes UTF-8 pass for an older encoding, which would garble every accent."""
    others = re.sub(rb"[\0-\x7f]+", b" ", content[:_CHECKED_BYTES])
    sound = len(others.decode(errors="ignore").replace(" ", "").encode())
    if sound > (len(others) - others.count(b" ")) / 2:
        try:
            content.decode()
        except UnicodeDecodeError as error:
            line = content.count(b"\n", 0, error.start) + 1
            raise NonesuchError(
                f"the file is UTF-8, but line {line} is not. Mend that line, "
                "or give --encoding utf-8 to have such lines dropped and reported."
            ) from error
