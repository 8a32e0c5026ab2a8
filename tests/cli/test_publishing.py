"""What `site` says and refuses, and output on its way to a file."""

import os
import shutil
import subprocess
import sys

import pytest

from nonesuch import load
from nonesuch.core.pack import SHIPPED
from tests.support.tampering import tamper


@pytest.fixture
def turkish(tmp_path):
    return shutil.copytree(SHIPPED / "turkish", tmp_path / "pack")


@pytest.mark.parametrize(
    ("cells", "details"),
    [
        ("\t\t\t1\ttrain\t", ""),
        ("1\t54\t9\t7\ttrain\tan old one", " (with regions, coordinates, counts, notes)"),
    ],
)
def test_site_says_what_it_makes_public(nonesuch, turkish, tmp_path, capsys, cells, details):
    rows = "".join(f"{name}\t{cells}\n" for name in ("Ada", "Bora"))
    header = "name\tregion\tlatitude\tlongitude\tcount\tsplit\tnote\n"
    tamper(turkish, {"names.tsv": (header + rows).encode()})
    assert nonesuch("site", turkish, "--out", tmp_path / "site") is None
    said, _ = capsys.readouterr().out.splitlines()
    assert "makes public" in said and said.endswith(f"all 2 real names of turkish{details}.")


@pytest.mark.parametrize(
    "changes",
    [
        {"lengths": [9, 2]},
        {"bounds": [100, 0, 200, 0]},
        {"regions": []},
        {"contents": {"rnn.int8.safetensors": b"not the default model, and no model at all"}},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_site_refuses_what_the_library_refuses(nonesuch, turkish, tmp_path, changes):
    tamper(turkish, **changes)
    assert "would not load" in nonesuch("site", turkish, "--out", tmp_path / "site")
    assert not (tmp_path / "site").exists()


def test_redirected_output_is_utf_8_as_on_windows_too():
    main = [sys.executable, "-c", "from nonesuch.cli.app import main; main()"]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    arguments = ["sample", "turkish", "--seed", "1", "--contains", "ş"]
    output = subprocess.check_output([*main, *arguments], env=windows)
    assert output.decode().splitlines() == load("turkish").names(20, seed=1, contains="ş")
