"""Spreadsheets: xlsx, xls and ods."""

import io
import zipfile
import zlib
from collections.abc import Iterator

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from nonesuch.core.errors import NonesuchError
from nonesuch.train.lists.layout import Layout
from nonesuch.train.lists.options import MAX_BYTES
from nonesuch.train.lists.report import Report, quoted
from nonesuch.train.lists.table import Row, Table

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DAMAGE = CalamineError, zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError


def workbook_table(content: bytes, wanted: str | None, report: Report) -> Table:
    """The only sheet with a list, or one that is too long for a glossary and dwarfs the others."""
    report.unit = "row"
    sheets = {name: table for name, table in _sheets(content, wanted).items() if table.start}
    sizes = {name: len(Layout(None, table.start).most_words()) for name, table in sheets.items()}
    most = max(sizes.values(), default=0)
    rivals = [
        name for name in sizes if sizes[name] >= (most / 6 if most > 100 else min(most / 2, 3))
    ]
    if len(rivals) != 1:
        problem = f"the sheets {', '.join(map(quoted, rivals))} could all hold the names"
        raise NonesuchError(f"{problem}. Pick one with --sheet." if rivals else "it is empty.")
    report.choice("Sheet", quoted(rivals[0]), map(quoted, sheets))
    return sheets[rivals[0]]


def _sheets(content: bytes, wanted: str | None) -> dict[str, Table]:
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist() if content[:2] == b"PK" else []
        if sum(part.file_size for part in parts) > MAX_BYTES:
            raise NonesuchError("the workbook is too large when unpacked. Save it as CSV.")
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        if wanted is not None:
            names = [name for name in book.sheet_names if name.casefold() == wanted.casefold()]
            names = names or [
                name for n, name in enumerate(book.sheet_names, 1) if str(n) == wanted
            ]
        if not names:
            raise NonesuchError(f"there is no sheet {wanted!r}. Sheets: {book.sheet_names}.")
        return {n: Table(_rows(book.get_sheet_by_name(n, load_merged_cells=False))) for n in names}
    except _DAMAGE as error:
        problem = f"this is not a readable spreadsheet ({error})"
        raise NonesuchError(f"{problem}. If it is a zip archive, unpack it.") from error


def _rows(sheet: CalamineSheet) -> Iterator[Row]:
    margin = [""] * (sheet.start or (0, 0))[1]  # the library leaves out empty columns on the left
    for number, values in enumerate(sheet.iter_rows() if sheet.height else (), 1):
        cells = [str(v).removesuffix(".0") if type(v) is float else str(v) for v in values]
        if any(map(str.strip, cells)):
            yield number, margin + cells
