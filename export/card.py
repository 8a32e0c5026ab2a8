"""A pack's model card, in the form that Hugging Face reads."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from nonesuch.core.manifest import Manifest
from nonesuch.core.results import Results

# The identifiers that the Hub accepts, among those that a list of names is likely to have.
HUB_LICENCES = {"cc-by-4.0", "cc-by-sa-4.0", "cc0-1.0", "mit", "apache-2.0", "odbl", "gfdl"}


def model_card(manifest: Manifest, results: Results) -> str:
    environment = Environment(
        loader=PackageLoader("nonesuch.export"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "text": lambda text: re.sub(r"([\\`*_<>\[\]|&#])", r"\\\1", " ".join(text.split())),
        "loss": lambda value: "–" if value is None else f"{value:.3f}",
        "share": lambda value: "–" if value is None else f"{value:.0%}",
    }
    licence = re.sub(r"^gfdl.*", "gfdl", (manifest.licence or "unknown").lower())
    return environment.get_template("card.md.jinja").render(
        pack=manifest,
        results=results,
        hub_licence=licence if licence in {*HUB_LICENCES, "unknown"} else "other",
    )
