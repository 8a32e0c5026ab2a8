"""Spreadsheets: xlsx, xls and ods."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from itertools import chain

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import is_heading
from nonesuch.train.lists.options import MAX_BYTES
from nonesuch.train.lists.report import Report, quoted
from nonesuch.train.lists.table import SAMPLE, Row, Table, is_blank

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TOP_ROWS = 30


def workbook_table(content: bytes, wanted: str | None, report: Report) -> Table:
    report.unit = "row"
    sheets = _sheets(content, wanted)
    starts = {name: Table(rows).take(SAMPLE) for name, rows in sheets.items()}
    name = _sheet_with_names({name: start for name, start in starts.items() if start})
    others = [quoted(other) for other in sheets if other != name and starts[other]]
    unread = f" (not read: {', '.join(others)}; --sheet picks another)" if others else ""
    report.notes.append(f"Sheet: {quoted(name)}{unread}.")
    return Table(chain(starts[name], sheets[name]))


def _sheets(content: bytes, wanted: str | None) -> dict[str, Iterator[Row]]:
    try:
        if content.startswith(SIGNATURES[0]):
            _check_size(zipfile.ZipFile(io.BytesIO(content)))
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if wanted is not None:
            names = [_named_sheet(book.sheet_names, wanted)]
        return {
            name: _rows(book.get_sheet_by_name(name, load_merged_cells=False)) for name in names
        }
    except (
        CalamineError,
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
    ) as error:
        raise NonesuchError(
            f"this is not a readable spreadsheet ({error}). If it is a zip archive, unpack it."
        ) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
        raise NonesuchError("the workbook is too large when unpacked. Save the sheet as CSV.")


def _named_sheet(names: list[str], wanted: str) -> str:
    for number, name in enumerate(names, 1):
        if wanted.casefold() == name.casefold() or (wanted == str(number) and wanted not in names):
            return name
    raise NonesuchError(f"there is no sheet {wanted!r}. Sheets: {', '.join(map(quoted, names))}.")


def _sheet_with_names(starts: dict[str, list[Row]]) -> str:
    """The one with a header, or else the one that is much longer than the others."""
    if not starts:
        raise NonesuchError("the workbook is empty.")
    headed = {
        name: rows
        for name, rows in starts.items()
        if any(is_heading(cell) for _, cells in rows[:_TOP_ROWS] for cell in cells)
        and len(rows) * 10 > max(map(len, starts.values()))
    }
    lengths = {name: len(rows) for name, rows in (headed or starts).items()}
    rivals = [name for name in lengths if lengths[name] * 3 > max(lengths.values())]
    if len(rivals) > 1:
        raise NonesuchError(
            f"several sheets could hold the names: {', '.join(map(quoted, rivals))}. "
            "Pick one with --sheet."
        )
    return rivals[0]


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    if sheet.height == 0:
        return
    for number, values in enumerate(sheet.iter_rows(), 1):
        if any(values) and not is_blank(cells := [_text(value) for value in values]):
            yield number, cells


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
