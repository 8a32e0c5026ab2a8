"""Replacing a folder's files so that a crash or a full disk loses neither the old nor the new.

The folder itself stays: it may be a mount point, or a shell's working directory. The new files are
written to a hidden folder inside it, and then a plan that lists them. Up to there nothing has
changed. From there on, only renames are left, and whoever finds the plan can finish them.
"""

import json
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePosixPath

from nonesuch.core.errors import NonesuchError

STAGE = ".nonesuch-new"
PLAN = f"{STAGE}/plan.json"
LOCK = ".nonesuch-lock"
PLAIN_PATH = re.compile(r"(\w[\w.-]*/)*\.?\w[\w.-]*")  # so neither up, nor into .git


def beside(folder: Path, purpose: str) -> Path:
    """A hidden sibling; or a child, if only the folder may be written to, as on a mounted disk."""
    folder = folder.resolve()
    is_confined = folder.is_dir() and not os.access(folder.parent, os.W_OK)
    return (folder if is_confined else folder.parent) / f".{folder.name}.nonesuch-{purpose}"


def visible_names(folder: Path) -> set[str]:
    """What a folder holds, bar what git, a file manager or a new disk has put there."""
    return {path.name for path in folder.iterdir() if path.name[0] != "."} - {"lost+found"}


def recover(folder: Path) -> None:
    """Finish what a killed run has left half done."""
    with suppress(OSError, ValueError):  # mostly, there is no such folder
        if not folder.exists():  # release 0.1.0 moved a folder aside while it swapped two
            beside(folder, "old").rename(folder.resolve())
            shutil.rmtree(beside(folder, "new"))
    if (folder / PLAN).is_file():
        try:
            with _locked(folder):
                _settle(folder)
        except OSError as error:
            message = f"{folder} is half updated, and that could not be finished: {error}"
            raise NonesuchError(message, "damaged") from error


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    """Keep other runs waiting. A folder that was made for the block, and is still empty, goes."""
    if folder.exists() and not folder.is_dir():
        raise NonesuchError(f"{folder} is a file. Give --out a folder.")
    recover(folder)
    is_new = not folder.exists()
    folder.resolve().mkdir(parents=True, exist_ok=True)
    try:
        with _locked(folder):
            _settle(folder)
            yield
    finally:
        if is_new:
            with suppress(OSError):
                folder.rmdir()


def replace_files(folder: Path, files: Mapping[str, bytes], earlier: Iterable[str]) -> None:
    """Within `writing`: put `files` in place in their order, then remove the rest of `earlier`.

    `earlier` names what the last run wrote. Any other file is somebody else's, and stays.
    """
    ours = {name for name in earlier if _is_inside(folder, name)}
    changed = [name for name in files if _must_write(folder, name, files[name], ours)]
    plan = {"write": changed, "remove": sorted(ours - files.keys())}
    stage = folder / STAGE
    try:
        stage.mkdir()
        _write(stage / ".gitignore", b"*\n", folder)
        for number, name in enumerate(changed):
            _write(stage / str(number), files[name], folder / name)
        _write(stage / "draft", json.dumps(plan).encode(), folder)
        (stage / "draft").replace(folder / PLAN)
    finally:
        _settle(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    from filelock import FileLock

    def remove_lock() -> bool:
        with suppress(PermissionError):
            (folder / LOCK).unlink(missing_ok=True)
            return True
        return False

    with ExitStack() as afterwards, FileLock(folder / LOCK):
        try:
            yield
        finally:
            # Unix must remove it while it is held, or it might be the next run's by then.
            # Windows removes no open file, so there it is both necessary and safe to wait.
            if not remove_lock():
                afterwards.callback(remove_lock)


def _is_inside(folder: Path, name: str) -> bool:
    """A plan or a list of files may have come with a stranger's folder."""
    above = PurePosixPath(name).parents[:-1]
    return bool(PLAIN_PATH.fullmatch(name)) and not any((folder / p).is_symlink() for p in above)


def _must_write(folder: Path, name: str, content: bytes, ours: set[str]) -> bool:
    path = folder / name
    if path.is_file() and path.read_bytes() == content:
        return False
    files_above = [part for part in PurePosixPath(name).parents if (folder / part).is_file()]
    is_taken = path.is_dir() or (path.exists() and name not in ours)
    if is_taken or files_above or not _is_inside(folder, name):
        raise NonesuchError(f"{path} cannot be written: something else is in its way. Move that.")
    return True


def _write(staged: Path, content: bytes, target: Path) -> None:
    try:
        staged.write_bytes(content)
    except OSError as error:  # a full disk names no path by itself
        raise OSError(error.errno, error.strerror, str(target)) from error
    if target.is_file():
        with suppress(OSError):  # not every file system has modes
            shutil.copymode(target, staged)


def _settle(folder: Path) -> None:
    """Carry out the plan, from wherever it was left. Without one, drop what was staged."""
    if (folder / PLAN).is_file():
        write, remove = _read_plan(folder)
        for number, name in enumerate(write):
            if (staged := folder / STAGE / str(number)).exists():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                staged.replace(folder / name)
        for name in remove:
            if not (folder / name).is_dir():
                (folder / name).unlink(missing_ok=True)
            for parent in PurePosixPath(name).parents[:-1]:
                with suppress(OSError):
                    (folder / parent).rmdir()
        (folder / PLAN).unlink()
    shutil.rmtree(folder / STAGE, ignore_errors=True)


def _read_plan(folder: Path) -> tuple[list[str], list[str]]:
    with suppress(ValueError, KeyError, TypeError):
        plan = json.loads((folder / PLAN).read_bytes())
        names = plan["write"] + plan["remove"]
        if all(_is_inside(folder, name) for name in names) and not (folder / STAGE).is_symlink():
            return plan["write"], plan["remove"]
    raise NonesuchError(f"{folder / STAGE} was not written by nonesuch. Delete it.")
