"""One list, from its bytes to a NameList."""

from itertools import chain

from nonesuch.core.errors import NonesuchError
from nonesuch.core.namelist import NameList
from nonesuch.train.lists import destatis
from nonesuch.train.lists.entries import table_entries
from nonesuch.train.lists.files import open_table
from nonesuch.train.lists.gather import gather
from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.report import Report
from nonesuch.train.lists.table import SAMPLE


def read_content(content: bytes, options: ReadOptions, report: Report) -> NameList:
    table = open_table(content, options, report)
    del content  # so that it is freed as soon as the table has been read
    start = table.take(SAMPLE)
    if not start:
        raise NonesuchError("the list is empty.")
    if columns := destatis.register_columns(start):
        return destatis.read_register(chain(start, table.rows), columns, options, report)
    return gather(table_entries(start, table, options, report), options, report)
