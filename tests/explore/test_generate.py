import pytest

from harness.inputs.mutation import CAUSES, kind_of, mutated
from harness.inputs.plan import plan_for
from harness.inputs.smaller import smaller
from harness.inputs.tensors import all_tensors, strided, transposed
from harness.model.dtypes import DTYPES
from harness.model.values import DType, Tensor, seen_through
from harness.notation.parse import parse_value
from harness.notation.write import value_text
from harness.yamlfile import read_yaml

pytestmark = pytest.mark.quick

X = Tensor.of("float32", [2, 3], [0.5, 1.0, 2.0, 3.0, 4.0, 5.0])
CALLS = [
    {"x": X, "index": Tensor.of("int64", [2], [0, 2]), "axis": 1, "value": -1},
    {"x": X, "y": X, "mode": "trunc", "keep": False, "eps": 0.5},
    {"parts": [X, X], "axes": (0, 1), "dim": None, "dtype": DType("int32")},
    {"x": Tensor.of("complex64", [], [1j]), "mask": Tensor.of("bool", [0], []), "shape": []},
    {"n": 3},
    {},
]


def generated(inputs, seed=0):
    plan = plan_for(inputs, "op", seed, 200)
    candidates = [*plan.systematic, *plan.random]
    return [
        (mutations, new)
        for mutations in candidates
        if (new := mutated(inputs, mutations)) is not None
    ]


def test_every_kind_of_mutation_is_made():
    kinds = {kind_of(mutations) for inputs in CALLS for mutations, _ in generated(inputs)}
    assert kinds == CAUSES.keys() - {"valid"}


def test_every_dtype_is_tried():
    assert {new["x"].dtype for _, new in generated({"x": X}) if all_tensors(new)} == set(DTYPES)


def test_indices_go_just_outside_their_own_axis_and_far_outside():
    indices = [new["index"] for mutations, new in generated(CALLS[0]) if len(mutations) == 1]
    last = {index.numbers()[-1] for index in all_tensors(dict(enumerate(indices))) if index.size}
    assert {3, -4, -1, 10**9} <= last


def test_the_least_integer_meets_minus_one():
    pairs = [
        (t[0].numbers()[:1], t[1].numbers()[:1])
        for _, new in generated(CALLS[1])
        if len(t := all_tensors(new)) == 2
    ]
    assert ([-(2**31)], [-1]) in pairs
    assert ([-(2**63)], [-1]) in pairs


def test_the_seed_picks_the_pairs():
    def cases(seed):
        return repr([new for _, new in generated(CALLS[0], seed)])

    assert cases(1) == cases(1) != cases(2)


@pytest.mark.parametrize("inputs", CALLS[:4])
def test_a_spec_can_hold_whatever_is_generated(inputs, tmp_path):
    texts = sorted({value_text(value) for _, new in generated(inputs) for value in new.values()})
    file = tmp_path / "values.yaml"
    file.write_text("".join(f"- {text}\n" for text in texts))
    assert [value_text(parse_value(raw)) for raw in read_yaml(file).data] == texts


@pytest.mark.parametrize("build", [strided, transposed])
def test_a_view_shows_the_tensor_that_it_replaces(build):
    cube = Tensor.of("int32", [2, 3, 4], range(24))
    assert build(cube).base.numbers() != cube.numbers()
    assert seen_through(build(cube)) == cube


@pytest.mark.parametrize("inputs", CALLS[:3])
def test_shrinking_never_grows_or_empties_a_tensor(inputs):
    sizes = [[t.size for t in all_tensors(call)] for call in smaller(inputs)]
    whole = sum(t.size for t in all_tensors(inputs))
    assert sizes[0] == [1, 1]
    assert all(min(own) > 0 and sum(own) <= whole for own in sizes)
