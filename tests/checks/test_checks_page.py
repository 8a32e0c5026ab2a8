"""What docs/checks.md shows is run."""

import re
import shlex
from pathlib import Path

from typer.testing import CliRunner

from nonesuch.cli.app import app
from nonesuch.core.pack import open_pack
from tests.support.node import Checks, node

PAGE = (Path(__file__).parents[2] / "docs/checks.md").read_text("utf-8")


def example(language):
    [code] = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    return code


def test_the_command_adds_a_users_lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    stems, endings = ["Mont", "Beau", "Ver", "Cler", "Roche"], ["ville", "court", "lieu", "ac", "y"]
    Path("towns.txt").write_text("\n".join(stem + ending for stem in stems for ending in endings))
    Path("hamlets.txt").write_text("Montfort\nLe Petit-Bois\n")
    Path("brands.txt").write_text("Acme\n")
    brief = "--epochs", "0.1", "--teachers", "0"
    result = CliRunner().invoke(app, [*shlex.split(example("sh"))[1:], *brief])
    assert result.exit_code == 0, result.output
    checks = Checks(open_pack("my-pack"))
    assert all(map(checks.is_known, ["Beaulieu", "le petit bois"]))
    assert all(map(checks.is_blocked, ["Montacmey", "Merdeville"]))
    assert not checks.is_blocked("Montfort")


def test_the_script_gives_what_it_says():
    code = example("js").replace("towns.names", "const names = towns.names")
    names, is_known = node(
        code.replace("towns.isKnown", "const known = towns.isKnown") + "answer([names, known]);"
    )
    assert len(names) == 20
    assert not re.search("dorf|berg", " ".join(names).lower())
    assert is_known


def test_the_table_of_places_is_true_of_the_real_rules_and_of_the_sample_file(checks_pack, pack_of):
    rows = re.findall(r"^\| [^|`]+ \| `\w+` \| `([^`]+)` \| `([^`]+)`", PAGE, re.MULTILINE)
    assert len(rows) == 5
    for pack in [checks_pack([], "de"), pack_of({"blocked.json": example("json").encode()})]:
        blocks = Checks(pack).is_blocked
        assert [(blocks(bad), blocks(good)) for bad, good in rows] == [(True, False)] * 5


def test_the_sample_files_region_adds_its_language(pack_of):
    blocks = Checks(pack_of({"blocked.json": example("json").encode()})).is_blocked
    assert (blocks("Chujowo", ["Poland"]), blocks("Chujowo")) == (True, False)
