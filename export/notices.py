"""LICENSE-NOTICES.txt: the credit and the terms that a pack's sources ask for."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from nonesuch.core.manifest import Manifest

NOTICES = "LICENSE-NOTICES.txt"
FIRST_LINE = "Written by nonesuch from manifest.json."


def notices(manifest: Manifest) -> str:
    environment = Environment(
        loader=PackageLoader("nonesuch.export"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    terms = [manifest.licence or "", *(source.licence for source in manifest.sources)]
    licences = sorted({licence for each in terms for licence in each.split(" AND ")})
    template = environment.get_template("notices.txt.jinja")
    return f"{FIRST_LINE}\n\n{template.render(pack=manifest, licences=licences)}"


def write_notices(folder: Path, manifest: Manifest) -> None:
    """Unless the folder has notices that somebody else wrote."""
    path = folder / NOTICES
    if not path.exists() or path.read_bytes().startswith(FIRST_LINE.encode()):
        path.write_bytes(notices(manifest).encode())
