"""The commands in the README and the manual run as written, but train only briefly."""

import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from tests.support.made_up import made_up_rows, write_list

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


def write_register(path):
    book = openpyxl.Workbook()
    book.active.append(["Satzart", "Textkennzeichen", "Regionalschlüssel", "", "Gemeindename"])
    book.active.append(["", "", "Land", "RB", ""])
    for name, *_ in made_up_rows(40):
        book.active.append(["60", "64", "09", "0", f"{name}, M"])
    book.save(path)


@pytest.mark.parametrize("page", ["README.md", "docs/your-list.md", "docs/training.md"])
def test_every_nonesuch_command_runs(page, nonesuch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header, *rows = write_list(tmp_path / "my-list.csv").read_text("utf-8").splitlines()
    noted = [f"{header},history", *(f"{row},It was first named in 1200." for row in rows)]
    (tmp_path / "my-list.csv").write_text("\n".join(noted), "utf-8")
    write_register(tmp_path / "AuszugGV4QAktuell.xlsx")
    for recipe in blocks(page, "toml"):
        (tmp_path / "my-recipe").mkdir()
        brief = recipe.replace("seconds = 60", "epochs = 0.1\nteachers = 0")
        (tmp_path / "my-recipe/recipe.toml").write_text(brief, "utf-8")

    lines = re.split(r"\n|&&", "".join(blocks(page, "sh")))
    commands = [shlex.split(line, comments=True) for line in lines]
    ours = [words[1:] for words in commands if words[:1] == ["nonesuch"]]
    assert len(ours) >= 2
    for words in ours:
        brief = ["--epochs", "0.1", "--teachers", "0"] if words[0] == "train" else []
        assert nonesuch(*words, *brief) is None, words
    has_site = any(words[0] == "site" for words in ours)
    assert (tmp_path / "site_dist/quiz.html").exists() == has_site
