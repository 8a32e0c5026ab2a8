"""A pack's model card, in the form that Hugging Face reads."""

import re

from nonesuch.core.manifest import Manifest
from nonesuch.core.results import Results
from nonesuch.export.rendering import render

# The identifiers that the Hub accepts, among those that a list of names is likely to have.
HUB_LICENCES = {"cc-by-4.0", "cc-by-sa-4.0", "cc0-1.0", "mit", "apache-2.0", "odbl", "gfdl"}


def model_card(manifest: Manifest, results: Results) -> str:
    licence = re.sub(r"^gfdl.*", "gfdl", (manifest.licence or "unknown").lower())
    return render(
        "card.md.jinja",
        pack=manifest,
        results=results,
        hub_licence=licence if licence in {*HUB_LICENCES, "unknown"} else "other",
    )
