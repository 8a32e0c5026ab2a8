import pytest

from nonesuch.train.sources.any_list import read_list
from tests.support.made_up import write_list


@pytest.fixture(scope="session")
def names(tmp_path_factory):
    return read_list(write_list(tmp_path_factory.mktemp("list") / "list.csv"))[0]
