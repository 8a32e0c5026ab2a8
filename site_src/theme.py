"""How a site looks: the sign that suits a pack, and the owner's colour."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator

from nonesuch.core.manifest import Manifest

# Each is a class in styles/signs.css.
Sign = Literal["yellow", "white", "red-rim", "green", "blue", "badge"]

# Roughly what stands at the edge of a town where the language is spoken. White is the commonest.
TOWN_SIGNS: dict[Sign, str] = {
    "yellow": "de hr sl sr",
    "red-rim": "fr es ca",
    "green": "pl",
    "blue": "nl sv fi no nb tr el ro",
}


def _hex_colour(text: str) -> str:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError(f'must be written like "#1a6b4a", not "{text}"')
    return text if len(text) == 7 else "#" + "".join(2 * digit for digit in text[1:])


Colour = Annotated[str, AfterValidator(_hex_colour)]


def sign_for(manifest: Manifest) -> Sign:
    if manifest.kind != "places":
        return "badge" if manifest.kind == "people" else "blue"
    language = (manifest.language or "").split("-")[0]
    return next((sign for sign in TOWN_SIGNS if language in TOWN_SIGNS[sign].split()), "white")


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
