"""Writing a pack in place: killed, on a full disk, by two runs at once, and as on Windows."""

import errno
import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from nonesuch import NonesuchError, load
from nonesuch.core.folders import PLAN, STAGE, beside, replace_files, writing
from nonesuch.core.pack import GIT_ATTRIBUTES, SHIPPED, open_pack
from nonesuch.export.writer import Draft, write_pack
from tests.support.tampering import tamper


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def revise(old):
    """Changes a file, adds one and drops one."""
    draft = Draft.of(old)
    draft.files |= {"changed.txt": b"new\n", "added.txt": b"new\n"}
    del draft.files["dropped.txt"]
    return draft


@pytest.fixture
def pack(tmp_path):
    folder = shutil.copytree(SHIPPED / "turkish", tmp_path / "pack")
    tamper(folder, {"changed.txt": b"old\n", "dropped.txt": b"old\n"})
    return folder


def test_a_kill_at_any_point_leaves_the_old_pack_or_the_new(pack, tmp_path, monkeypatch):
    old, moments = contents(pack), []

    def photographed(change):
        def photograph_and_change(*arguments, **options):
            moments.append(shutil.copytree(pack, tmp_path / str(len(moments))))
            return change(*arguments, **options)

        return photograph_and_change

    with monkeypatch.context() as patch:
        for change in ("write_bytes", "replace", "unlink"):
            patch.setattr(Path, change, photographed(getattr(Path, change)))
        write_pack(pack, revise)
    new, outcomes = contents(pack), []
    assert new.keys() ^ old.keys() == {"added.txt", "dropped.txt"}

    for moment in moments:
        open_pack(moment)
        left = {name: file for name, file in contents(moment).items() if ".nonesuch" not in name}
        outcomes.append([old, new].index(left))
        with writing(moment):
            pass
        assert contents(moment) == left
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}


def test_the_library_finishes_an_update_too(pack):
    (pack / STAGE).mkdir()
    (pack / "manifest.json").rename(pack / STAGE / "0")
    (pack / PLAN).write_text(json.dumps({"write": ["manifest.json"], "remove": []}))
    assert load(pack).manifest["name"] == "turkish"


def test_a_pack_that_release_0_1_0_left_half_swapped_is_put_back(pack):
    before = contents(pack)
    pack.rename(beside(pack, "old"))
    beside(pack, "new").mkdir()
    open_pack(pack)
    assert contents(pack) == before
    assert list(pack.parent.iterdir()) == [pack]


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_failing_while_writing_leaves_the_pack_and_no_stray_file(pack, monkeypatch, failure):
    before, write = contents(pack), Path.write_bytes

    def write_half(path, content):
        write(path, content[:2])
        if content == b"new\n":
            raise failure

    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(type(failure)) as raised:
        write_pack(pack, revise)
    assert not isinstance(failure, OSError) or str(pack / "changed.txt") in str(raised.value)
    with pytest.raises(type(failure)), writing(pack.parent / "another"):
        replace_files(pack.parent / "another", {"index.html": b"new\n"}, [])
    assert contents(pack) == before
    assert list(pack.parent.iterdir()) == [pack]


def test_the_folder_and_its_modes_stay_and_nothing_beside_it_is_touched(pack):
    (pack / "changed.txt").chmod(0o600)
    before = pack.stat().st_ino, pack.parent.stat().st_mtime_ns
    write_pack(pack, revise)
    assert (pack.stat().st_ino, pack.parent.stat().st_mtime_ns) == before
    assert (pack / "changed.txt").stat().st_mode & 0o777 == 0o600


def test_saved_runs_go_inside_where_the_parent_is_read_only(pack, monkeypatch):
    assert beside(pack, "work").parent == pack.parent
    monkeypatch.setattr(os, "access", lambda path, _: path != pack.parent)
    assert beside(pack, "work").parent == pack


def test_a_new_disk_counts_as_empty(pack, tmp_path):
    (tmp_path / "disk" / "lost+found").mkdir(parents=True)
    write_pack(tmp_path / "disk", lambda _: Draft.of(open_pack(pack)))
    assert open_pack(tmp_path / "disk").read("changed.txt") == b"old\n"


def test_somebody_elses_file_is_not_overwritten(pack):
    (pack / "added.txt").write_text("mine")
    before = contents(pack)
    with pytest.raises(NonesuchError, match=r"added\.txt"):
        write_pack(pack, revise)
    assert contents(pack) == before


@pytest.mark.parametrize("name", ["../mine", "link/mine", ".git/mine", "{outside}/mine"])
def test_a_plan_or_a_list_reaches_no_file_outside_the_folder_or_in_git(pack, tmp_path, name):
    name = name.format(outside=tmp_path)
    (pack / "link").symlink_to(tmp_path)
    (pack / ".git").mkdir()
    (pack / name).write_text("mine")
    with writing(pack):
        replace_files(pack, {}, [name])
    (pack / STAGE).mkdir()
    (pack / PLAN).write_text(json.dumps({"write": [], "remove": [name]}))
    with pytest.raises(NonesuchError, match="Delete it"):
        open_pack(pack)
    assert (pack / name).read_text() == "mine"


def test_runs_take_turns(tmp_path):
    def count(_):
        with writing(tmp_path):
            replace_files(tmp_path, {"count": (tmp_path / "count").read_bytes() + b"|"}, ["count"])

    (tmp_path / "count").touch()
    with ThreadPoolExecutor(4) as runs:
        list(runs.map(count, range(12)))
    assert contents(tmp_path) == {"count": b"|" * 12}


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="it finds open files in /proc")
def test_as_on_windows_no_open_file_can_be_removed_or_replaced(pack, monkeypatch):
    def unless_open(change):
        def strictly(*paths, **options):
            held = set()
            for descriptor in Path("/proc/self/fd").iterdir():
                with suppress(FileNotFoundError):  # closed meanwhile, perhaps by another thread
                    held.add(descriptor.readlink())
            if held & {Path(path).resolve() for path in paths}:
                raise PermissionError(errno.EACCES, "The file is being used by another process")
            return change(*paths, **options)

        return strictly

    for change in ("unlink", "replace", "rename"):
        monkeypatch.setattr(os, change, unless_open(getattr(os, change)))
    with (pack / "changed.txt").open(), pytest.raises(PermissionError):
        write_pack(pack, revise)
    assert open_pack(pack).read("changed.txt") == b"new\n"
    assert not list(pack.glob(".nonesuch*"))


def test_a_pack_survives_a_clone_on_windows(pack, tmp_path):
    (pack / GIT_ATTRIBUTES).unlink()
    write_pack(pack, revise)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in ("init -q", "add -A", "commit -qm All", "clone -qc core.autocrlf=true . ../clone"):
        subprocess.run([*git, *step.split()], cwd=pack, check=True)
    clone = open_pack(tmp_path / "clone")
    assert b"\r\n" in (clone.folder / "README.md").read_bytes()
    assert all(clone.read(name) for name in clone.manifest.files)
