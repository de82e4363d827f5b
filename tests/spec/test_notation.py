import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.model.encoding import encode_value
from harness.model.values import DType, Opaque, Tensor
from harness.notation.parse import parse_value
from harness.notation.write import value_text
from harness.yamlfile import read_yaml

pytestmark = pytest.mark.quick

_shapes = st.sampled_from([(), (0, 2), (2,), (2, 1), (13,)])
_tensors = st.one_of(
    st.builds(lambda s, n, d=dtype: Tensor.of(d, s, [n] * (s[0] if s else 1)), _shapes, numbers)
    for dtype, numbers in {
        "bool": st.booleans(),
        "uint64": st.integers(0, 2**64 - 1),
        "float64": st.floats(),
        "complex128": st.complex_numbers(),
    }.items()
)
_values = st.recursive(
    _tensors
    | st.integers()
    | st.floats()
    | st.complex_numbers()
    | st.text(st.characters(exclude_categories=["Cs"]))
    | st.sampled_from([None, True, "nan", "None", "1e3", "2**3", DType("int8")])
    | st.just(slice(1, None))
    | st.just(parse_value({"view": {"int8": [[1, 2]]}, "index": [":", "::2"], "axes": [1, 0]})),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple),
    max_leaves=4,
)


@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(value=_values)
def test_a_written_value_reads_back_the_same(write, value):
    document = read_yaml(write(f"{{x: {value_text(value)}}}".encode()))
    assert encode_value(parse_value(document.data["x"])) == encode_value(value)


def test_narrow_floats_are_written_as_people_would():
    assert value_text(Tensor.of("float32", [2], [0.10000000149011612, 16777216.0])) == (
        "{float32: [0.1, 16777216.0]}"
    )


def test_a_value_without_a_notation_is_refused():
    with pytest.raises(ValueError, match="no notation"):
        value_text(Opaque("Generator"))
