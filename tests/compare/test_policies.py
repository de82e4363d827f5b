"""Each tolerance policy, on both sides of its edge. The figures are those of docs/verdicts.md."""

import math

import numpy as np
import pytest

from harness.compare import policies
from harness.compare.walk import differences, first_difference
from harness.model.difference import Aspect
from harness.model.values import DType, Opaque, Tensor, abridged

pytestmark = pytest.mark.quick

EDGES = {
    "CLOSE": {"float16": 2e-3, "bfloat16": 1.6e-2, "float32": 2e-6, "float64": 1e-13},
    "PEERS": {"float16": 4e-3, "bfloat16": 3.2e-2, "float32": 4e-6, "float64": 2e-13},
    "PROCESSORS": {"float16": 4e-3, "bfloat16": 3.2e-2, "float32": 1e-5, "float64": 1e-12},
    "ALGORITHMS": {"float16": 2e-2, "bfloat16": 1e-1, "float32": 2e-4, "float64": 1e-9},
}
EPSILONS = {"float16": 2**-10, "bfloat16": 2**-7, "float32": 2**-23, "float64": 2**-52}
EVERY_EDGE = [(name, dtype, edge) for name, row in EDGES.items() for dtype, edge in row.items()]


def of(dtype, *numbers):
    return Tensor.of(dtype, [len(numbers)], numbers)


def same(wanted, got, name="CLOSE", **inputs):
    return first_difference(wanted, got, getattr(policies, name), inputs) is None


@pytest.mark.parametrize(("name", "dtype", "edge"), EVERY_EDGE)
@pytest.mark.parametrize("size", [1, -1024])
def test_the_last_value_inside_passes_and_one_just_outside_fails(name, dtype, edge, size):
    steps = math.floor(edge / EPSILONS[dtype])
    inside, outside = (size * (1 + n * EPSILONS[dtype]) for n in (steps, steps + 1))
    if name != "CLOSE":  # relative to the larger of the two
        outside = size * (1 + math.ceil(edge / (1 - edge) / EPSILONS[dtype]) * EPSILONS[dtype])
    assert same(of(dtype, size), of(dtype, inside), name)
    assert not same(of(dtype, size), of(dtype, outside), name)


@pytest.mark.parametrize(("name", "dtype", "edge"), EVERY_EDGE)
def test_the_error_is_absolute_at_zero(name, dtype, edge):
    assert same(of(dtype, 0), of(dtype, 0.95 * edge), name)
    assert not same(of(dtype, 0), of(dtype, 1.05 * edge), name)


@pytest.mark.parametrize("dtype", EPSILONS)
def test_exact_allows_no_unit_in_the_last_place(dtype):
    assert same(of(dtype, 1), of(dtype, 1 + EPSILONS[dtype] / 4), "EXACT")  # stored as 1
    assert not same(of(dtype, 1), of(dtype, 1 + EPSILONS[dtype]), "EXACT")


def test_layout_sees_dtype_and_shape_and_no_value():
    assert same(of("int8", 1), of("int8", 2), "LAYOUT")
    assert not same(of("int8", 1), of("int16", 1), "LAYOUT")
    assert not same(of("int8", 1), of("int8", 1, 1), "LAYOUT")


@pytest.mark.parametrize("name", EDGES)
@pytest.mark.parametrize("large", [1e4, 1e30])
def test_a_large_element_excuses_nothing_in_its_neighbours(name, large):
    assert not same(of("float32", large, 1), of("float32", large, 999), name)
    assert not same(of("float32", large, 1), of("float32", large, 1.001), name)


def test_only_algorithms_is_absolute_below_one_and_ignores_dtypes():
    assert same(of("float32", 1e-6), of("float32", 1e-5), "ALGORITHMS")
    assert same(of("float32", 1), of("int64", 1), "ALGORITHMS")
    for name in ("CLOSE", "PEERS", "PROCESSORS"):
        assert not same(of("float32", 1e-6), of("float32", 1e-5), name)
        assert not same(of("float32", 1), of("int64", 1), name)


def test_between_processors_a_float64_that_went_through_float32_has_its_rounding():
    tenth = np.float32(0.1)
    before, after = float(tenth), float(np.nextafter(tenth, 1))
    assert same(of("float64", before), of("float64", after), "PROCESSORS")
    assert not same(of("float64", 0.1), of("float64", before), "PROCESSORS")
    assert not same(of("float64", before), of("float64", after), "PEERS")


