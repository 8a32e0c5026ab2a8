import json
import subprocess
import zlib
from pathlib import Path

import pytest

from nonesuch.core.manifest import FileEntry, Manifest
from nonesuch.core.pack import Pack
from nonesuch.export.checks import build_checks

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def node():
    """Run a module from the project's root. It reads `given`, and returns through `answer()`."""

    def run(code, given=None):
        prelude = """
            import { readFileSync } from "node:fs";
            const given = JSON.parse(readFileSync(0, "utf8"));
            const answer = (value) => console.log(JSON.stringify(value));
        """
        done = subprocess.run(
            ["node", "--input-type=module", "--eval", prelude + code],
            input=json.dumps(given),
            capture_output=True,
            encoding="utf-8",
            cwd=ROOT,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture
def pack_of(tmp_path_factory):
    """A pack that holds the given files and nothing else."""

    def write(files):
        folder = tmp_path_factory.mktemp("pack")
        for name, content in files.items():
            (folder / name).write_bytes(content)
        entries = {
            name: FileEntry(bytes=len(content), crc32=zlib.crc32(content))
            for name, content in files.items()
        }
        return Pack(folder, Manifest.model_construct(files=entries))

    return write


@pytest.fixture
def checks_pack(pack_of):
    """A pack with the checks that `build_checks` makes of the arguments."""
    return lambda *arguments, **options: pack_of(build_checks(*arguments, **options)[0])
