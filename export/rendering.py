"""Filling in the text files of templates/."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

FILTERS = {
    "text": lambda text: re.sub(r"([\\`*_<>\[\]|&#])", r"\\\1", " ".join(text.split())),  # Markdown
    "loss": lambda value: "–" if value is None else f"{value:.3f}",
    "share": lambda value: "–" if value is None else f"{value:.0%}",
}


def render(template: str, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("nonesuch.export"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= FILTERS
    return environment.get_template(template).render(values)
