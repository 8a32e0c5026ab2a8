"""Spreadsheets: xlsx, xls and ods."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.headers import is_heading
from nonesuch.train.lists.options import MAX_BYTES
from nonesuch.train.lists.report import Report, quoted
from nonesuch.train.lists.table import Row, Table

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DAMAGE = CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError


def workbook_table(content: bytes, wanted: str | None, report: Report) -> Table:
    """The sheet that is much longer than the others. A header counts for a lot."""
    report.unit = "row"
    sheets = {name: table for name, table in _sheets(content, wanted).items() if table.start}
    tops = {name: [c for _, cells in t.start[:30] for c in cells] for name, t in sheets.items()}
    sizes = {n: len(sheets[n].start) * (10 if any(map(is_heading, tops[n])) else 1) for n in sheets}
    rivals = [name for name in sizes if sizes[name] * 6 > max(sizes.values())]
    if len(rivals) != 1:
        problem = f"the sheets {', '.join(map(quoted, rivals))} could all hold the names"
        raise NonesuchError(f"{problem}. Pick one with --sheet." if rivals else "it is empty.")
    report.choice("Sheet", quoted(rivals[0]), map(quoted, sheets))
    return sheets[rivals[0]]


def _sheets(content: bytes, wanted: str | None) -> dict[str, Table]:
    try:
        if content.startswith(SIGNATURES[0]):
            members = zipfile.ZipFile(io.BytesIO(content)).infolist()
            if sum(member.file_size for member in members) > MAX_BYTES:
                raise NonesuchError("the workbook is too large when unpacked. Save it as CSV.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = names if wanted is None else [_named_sheet(book.sheet_names, wanted)]
        return {n: Table(_rows(book.get_sheet_by_name(n, load_merged_cells=False))) for n in names}
    except _DAMAGE as error:
        problem = f"this is not a readable spreadsheet ({error})"
        raise NonesuchError(f"{problem}. If it is a zip archive, unpack it.") from error


def _named_sheet(names: list[str], wanted: str) -> str:
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    if found := (by_number | {name.casefold(): name for name in names}).get(wanted.casefold()):
        return found
    raise NonesuchError(f"there is no sheet {wanted!r}. Sheets: {', '.join(map(quoted, names))}.")


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    margin = [""] * (sheet.start or (0, 0))[1]  # the library leaves out empty columns on the left
    for number, values in enumerate(sheet.iter_rows() if sheet.height else (), 1):
        cells = [str(v).removesuffix(".0") if type(v) is float else str(v) for v in values]
        if any(map(str.strip, cells)):
            yield number, margin + cells
