"""Reading a list of names.

bytes → `files` → a table of text → `layout`, `columns` → `entries` → `gather` → a NameList
"""

from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.report import Report

__all__ = ["ReadOptions", "Report"]
