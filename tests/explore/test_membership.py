"""Which inputs a formula speaks of."""

import math

import pytest

from harness.explore.membership import sample_of
from harness.notation.parse import parse_value
from harness.spec.load import load_specs

pytestmark = pytest.mark.quick

SPEC = """
format: 2
op: scaled
calls: {numpy: "numpy.scaled(x, y, index, axis, mode=mode, fixed=fixed, other=other)"}
args: {x: {float32: [[1, 2]]}, y: {float32: [1, 1]}, index: {int64: [0]}, axis: 0, fixed: 3}
claims:
  scales:
    says: It scales.
    cite: {numpy: summary}
    formula: x * y
    inputs:
      x: floats[..., m, n]
      y: rint(floats(0, 1)[n])
      axis: any_axis(x)
      index: positions(x.shape[axis])[j]
      mode: [a, b]
    defaults: {mode: a}
    cases:
      ones: {expect: {equals: {any: [[1, 2]]}}}
      other: {with: {other: 1}, expect: {shape: [1, 2]}}
"""


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    file = tmp_path_factory.mktemp("specs") / "scaled.yaml"
    file.write_text(SPEC)
    return load_specs([file])[0]


def holds(spec, changes):
    inputs = {**spec.args, **{name: parse_value(value) for name, value in changes.items()}}
    return sample_of(spec.claims[0].formula, inputs) is not None


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"mode": "b"},
        {"x": {"float32": [[[math.nan, -math.inf]]]}, "axis": -3},
        {"axis": 1, "index": {"int64": [1, 1, 0]}},
        {"x": {"float64": [[1, 2]]}, "y": {"float64": [0, 1]}},
    ],
)
def test_an_input_inside_the_domains_binds(spec, changes):
    assert holds(spec, changes)


@pytest.mark.parametrize(
    "changes",
    [
        {"y": {"float32": [1, 2]}},
        {"y": {"float32": [1, 0.5]}},
        {"y": {"float32": [1, 1, 1]}},
        {"y": {"float64": [1, 1]}},
        {"x": {"float32": [[1, 1e-40]]}},
        {"y": 1.0},
        {"x": {"float32": [1, 2]}},
        {"x": {"int32": [[1, 2]]}, "y": {"int32": [1, 1]}},
        {"axis": 2},
        {"axis": False},
        {"axis": None},
        {"index": {"int64": [1]}},
        {"index": {"int64": [-1]}},
        {"mode": "c"},
        {"fixed": 4},
        {"other": 1},
    ],
    ids=str,
)
def test_any_other_does_not(spec, changes):
    assert not holds(spec, changes)
