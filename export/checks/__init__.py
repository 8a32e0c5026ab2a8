"""The lists that js/checks/ turns names down by. docs/checks.md has the formats."""

from nonesuch.export.checks.files import build_checks

__all__ = ["build_checks"]
