"""`nonesuch names`, and the examples of it in docs/your-list.md."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from nonesuch.cli.app import app

PAGE = (Path(__file__).parents[3] / "docs" / "your-list.md").read_text("utf-8")


def run(*arguments, text=None):
    result = CliRunner().invoke(app, ["names", *arguments], input=text, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result


def test_options_reach_the_reader():
    result = run("-", "--language", "tr", "--name-column", "2", text="1,irem\n2,ışık\n")
    assert result.stdout == "name\nİrem\nIşık\n"


def test_every_line_number_can_be_had():
    assert "line 6 'Aach', and 2 more" in run("-", text="Aach\n" * 8).stderr
    assert "line 6 'Aach', 7, 8" in run("-", "--every-line", text="Aach\n" * 8).stderr


def test_a_region_cannot_become_a_formula():
    assert run("-", text="name,region\nAach,=1+1\n").stdout == "name\tregion\nAach\t'=1+1\n"


def test_output_is_utf8_in_any_locale_and_errors_have_no_traceback():
    command = [sys.executable, "-c", "from nonesuch.cli.app import main; main()", "names", "-"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run(command, input="ÅSA".encode(), capture_output=True, env=ascii_only)
    assert done.stdout.decode() == "name\nÅsa\n"
    failed = subprocess.run(command, input=b"", capture_output=True)
    assert (failed.returncode, failed.stderr) == (1, b"nonesuch: -: the list is empty.\n")


@pytest.mark.parametrize(
    "example", re.findall(r"```console\n\$ (nonesuch names .*?)```", PAGE, re.S)
)
def test_documented_examples(example, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in re.findall(r"`(\w+\.csv)`:\n\n```csv\n(.*?)```", PAGE, re.S):
        Path(name).write_text(content, "utf-8")
    command, expected = example.split("\n", 1)
    result = run(*shlex.split(command)[2:])
    assert (result.stderr + result.stdout).startswith(expected.removesuffix("…\n"))
