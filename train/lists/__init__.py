"""Reading a list: bytes → `read` → a table → `layout`, `columns` → `entries` → `gather`."""

from nonesuch.train.lists.options import ReadOptions
from nonesuch.train.lists.report import Report

__all__ = ["ReadOptions", "Report"]
