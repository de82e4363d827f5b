import textwrap

import pytest

from harness.spec.load import check_specs, load_specs


@pytest.fixture
def write(tmp_path):
    def write(text, name="op.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else textwrap.dedent(text).encode())
        return path

    return write


@pytest.fixture
def load(write):
    return lambda text: load_specs([write(text)])[0]


@pytest.fixture
def problems(write):
    return lambda text: check_specs([write(text)])[1]
