import json
import subprocess
import sys
import time

import pytest
import torch
import typer

from nonesuch.cli import pipeline
from nonesuch.core.pack import open_pack
from nonesuch.export.writer import Draft, write_pack
from nonesuch.train import loop
from nonesuch.train.evaluate import grader, proofread
from nonesuch.train.lessons.kinds import RealNames
from tests.support.made_up import made_up_rows, write_list
from tests.support.node import Checks

BRIEF = ("--epochs", 0.5, "--teachers", 0, "--start", "scratch")


@pytest.fixture(autouse=True)
def hardly_graded(monkeypatch):
    for constant in ("SAMPLES", "PER_REGION", "MOST_RIVALS", "EXAMPLES"):
        monkeypatch.setattr(grader, constant, 6)
    monkeypatch.setattr(proofread, "RAW_NAMES", 6)
    monkeypatch.setattr(loop, "CHECKPOINTS", (0, 0.5, 1))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_an_ordinary_list_gives_a_whole_pack(trained):
    pack = open_pack(trained)
    assert (pack.manifest.name, pack.manifest.title) == ("meine-dorfer", {"en": "Meine Dörfer"})
    assert [region.name for region in pack.manifest.regions] == ["North", "South"]
    unlisted = {"manifest.json", "README.md", ".gitattributes"}
    assert contents(trained).keys() == {*pack.manifest.files, *unlisted}
    assert [path.name for path in trained.parent.iterdir()] == [trained.name]
    figures = pack.read_json("results.json")["models"]["gru"]
    assert figures["agreement"]["mean"] > 0.9
    credit = [source for source in pack.manifest.sources if "world pack" in source.used_for]
    assert any("GeoNames" in source.name for source in credit)
    assert {source.licence for source in credit} == {"CC-BY-4.0"}
    assert f"{figures['loss']:.3f}" in (trained / "README.md").read_text("utf-8")


def test_a_second_model_is_added_and_all_else_stays(nonesuch, names_file, pack, tmp_path):
    (pack / "notes").mkdir()
    (pack / "notes" / "manifest.json").write_text("mine")
    (tmp_path / "more.txt").write_text("Atlantis\nLemuria\n")
    before, train = contents(pack), ("train", names_file, "--out", pack, *BRIEF)
    assert nonesuch(*train, "--model", "rnn", "--known", tmp_path / "more.txt") is None
    assert nonesuch(*train, "--model", "transformer") is None
    after = open_pack(pack)
    assert list(after.manifest.models) == ["gru", "rnn", "transformer"]
    assert list(after.read_json("results.json")["models"]) == ["gru", "rnn", "transformer"]
    assert (after.manifest.default_model, after.manifest.title["en"]) == ("gru", "Meine Dörfer")
    assert after.read("gru.f32.safetensors") == before["gru.f32.safetensors"]
    assert Checks(after).is_known("atlantis")
    assert any("world pack" in source.used_for for source in after.manifest.sources)
    assert (pack / "notes" / "manifest.json").read_text() == "mine"


def test_a_changed_list_asks_before_models_are_lost(nonesuch, pack, tmp_path, monkeypatch):
    train = "train", write_list(tmp_path / "other.csv", count=20, seed=1), "--out", pack, *BRIEF
    before, questions = contents(pack), []
    assert "--replace" in nonesuch(*train)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(typer, "confirm", lambda text, **_: questions.append(text))
    assert "--replace" in nonesuch(*train)
    assert "holds gru" in questions[0]
    assert contents(pack) == before
    monkeypatch.setattr(typer, "confirm", lambda *_, **__: True)
    assert nonesuch(*train, "--model", "rnn") is None
    assert list(open_pack(pack).manifest.models) == ["rnn"]
    assert sum(map(len, open_pack(pack).splits.values())) == 20


def test_a_list_with_new_notes_is_the_same_list(nonesuch, names_file, pack):
    train = "train", names_file, "--out", pack, "--model", "rnn", *BRIEF
    assert nonesuch(*train, "--note-column", "region", "--region-column", "region") is None
    assert list(open_pack(pack).manifest.models) == ["gru", "rnn"]
    assert b"\ttrain\tNorth\n" in open_pack(pack).read("names.tsv")


