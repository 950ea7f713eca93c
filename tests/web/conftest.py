import pytest
from browsing import Site


@pytest.fixture
def site(tmp_path):
    made = Site(tmp_path / "output")
    yield made
    made.desk.jobs.close()


@pytest.fixture
def party(zhprint):
    """The name of a save that a command made."""
    return zhprint("party", "--size", 2, "--seed", "gallows", "--format", "json").file(".json").name
