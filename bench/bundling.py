"""What a game's bundler makes of some JavaScript, and what a visitor downloads of it."""

import gzip
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[1]
ESBUILD = ROOT / "node_modules/.bin/esbuild"


def bundle(entry: str) -> bytes:
    """`entry` is the text of a module in the repository's root."""
    flags = ["--bundle", "--minify", "--format=esm", "--charset=utf8", "--log-level=error"]
    return subprocess.check_output([ESBUILD, *flags], input=entry.encode(), cwd=ROOT)


def gzipped(content: bytes) -> int:
    return len(gzip.compress(content))
