import pytest
from rich.progress import Progress

from nonesuch.train.options import TrainOptions
from nonesuch.train.resume import SavedRuns
from nonesuch.train.runner import Runner
from nonesuch.train.sources.any_list import read_list
from nonesuch.train.train import prepare
from tests.support.made_up import write_list


@pytest.fixture(scope="session")
def names(tmp_path_factory):
    return read_list(write_list(tmp_path_factory.mktemp("list") / "list.csv"))[0]


@pytest.fixture(scope="session")
def data(names):
    return prepare(names)


@pytest.fixture
def runner(data, tmp_path):
    """Makes the runner of a tiny model. All of a test's runners share a folder, unless told."""

    def make(folder="work", **options):
        options = TrainOptions(**{"weights": 3000, "epochs": 1, "teachers": 0} | options)
        return Runner("model", data, options, SavedRuns(tmp_path / folder), Progress(disable=True))

    return make
