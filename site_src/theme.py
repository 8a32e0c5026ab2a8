"""How a site looks: the sign that suits a pack, and the owner's colour."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator

from nonesuch.core.manifest import Manifest
from nonesuch.site_src.kinds import PLACE, Choice

# Each is a class in styles/signs.css.
Sign = Literal[
    "yellow", "white", "red-rim", "green", "blue", "blue-ink", "brown", "timber", "badge"
]

# Roughly what stands at the edge of a town where the language is spoken. White is the commonest.
TOWN_SIGNS: dict[Sign, str] = {
    "yellow": "de hr sl sr is hi",
    "red-rim": "fr es ca",
    "green": "pl en-US fa id yo",
    "blue": "nl sv fi no nb tr el ro zh ar",
    "blue-ink": "ja",
}
LANDMARK_SIGNS: dict[str, Sign] = {"river": "blue", "mountain": "brown"}


def _hex_colour(text: str) -> str:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError(f'must be written like "#1a6b4a", not "{text}"')
    return text if len(text) == 7 else "#" + "".join(2 * digit for digit in text[1:])


Colour = Annotated[str, AfterValidator(_hex_colour)]


def sign_for(manifest: Manifest, choice: Choice | None = None) -> Sign:
    """`choice` is the kind of name, if the pack has kinds."""
    if choice and choice.names_people:
        return "badge"
    if choice and choice.name in LANDMARK_SIGNS:
        return LANDMARK_SIGNS[choice.name]
    if manifest.kind == "places":
        return _town_sign(manifest.language or "")
    if choice and choice.name == PLACE:
        # A culture that has no language is an invented one.
        return _town_sign(manifest.language) if manifest.language else "timber"
    return "badge" if manifest.kind == "people" else "blue"


def _town_sign(language: str) -> Sign:
    tags = {language, language.split("-")[0]}
    return next((sign for sign in TOWN_SIGNS if tags & {*TOWN_SIGNS[sign].split()}), "white")


def ink_on(colour: str) -> str:
    """Black or white, whichever has more contrast by WCAG 2. One always reaches 4.5 to 1."""
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "#fff"


def colour_rule(colour: str) -> str:
    """For the end of site.css: the pages' policy forbids inline styles."""
    return f"\n:root {{\n  --own: {colour};\n  --on-own: {ink_on(colour)};\n}}\n"
