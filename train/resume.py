"""Keeping runs in files, so that the same command goes on where it was stopped."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import torch

from nonesuch.core.folders import replace_files, writing
from nonesuch.train.loop import Position, Run
from nonesuch.train.models import NameModel

State = dict[str, Any]
CODE = Path(__file__).parent
READING_CODE = ("lists", "sources")  # all that they do shows in the names


@cache
def code_digest() -> str:
    files = (p for p in CODE.rglob("*.py") if p.relative_to(CODE).parts[0] not in READING_CODE)
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()


class SavedRuns:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.is_teacher: dict[Path, bool] = {}  # for each file that this command has asked for

    def file_for(self, plan: object, parents: Iterable[NameModel], is_teacher: bool) -> Path:
        """Named after all that a run depends on: the code, the plan, the models it learns from."""
        digest = hashlib.sha256(repr((code_digest(), plan)).encode())
        for parent in parents:
            for weight in parent.state_dict().values():
                digest.update(weight.cpu().numpy().tobytes())
        file = self.folder / f"{digest.hexdigest()[:16]}.pt"
        self.is_teacher[file] = is_teacher
        return file

    def tidy(self, keep_teachers: bool) -> None:
        """Delete the files of our own runs. Others may be waiting to resume."""
        for file, is_teacher in self.is_teacher.items():
            if not (keep_teachers and is_teacher):
                file.unlink(missing_ok=True)
        with suppress(OSError):
            self.folder.rmdir()


def save(run: Run, file: Path) -> None:
    state = {
        "at": asdict(run.at),
        "model": run.model.state_dict(),
        "optimizers": [optimizer.state_dict() for optimizer in run.optimizers],
        "curve": run.curve.state(),
        "random": torch.get_rng_state(),
    }
    content = BytesIO()
    torch.save(state, content)
    with writing(file.parent):
        replace_files(file.parent, {file.name: content.getvalue()}, [file.name])


def load(file: Path) -> State | None:
    return torch.load(file, map_location="cpu") if file.exists() else None


def restore(run: Run, state: State) -> None:
    run.at = Position(**state["at"])
    run.model.load_state_dict(state["model"])
    for optimizer, saved in zip(run.optimizers, state["optimizers"], strict=True):
        optimizer.load_state_dict(saved)
    run.curve.restore(state["curve"])
    torch.set_rng_state(state["random"])
