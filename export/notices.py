"""LICENSE-NOTICES.txt: the credit and the terms that a pack's sources ask for."""

from pathlib import Path

from nonesuch.core.manifest import Manifest
from nonesuch.export.rendering import render

NOTICES = "LICENSE-NOTICES.txt"
FIRST_LINE = "Written by nonesuch from manifest.json."


def notices(manifest: Manifest) -> str:
    terms = [manifest.licence or "", *(source.licence for source in manifest.sources)]
    licences = sorted({licence for each in terms for licence in each.split(" AND ")})
    return f"{FIRST_LINE}\n\n" + render("notices.txt.jinja", pack=manifest, licences=licences)


def write_notices(folder: Path, manifest: Manifest) -> None:
    """Unless the folder has notices that somebody else wrote."""
    path = folder / NOTICES
    if not path.exists() or path.read_bytes().startswith(FIRST_LINE.encode()):
        path.write_bytes(notices(manifest).encode())
