"""German hamlets that are too small for any list of towns, but have a bus stop."""

from pathlib import Path

from nonesuch.core.namelist import Source

WORDS_FILE = Path(__file__).with_name("german-stops.txt")
AVOID_LICENCE = "CC-BY-4.0 AND ODbL-1.0"
AVOID_SOURCES = [
    Source(
        name="Station data by DB InfraGO and OpenStreetMap contributors",
        url="https://www.npmjs.com/package/db-hafas-stations",
        licence=AVOID_LICENCE,
        used_for="avoid.bloom only: words from the names of stops",
    )
]


def german_words_to_avoid() -> list[str]:
    """The words in the names of Germany's stops that sound most like a town, folded."""
    return [line for line in WORDS_FILE.read_text("utf-8").splitlines() if line[0] != "#"]