def test_a_changed_list_keeps_the_settings_and_words(nonesuch, tmp_path):
    def train(seed, *options):
        names = write_list(tmp_path / "list.csv", count=30, seed=seed)
        assert nonesuch("train", names, "--out", tmp_path / "pack", *BRIEF, *options) is None
        return open_pack(tmp_path / "pack")

    def words(word):
        (tmp_path / word).write_text(word)
        return tmp_path / word

    settings = "--title", "Mine", "--kind", "people", "--licence", "MIT", "--language", "fr"
    first = train(1, *settings, "--block", words("Acme"), "--known", words("Atlantis"))
    dropped = first.splits["train"].names[0]
    second = train(2, "--replace", "--block", words("Globex"))
    manifest, checks = second.manifest, Checks(second)
    kept = manifest.title["en"], manifest.kind, manifest.licence, manifest.language
    assert kept == ("Mine", "people", "MIT", "fr")
    assert list(map(checks.is_blocked, ["Acmeby", "Globexby", "Holmby"])) == [True, True, False]
    assert list(map(checks.is_known, ["Atlantis", dropped])) == [True, False]


def test_the_blocked_words_of_a_pack_from_release_0_1_are_kept(nonesuch, names_file, pack):
    def as_released(old):
        draft = Draft.of(old)
        rules = {"blocked": ["acme", "arsch"], "innocent": ["marsch"], "names": []}
        draft.files["blocked.json"] = json.dumps(rules).encode()
        return draft

    write_pack(pack, as_released)
    assert nonesuch("train", names_file, "--out", pack, "--model", "rnn", *BRIEF) is None
    checks = Checks(open_pack(pack))
    assert [checks.is_blocked("Acmeby"), checks.is_blocked("Marsch")] == [True, False]


def test_a_model_that_loses_to_counting_is_not_made_the_default(nonesuch, names_file, pack, capsys):
    train = "train", names_file, "--out", pack, *BRIEF
    before = open_pack(pack).read("gru.f32.safetensors")
    assert nonesuch(*train, "--model", "rnn", "--default") is None
    assert "So gru stays the default" in capsys.readouterr().out
    assert "keeps its default" in nonesuch(*train)
    after = open_pack(pack)
    assert (after.manifest.default_model, after.read("gru.f32.safetensors")) == ("gru", before)
    assert nonesuch(*train, "--replace") is None
    assert "only because a pack needs one" in capsys.readouterr().out


def test_a_model_that_beats_counting_is(nonesuch, names_file, pack):
    options = "--weights", 4000, "--epochs", 12, "--teachers", 0, "--name", "new", "--default"
    assert nonesuch("train", names_file, "--out", pack, *options) is None
    assert open_pack(pack).manifest.default_model == "new"


def test_a_budget_that_gives_garbage_writes_nothing(nonesuch, names_file, tmp_path, monkeypatch):
    learn = loop.Run.learn
    monkeypatch.setattr(loop.Run, "learn", lambda *step: (learn(*step), time.sleep(0.2)))
    options = "--out", tmp_path / "pack", "--seconds", 1, "--start", "scratch"
    assert "more --seconds" in nonesuch("train", names_file, *options)
    assert not list(tmp_path.iterdir())


def test_grading_gets_what_is_left_of_the_budget(nonesuch, names_file, tmp_path, monkeypatch):
    grade, deadlines, started = pipeline.grade, [], time.monotonic()
    train, began = pipeline.train_model, []
    monkeypatch.setattr(
        pipeline, "train_model", lambda *a: began.append(time.monotonic()) or train(*a)
    )
    monkeypatch.setattr(pipeline, "grade", lambda *a: deadlines.append(a[-1]) or grade(*a))
    options = "--weights", 4000, "--epochs", 8, "--teachers", 0, "--seconds", 500
    assert nonesuch("train", names_file, "--out", tmp_path / "pack", *options) is None
    assert len(deadlines) == 1 and started <= deadlines[0] - 499 <= began[0]


def test_val_leaves_out_what_world_saw(nonesuch, names_file, tmp_path, capsys):
    seen = open_pack("world").splits["train"].names[5000::20000]
    held = sorted({name for name, *_ in made_up_rows(40, seed=5) if len(name) > 8})
    (tmp_path / "val.txt").write_text("\n".join(seen + held), "utf-8")
    options = "--out", tmp_path / "pack", "--val", tmp_path / "val.txt", "--teachers", 0
    assert nonesuch("train", names_file, *options, "--epochs", 0.5) is None
    assert f"Left out {len(seen)} of --val" in capsys.readouterr().err
    pack = open_pack(tmp_path / "pack")
    assert pack.splits["validation"].names == held
    assert set(seen).isdisjoint(pack.splits["train"].names)
    assert Checks(pack).is_known(seen[0])


