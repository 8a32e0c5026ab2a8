"""The offensive-word rules, as `blocked.json` holds them."""

from pydantic import BaseModel


class Words(BaseModel):
    """Folded text, in which a space is the edge of a word."""

    blocked: list[str]
    innocent: list[str]  # a blocked word is let through where it lies inside one of these


class Rules(Words):
    """`blocked`, `innocent` and `names` hold in every region."""

    names: list[str] = []  # blocked only as the whole name
    languages: dict[str, Words] = {}
    regions: dict[str, list[str]] = {}  # each region's keys in `languages`
    hashes: list[int] = []  # of a user's own words, which are not for the public to read
    lengths: list[int] = []  # of those words, in UTF-8 bytes
