"""The one error that is the user's to fix."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class NonesuchError(Exception):
    """Bad input. The message is for people, and `code` for programs; docs/library.md lists them."""

    option: str | None = None  # the option at fault
    other: str | None = None  # the option that it clashes with
    letter: str | None = None  # the letter that the model does not know
    index: int | None = None  # the place of a faulty name in a list
    nearest: Sequence[str] = ()  # the regions that may have been meant
    names: Sequence[str] = ()  # those found before a request was exhausted

    def __init__(self, message: str, code: str = "input", **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.__dict__.update(details)


def first_problem(error: "ValidationError") -> str:
    """What is wrong in a file, after the path of its key if it has one."""
    problem = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, problem["loc"])), problem["msg"]]))


def option_error(error: "ValidationError") -> NonesuchError:
    problem = error.errors()[0]
    return NonesuchError(f"{problem['loc'][0]}: {problem['msg'].lower()}, not {problem['input']}.")
