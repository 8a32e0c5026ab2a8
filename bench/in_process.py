"""Training as the command does it, without grading or writing a pack."""

import tempfile
from pathlib import Path

from rich.progress import Progress

from nonesuch.cli.starting import world_for
from nonesuch.train.data.dataset import Dataset
from nonesuch.train.models import NameModel
from nonesuch.train.options import TrainOptions
from nonesuch.train.resume import SavedRuns
from nonesuch.train.runner import Runner
from nonesuch.train.train import train_model


def train_here(data: Dataset, options: TrainOptions) -> NameModel:
    with tempfile.TemporaryDirectory() as work:
        runner = Runner("model", data, options, SavedRuns(Path(work)), Progress(disable=True))
        return train_model(runner, world_for(data, options, say=print)).model
