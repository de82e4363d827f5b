"""mypy knows the fields of values and observations."""

from mypy import api

from tests.conftest import ROOT

SOURCE = """\
from harness.model.observation import Observation, Returned
from harness.model.values import Tensor, Value


def fields(value: Value, observed: Observation) -> None:
    if isinstance(value, Tensor) and isinstance(observed, Returned):
        print(value.shape, observed.changed)
        print(value.shaep)
        print(observed.chnaged)
    print(value.dtype)
"""


def test_a_misspelt_field_or_one_of_another_class_is_rejected(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    report, _, _ = api.run([f"--cache-dir={tmp_path}", "--config-file=", "-c", SOURCE])
    assert {line.split(":")[1] for line in report.splitlines() if ": error:" in line} == {
        "8",
        "9",
        "10",
    }
    assert '"Tensor" has no attribute "shaep"' in report
    assert '"Returned" has no attribute "chnaged"' in report
