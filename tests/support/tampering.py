"""Packs that are not as we would write them."""

import json
import zlib


def tamper(pack, contents=(), **changes):
    """Change a pack as its author could, checksums and all."""
    manifest = json.loads((pack / "manifest.json").read_text("utf-8")) | changes
    for name, content in dict(contents).items():
        (pack / name).write_bytes(content)
        manifest["files"][name] = {"bytes": len(content), "crc32": zlib.crc32(content)}
    (pack / "manifest.json").write_text(json.dumps(manifest))
