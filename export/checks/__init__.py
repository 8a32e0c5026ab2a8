"""Is a name real, or offensive? The twin of js/checks/checks.js; docs/checks.md has the formats."""

from nonesuch.core.folding import fold
from nonesuch.export.checks.files import Checks, build_checks

__all__ = ["Checks", "build_checks", "fold"]
