"""The offensive-word rules, as `blocked.json` holds them."""

from pydantic import BaseModel


class Rules(BaseModel):
    """Folded text, in which a space is the edge of a word."""

    blocked: list[str]
    innocent: list[str]  # a blocked word is let through where it lies inside one of these
    names: list[str] = []  # blocked only as the whole name
