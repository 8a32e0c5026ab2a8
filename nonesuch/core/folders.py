"""Replacing a folder so that a crash or a full disk never leaves half of one."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock


def beside(folder: Path, purpose: str) -> Path:
    """A hidden sibling: on the same file system, so that renaming it is atomic."""
    folder = folder.resolve()
    return folder.with_name(f".{folder.name}.nonesuch-{purpose}")


def recover(folder: Path) -> None:
    """Put the folder back if a run was killed between the two renames of `replacing`."""
    if not folder.exists() and beside(folder, "old").is_dir():
        beside(folder, "old").rename(folder.resolve())


@contextmanager
def replacing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder that takes the place of `folder` if the block ends well.

    The caller checks first that what `folder` holds is its to replace.
    """
    folder = folder.resolve()
    new, old, lock = (beside(folder, purpose) for purpose in ("new", "old", "lock"))
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock):
        recover(folder)
        for leftover in (new, old):
            shutil.rmtree(leftover, ignore_errors=True)
        new.mkdir()
        try:
            yield new
            if folder.exists():
                folder.rename(old)
            new.rename(folder)
        finally:
            recover(folder)
            for leftover in (new, old):
                shutil.rmtree(leftover, ignore_errors=True)
            lock.unlink(missing_ok=True)
