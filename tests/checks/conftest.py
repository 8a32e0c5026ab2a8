import zlib

import pytest

from nonesuch.core.manifest import FileEntry, Manifest
from nonesuch.core.pack import Pack
from nonesuch.export.checks import build_checks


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
