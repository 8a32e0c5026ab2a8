"""Rewrite naughty-words.json from npm's `naughty-words`, so that building a pack needs no Node.

npm pack naughty-words
python -m nonesuch.export.checks.update_naughty_words naughty-words-1.2.0.tgz
"""

import json
import re
import sys
import tarfile
from pathlib import Path

from nonesuch.export.checks.word_files import NAUGHTY_FILE, NAUGHTY_WORDS


def update(tarball: Path) -> None:
    with tarfile.open(tarball) as archive:
        files = {
            Path(member.name).stem: json.load(stream)
            for member in archive
            if member.name.endswith(".json") and (stream := archive.extractfile(member))
        }
    words: dict[str, set[str]] = {}
    for name, entries in sorted(files.items()):
        if language := re.fullmatch(r"([a-z]{2,3})(-.+)?", name):
            words.setdefault(language[1], set()).update(entry.lower() for entry in entries)
    content = {
        "source": f"{NAUGHTY_WORDS.name}: {NAUGHTY_WORDS.url}",
        "version": files["package"]["version"],
        "licence": NAUGHTY_WORDS.licence,
        "words": {language: sorted(entries) for language, entries in words.items()},
    }
    NAUGHTY_FILE.write_text(json.dumps(content, ensure_ascii=False, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    update(Path(sys.argv[1]))
