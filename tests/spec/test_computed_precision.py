import pytest

from harness.model.observation import Returned
from harness.model.values import Tensor
from harness.oracles.verdict import mismatch
from harness.spec.load import load_specs

pytestmark = pytest.mark.quick

SPEC = """
format: 2
op: add
summary: Add two tensors.
calls: {numpy: "numpy.add(x, y)"}
args: {x: {float16: [5]}, y: {float32: [1.3]}}
claims:
  adds:
    says: The result is the sum.
    cite: {numpy: summary}
    formula: x + y
    inputs: {x: floats, y: floats}
    cases:
      whole: {with: {y: {float16: [1]}}, expect: {equals: {any: [6]}}}
  widens:
    says: The wider dtype is used.
    cite: {numpy: summary}
    computed: true
    cases:
      mixed:
"""


@pytest.mark.parametrize(("total", "is_right"), [(6.3, True), (6.30078125, False)])
def test_computed_values_are_not_rounded_to_the_narrower_input(tmp_path, total, is_right):
    (tmp_path / "add.yaml").write_text(SPEC)
    (spec,) = load_specs([tmp_path])
    (case,) = next(claim for claim in spec.claims if claim.id == "add/widens").scenarios
    observed = Returned(Tensor.of("float32", [1], [total]))
    assert (mismatch(case.expect, observed, case.inputs) is None) is is_right
