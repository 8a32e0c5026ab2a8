import shutil
import sys

import pytest

from nonesuch.cli.app import main
from nonesuch.train import schedule
from nonesuch.train.evaluate import grader
from tests.support.made_up import write_list


@pytest.fixture(scope="module", autouse=True)
def quick():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(grader, "SAMPLES", 40)
        patch.setattr(grader, "PER_REGION", 60)
        patch.setattr(schedule, "FEWEST_STEPS", 10)
        yield


def call(*arguments):
    """Run the command line in this process. Returns None, or the message of its error."""
    with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as ending:
        patch.setattr(sys, "argv", ["nonesuch", *map(str, arguments)])
        main()
    return ending.value.code or None


@pytest.fixture(scope="session")
def nonesuch():
    return call


@pytest.fixture(scope="session")
def names_file(tmp_path_factory):
    return write_list(tmp_path_factory.mktemp("list") / "list.csv")


@pytest.fixture(scope="session")
def trained(names_file, tmp_path_factory):
    out = tmp_path_factory.mktemp("pack") / "Meine Dörfer"
    assert call("train", names_file, "--out", out, "--epochs", 8, "--teachers", 0) is None
    return out


@pytest.fixture
def pack(trained, tmp_path):
    return shutil.copytree(trained, tmp_path / "pack")