@pytest.mark.parametrize("file", ["thesis.txt", "manifest.json"])
def test_a_folder_of_other_files_is_left_alone(nonesuch, names_file, tmp_path, file):
    (tmp_path / file).write_text("{}")
    assert "not a pack" in nonesuch("train", names_file, "--out", tmp_path, *BRIEF)
    assert contents(tmp_path) == {file: b"{}"}


@pytest.mark.parametrize("spoiled", ["the loss", "the last update"])
def test_a_run_that_turns_nan_fails_and_leaves_the_pack(
    nonesuch, names_file, pack, monkeypatch, spoiled
):
    before, learn, losses = contents(pack), loop.Run.learn, RealNames.losses

    def spoiling(run, batch):
        learn(run, batch)
        if run.progress == 1:
            torch.nn.init.constant_(run.model.output.bias, torch.nan)

    if spoiled == "the loss":
        monkeypatch.setattr(RealNames, "losses", lambda *arguments: losses(*arguments) * torch.nan)
    else:
        monkeypatch.setattr(loop.Run, "learn", spoiling)
    assert "no longer a number" in nonesuch("train", names_file, "--out", pack, *BRIEF)
    assert contents(pack) == before


def test_val_is_what_a_model_is_graded_on(nonesuch, names_file, tmp_path):
    listed = {name for name, *_ in made_up_rows()}
    held = [name for name in sorted(listed) if name.isascii()][::10]
    (tmp_path / "val.txt").write_text("\n".join(f"{name[:2]}-{name[2:]}" for name in held))
    out, val = tmp_path / "pack", tmp_path / "val.txt"
    assert nonesuch("train", names_file, "--out", out, "--val", val, *BRIEF) is None
    pack = open_pack(out)
    trained = set(pack.splits["train"].names)
    assert trained.isdisjoint(held)
    assert len(trained) > 0.9 * (len(listed) - len(held))
    assert pack.read_json("results.json")["held_out_names"] == len(held)


@pytest.mark.parametrize(
    ("option", "message"),
    [
        (("--seconds", "0"), "seconds"),
        (("--seconds", "nan"), "seconds"),
        (("--start", "world", "--size", "nano", "--teachers", "0"), "--start world"),
        (("--name", "../up"), "model's name"),
        (("--device", "abacus"), "abacus"),
        (("--weights", "500", "--width", "64"), "too few"),
    ],
)
def test_a_bad_option_is_named(nonesuch, names_file, tmp_path, option, message):
    assert message in nonesuch("train", names_file, "--out", tmp_path / "pack", *option)
    assert not list(tmp_path.iterdir())


def test_a_recipe_sets_the_cleaning_and_the_models(nonesuch, tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()
    listed = write_list(folder / "list.csv").read_bytes()
    (folder / "recipe.toml").write_text(
        'list = "list.csv"\n[reading]\nletters = "a-z"\n'
        '[models.tiny]\nmodel = "rnn"\nepochs = 0.5\nteachers = 0\n'
    )
    (folder / "README.md").write_text("mine")
    assert "README.md has a name that the pack needs" in nonesuch("recipe", folder)
    (folder / "README.md").rename(folder / "about.md")
    assert nonesuch("recipe", folder) is None
    assert (folder / "list.csv").read_bytes() == listed
    assert (folder / "about.md").read_text() == "mine"
    pack = open_pack(folder)
    assert pack.manifest.default_model == "tiny"
    assert "ö" not in "".join(pack.splits["train"].names)


def test_a_recipe_trains_only_what_is_asked(nonesuch, names_file, tmp_path):
    folder = tmp_path / "pack"
    folder.mkdir()

    def run(*options, seed, title="Old"):
        model = f"weights = 2000\nepochs = 0.5\nteachers = 0\nseed = {seed}\n"
        (folder / "recipe.toml").write_text(
            f"list = '{names_file}'\ntitle.en = '{title}'\n[models.a]\n{model}[models.b]\n{model}"
        )
        return nonesuch("recipe", folder, *options)

    def weights():
        return [open_pack(folder).read(f"{name}.f32.safetensors") for name in "ab"]

    assert "no models of this list" in run("--no-training", seed=0)
    assert "no model c" in run("--only", "c", seed=0)
    assert run(seed=0) is None
    a, b = weights()
    assert run("--no-training", seed=1, title="New") is None
    assert (weights(), open_pack(folder).manifest.title) == ([a, b], {"en": "New"})
    assert run("--only", "b", seed=1) is None
    assert weights()[0] == a
    assert weights()[1] != b


def test_help_never_imports_torch():
    code = "import sys, nonesuch.cli.app; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
