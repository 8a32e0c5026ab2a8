"""The one error that is the user's to fix."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class NonesuchError(Exception):
    """Bad input. The command line prints the message, which names the cause, with no traceback."""


def option_error(error: "ValidationError") -> NonesuchError:
    problem = error.errors()[0]
    return NonesuchError(f"{problem['loc'][0]}: {problem['msg'].lower()}, not {problem['input']}.")