@pytest.mark.parametrize("name", ["EXACT", *EDGES])
def test_whole_numbers_and_non_finite_ones_are_exact_under_every_policy(name):
    assert not same(of("int64", 2**62), of("int64", 2**62 + 1), name)
    assert not same(10**15, 10**15 + 1, name)
    assert not same(2**80, 2**80 + 1, name)
    assert same(of("float32", math.nan, math.inf), of("float32", math.nan, math.inf), name)
    for other in (3e38, -math.inf, math.nan):
        assert not same(of("float32", math.inf), of("float32", other), name)


def test_a_whole_number_under_any_is_kept_exactly():
    for dtype in ("float32", "complex64"):
        assert not same(of("any", 2**24 + 1), of(dtype, 2**24), "EXACT")
        assert same(of("any", 2**24), of(dtype, 2**24), "EXACT")
    assert not same(of("any", 2**70 + 1), of("float64", 2.0**70), "EXACT")


def test_a_number_that_underflows_earns_no_absolute_tolerance():
    half = of("float16", 1)
    assert not same(of("any", 1e-9), of("float16", 0.001), x=half)
    assert same(of("any", 1e-9), of("float16", 0), x=half)


def test_huge_complex_numbers_do_not_overflow():
    huge = 1.7e308 + 1.7e308j
    assert not same(of("complex128", huge), of("complex128", 1 + 1j))
    assert not same(of("complex128", huge), of("complex128", -huge))
    assert same(of("complex128", huge), of("complex128", huge * (1 - 1e-15)))


@pytest.mark.parametrize(
    ("inputs", "returned", "passes"),
    [
        ({"x": of("float64", 1)}, "float32", False),
        ({"x": of("float32", 1)}, "float32", True),
        ({"x": of("float32", 1)}, "float16", False),
        ({"x": of("float64", 1), "y": of("float32", 1)}, "float32", True),
        ({"x": [of("float64", 1)]}, "float32", False),
        ({"x": of("float64", 1), "dtype": DType("float32")}, "float32", True),
        ({"x": of("float32", 1), "dtype": DType("float64")}, "float32", False),
        ({"x": of("int64", 1)}, "float32", True),
        ({"x": of("int64", 1)}, "float16", False),
        ({"x": of("int8", 1)}, "float16", True),
    ],
)
@pytest.mark.parametrize("name", ["EXACT", "CLOSE"])
def test_under_any_the_inputs_set_the_precision(inputs, returned, passes, name):
    assert same(of("any", 0.1), of(returned, 0.1), name, **inputs) is passes


def test_a_wider_result_may_carry_its_inputs_rounding_or_none():
    single = of("float32", 1)
    assert same(of("any", 0.1), of("float64", 0.1), "EXACT", x=single)
    assert same(of("any", 0.1), of("float64", float(np.float32(0.1))), "EXACT", x=single)
    assert not same(of("any", 0.1), of("float64", 0.1 + 1e-12), "EXACT", x=single)


def test_the_sign_of_zero_counts_only_on_request():
    signed = policies.with_signed_zeros(policies.EXACT)
    assert same(of("float32", -0.0), of("float32", 0.0), "EXACT")
    assert first_difference(of("any", -0.0), of("float32", 0.0), signed)
    assert first_difference(of("complex64", complex(1, -0.0)), of("complex64", 1), signed)
    assert not first_difference(of("any", -0.0), of("float32", -0.0), signed)


def test_each_difference_has_its_aspect_and_place():
    wanted = (of("int8", 1, 2, 3), [of("int8", 1)], Opaque("A"))
    got = [of("int8", 1, 0, 0), [of("int16", 1, 1)], Opaque("B")]
    found = [(d.aspect, d.place, d.positions) for d in differences(wanted, got, policies.EXACT)]
    assert found == [
        (Aspect.ELEMENTS, (0,), (1, 2)),
        (Aspect.DTYPE, (1, 0), ()),
        (Aspect.SHAPE, (1, 0), ()),
    ]


def test_a_long_result_is_compared_in_full_and_its_digest_survives_rounding():
    array = np.ones(200_000, np.float32)
    array[::2] += 2**-23
    wanted, rounded = Tensor.filled("float32", array.shape, 1), Tensor("float32", array.copy())
    array[-1] = 5
    wrong = Tensor("float32", array)
    assert same(wanted, rounded)
    assert "element 199999 is 5.0" in str(first_difference(wanted, wrong, policies.CLOSE))
    otherwise = abridged(Tensor("float32", rounded.elements[::-1]))
    assert same(abridged(rounded), otherwise, "PROCESSORS")
    assert not same(abridged(rounded), otherwise, "EXACT")
    assert not same(abridged(rounded), abridged(wrong), "PROCESSORS")
