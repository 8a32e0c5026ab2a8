import pytest
from made_up import write_list

from nonesuch.train.lists import read_list


@pytest.fixture(scope="session")
def names(tmp_path_factory):
    return read_list(write_list(tmp_path_factory.mktemp("list") / "list.csv"))[0]
