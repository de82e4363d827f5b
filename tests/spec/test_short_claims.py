import pytest

from harness.model.observation import Returned
from harness.model.values import Tensor
from harness.oracles.verdict import mismatch
from harness.spec.load import check_specs, load_specs

pytestmark = pytest.mark.quick

SPEC = """\
format: 2
op: scale
calls: {numpy: "numpy.multiply(x, y)", torch: "torch.mul(x, y)"}
args: {x: {float32: [2, 3]}, y: {float32: [4, 5]}}
claims:
  multiplies:
    says: The product.
    cite: {numpy: summary}
    formula: x * y
    inputs: {x: floats, y: floats}
    cases: {plain: {expect: {equals: {any: [8, 15]}}}}
"""
SHARED = """\
format: 2
shared:
  refuses-a-list:
    says: x must be a tensor.
    cite: {torch: args.input, mindspore: raises.TypeError}
    expect: {raises: TypeError}
    cases:
      list: {with: {x: [1.0, 2.0]}}
"""


def test_a_dtype_list_is_a_claim_with_the_formulas_values(load):
    claim = load(SPEC + "  dtypes: {takes: [int8, float64], cite: {torch: args.input}}").claims[1]
    assert claim.says == "x and y may be int8 or float64."
    small, wide = claim.scenarios
    assert small.id == "scale/dtypes/listed[int8]"
    assert (wide.inputs["x"].dtype, wide.inputs["y"].dtype) == ("float64", "float64")
    right, wrong = (Returned(Tensor.of("int8", [2], [8, last])) for last in (15, 14))
    assert mismatch(small.expect, right, small.inputs) is None
    assert mismatch(small.expect, wrong, small.inputs)


def test_a_dtype_list_can_name_its_argument(load):
    claim = load(SPEC + "  dtypes: {takes: {y: [int8]}, cite: {torch: args.other}}").claims[1]
    assert {name: one.dtype for name, one in claim.scenarios[0].inputs.items()} == {
        "x": "float32",
        "y": "int8",
    }


def test_a_dtype_list_needs_a_formula_or_a_result(problems):
    bare = SPEC.replace("    formula: x * y\n    inputs: {x: floats, y: floats}\n", "")
    (problem,) = problems(bare + "  dtypes: {takes: [int8], cite: {torch: args.input}}")
    assert "has a formula" in problem.message


def test_a_shared_claim_takes_the_specs_calls_and_drops_absent_frameworks(write, tmp_path):
    write(SHARED, "shared.yaml")
    write(SPEC + "shares: [refuses-a-list]\n")
    (spec,) = load_specs([tmp_path])
    assert spec.claims[1].id == "scale/refuses-a-list"
    assert list(spec.claims[1].citations) == ["torch"]
    write(SHARED.replace("[1.0, 2.0]", "[3.0]"), "shared.yaml")
    assert load_specs([tmp_path])[0].digest != spec.digest


def test_a_spec_replaces_single_keys_of_a_shared_claim(write, load):
    write(SHARED, "shared.yaml")
    claim = load(SPEC + "  refuses-a-list: {cite: {numpy: args.x1}}\nshares: [refuses-a-list]")
    assert list(claim.claims[1].citations) == ["numpy"]
    assert claim.claims[1].says == "x must be a tensor."


def test_a_mistake_in_a_shared_claim_is_placed_in_its_file(write):
    shared = write(SHARED.replace("raises: TypeError}", "raise: TypeError}"), "shared.yaml")
    _, problems = check_specs([write(SPEC + "shares: [refuses-a-list]\n")])
    assert (problems[0].file, problems[0].line) == (str(shared), 6)
    assert "for op.yaml" in problems[0].message


def test_a_wrong_shared_name_gets_a_suggestion(write, problems):
    write(SHARED, "shared.yaml")
    (problem,) = problems(SPEC + "shares: [refuses-a-lst]\n")
    assert "did you mean `refuses-a-list`" in problem.message
