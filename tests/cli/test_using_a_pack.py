import io
import json
import re

import pytest

from nonesuch import NameOptions, load
from nonesuch.cli.name_options import FLAGS, SWITCHES
from nonesuch.core.folding import fold
from nonesuch.core.pack import open_pack
from tests.support.made_up import ENDINGS, write_list
from tests.support.node import Checks


def test_samples_are_distinct_new_regional_and_repeatable(nonesuch, trained, capsys):
    runs = []
    for _ in range(2):
        assert nonesuch("sample", trained, "-n", 50, "--region", "north", "--seed", 1) is None
        runs.append(capsys.readouterr().out.splitlines())
    names = runs[0]
    assert runs[1] == names
    assert len(set(map(fold, names))) == 50
    assert not any(map(Checks(open_pack(trained)).is_known, names))
    assert sum(name.endswith(tuple(ENDINGS["North"])) for name in names) > 35


@pytest.mark.parametrize(
    ("pack_name", "typed", "shown"),
    [
        ("germany", "bad ", "Bad "),
        ("germany", "Ö", "Ö"),
        ("germany", "OBER", "Ober"),
        ("turkish", "ir", "İr"),
        ("turkish", "ış", "Iş"),
    ],
)
def test_a_prefix_is_kept_and_sensibly_cased(nonesuch, capsys, pack_name, typed, shown):
    assert nonesuch("sample", pack_name, "-n", 3, "--prefix", typed, "--seed", 0) is None
    assert [name[: len(shown)] for name in capsys.readouterr().out.splitlines()] == [shown] * 3


def printed(nonesuch, capsys, *options):
    assert nonesuch("sample", "germany", "-n", 30, "--seed", 0, *options) is None
    names = capsys.readouterr().out.splitlines()
    assert len(names) == 30
    return names


def test_an_obscenity_is_never_completed(nonesuch, capsys):
    names = printed(nonesuch, capsys, "--prefix", "Ars")
    assert not any(name.startswith("Arsch") for name in names)


def test_a_blocked_word_is_kept_out(nonesuch, capsys):
    assert any("dorf" in name for name in printed(nonesuch, capsys))
    assert not any("dorf" in name for name in printed(nonesuch, capsys, "--block", "dorf"))


def test_sample_takes_every_constraint_and_gives_the_librarys_names(nonesuch, capsys, tmp_path):
    towns = load("germany")
    options = {"region": {"Bayern": 7, "SN": 3}, "at": (49.5, 11), "ends_with": "dorf", "seed": 0}
    options |= {"contains": "e", "min_length": 9, "max_length": 14, "min_distance": 2}
    taken = towns.names(3, **options)
    (tmp_path / "taken.txt").write_text("\n".join(taken), "utf-16")
    flags = "--region Bayern=7 --region SN=3 --at 49.5,11 --ends-with dorf --contains e"
    flags += " --min-length 9 --max-length 14 --min-distance 2 --exclude"
    names = printed(nonesuch, capsys, *flags.split(), tmp_path / "taken.txt")
    assert names == towns.names(30, **options, exclude=taken)
    assert {*FLAGS, *SWITCHES, "random", "accept"} == NameOptions.__annotations__.keys()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--prefix", "Ж"), 'has "Ж"'),
        (("--region", "Nort"), "Nearest: North"),
        (("--temperature", 0), "temperature"),
        (("--model", "lstm"), "one of gru"),
        (("--temperature", 0.01, "-n", 100), "Found only"),
    ],
)
def test_a_request_that_cannot_be_met_says_why(nonesuch, trained, options, message):
    assert message in nonesuch("sample", trained, "--seed", 1, *options)


def test_play_switches_settings_and_shows_models_side_by_side(nonesuch, monkeypatch, capsys):
    typed = "Ober\n/region Atlantis\n/region BY\n/temperature 0,8\n/ends-with ing\n/model all\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert nonesuch("play", "germany", "--seed", 1) is None
    shown = capsys.readouterr().out
    assert 'no region "Atlantis"' in shown
    assert len(re.findall(r"Ober\S*ing\b", shown.partition("gru-fast ")[2])) >= 12
    assert shown.endswith("all, BY, 0.8> ")
    assert ["gru", "gru-fast", "transformer"] in [line.split() for line in shown.splitlines()]


def test_a_pack_on_a_static_host_grades_as_it_did_at_home(nonesuch, trained, serve, capsys):
    assert nonesuch("eval", serve(trained), "--json") is None
    figures = json.loads(capsys.readouterr().out)
    stored = open_pack(trained).read_json("results.json")["models"]["gru"]
    for key in ("loss", "loss_with_region", "loss_with_place"):
        assert figures[key] == pytest.approx(stored[key], abs=1e-5)
    samples = figures["samples"]
    assert samples["copies"] + samples["held_out"] + samples["new"] == pytest.approx(1)


def test_eval_leaves_out_what_it_cannot_fairly_grade(nonesuch, trained, tmp_path, capsys):
    names = write_list(tmp_path / "more.csv", count=700)
    names.write_text(names.read_text("utf-8") + "Москва,North,55,37\n", "utf-8")
    assert nonesuch("eval", trained, names) is None
    shown = capsys.readouterr()
    assert "that were trained on" in shown.err
    assert "Left out 1 that have letters that the pack lacks" in shown.err
    assert all(word in shown.out for word in ("Kneser-Ney", "int8", "büttel", "classifier"))


def test_eval_knows_a_respelled_training_name(nonesuch, trained, tmp_path, capsys):
    splits = open_pack(trained).splits
    respelled = [name.replace("ö", "o") for name in splits["train"].names if "ö" in name[:4]][:25]
    (tmp_path / "more.txt").write_text("\n".join(respelled + splits["test"].names), "utf-8")
    assert nonesuch("eval", trained, tmp_path / "more.txt") is None
    assert f"Left out {len(set(respelled))} that were trained on" in capsys.readouterr().err


def test_a_model_card_shows_names_that_the_library_gives(trained):
    examples = open_pack(trained).read_json("results.json")["models"]["gru"]["examples"]
    generator = load(trained)
    assert examples[0] == generator.name(seed=0)
    assert not any(map(generator.is_known, examples))


def test_a_damaged_file_is_named(nonesuch, pack):
    weights = pack / "gru.int8.safetensors"
    weights.write_bytes(weights.read_bytes()[:-1] + b"?")
    assert "gru.int8.safetensors is corrupt" in nonesuch("sample", pack)


def test_inspect_prints_the_header_and_tensors(nonesuch, trained, capsys):
    assert nonesuch("inspect", trained / "gru.int8.safetensors") is None
    shown = capsys.readouterr().out
    assert 'architecture: "gru"' in shown
    assert f"{open_pack(trained).manifest.models['gru'].weights:,} weights" in shown
    assert "hidden.weight.scale" in shown
