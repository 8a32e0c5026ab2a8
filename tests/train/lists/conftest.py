import io

import openpyxl
import pytest

from nonesuch.train.lists import ReadOptions
from nonesuch.train.sources.any_list import read_list


class Read:
    def __init__(self, names, report):
        self.list, self.report = names, report
        self.names = names.names
        self.labels = [names.regions[i].name if i >= 0 else None for i in names.region_ids]
        self.counts = names.counts.tolist()
        self.places = [tuple(p) if p[0] == p[0] else None for p in names.places.tolist()]
        self.rows = list(zip(self.names, self.labels, self.counts, self.places, strict=True))


@pytest.fixture
def read(tmp_path):
    """Read text or bytes as a list. The file has no extension, so only its content can tell."""

    def read(content, **options):
        path = tmp_path / "list"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Read(*read_list(path, ReadOptions(**options)))

    return read


@pytest.fixture
def workbook():
    def workbook(**sheets):
        book, content = openpyxl.Workbook(), io.BytesIO()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(content)
        return content.getvalue()

    return workbook
