import pytest

from tests.baseline.gate import WRONG, Gate


@pytest.fixture
def gate(tmp_path):
    return Gate.at(tmp_path)


@pytest.fixture(scope="session")
def reviewed_once(tmp_path_factory):
    gate = Gate.at(tmp_path_factory.mktemp("reviewed"))
    gate.spec("a", ["a_good", "a_bad"], ["a_probe"])
    gate.spec("b", ["b_good", "b_bad"])
    gate.run(a_bad=WRONG, b_bad=WRONG)
    gate.accept("-k", "a_bad", "--reason", "Reason A.")
    gate.accept("--reason", "Reason B.")
    return gate


@pytest.fixture
def reviewed(reviewed_once, tmp_path):
    """Ops a and b have run, and are accepted. Each has one finding with a reason."""
    return reviewed_once.copy_to(tmp_path)
