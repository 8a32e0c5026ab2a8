"""Is a name real, or offensive? The twin of js/checks.js; docs/checks.md has the formats."""

from nonesuch.checks.files import Checks, build_checks
from nonesuch.checks.folding import fold

__all__ = ["Checks", "build_checks", "fold"]
