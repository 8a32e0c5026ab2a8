"""`nonesuch train` with no options on 100,000 names, which is to end within 10 minutes and 2 GB.

The names are the world pack's own. That is fair, since so long a list starts from scratch, and
it is the costliest kind: with regions, coordinates and many letters.
"""

import tempfile
from pathlib import Path

from bench.commands import world_places
from bench.defaults import HEADINGS, figures
from bench.running import print_markdown

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        names = world_places(Path(folder, "places.tsv"), 100_000)
        row = figures(names, [], Path(folder, "pack"))
    print_markdown(HEADINGS, [["100,000 places of the world", *row]])
