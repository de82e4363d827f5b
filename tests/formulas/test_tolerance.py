"""What passes, what has lost digits, and what is wrong."""

import math

import numpy as np
import pytest

from tests.formulas.checks import symptom

pytestmark = pytest.mark.quick
f16, f32, f64 = np.float16, np.float32, np.float64
DTYPES = pytest.mark.parametrize("dtype", [f16, f32, f64])
INACCURATE = ("lost digits", "rounding")


@DTYPES
def test_sound_kernels_pass(dtype):
    random = np.random.default_rng(0)
    for _ in range(10):
        x, y = (random.normal(size=shape).astype(dtype) for shape in [(5, 300), (300, 4)])
        assert symptom("x @ y", x @ y, x=x, y=y) is None
        assert symptom("sum(x, -1)", x.sum(-1), x=x) is None
        raised = np.exp(x - x.max(-1, keepdims=True))
        assert (
            symptom("exp(x) / sum(exp(x), -1, True)", raised / raised.sum(-1)[:, None], x=x) is None
        )


@DTYPES
def test_a_sum_that_drops_a_term_is_wrong(dtype):
    x = np.arange(1, 8).astype(dtype)
    assert symptom("sum(x)", x[:-1].sum(), x=x) == "wrong value"


def test_a_sum_that_stalls_has_lost_digits():
    x = np.ones((8192, 2), f16)
    assert symptom("sum(x, 0)", np.full(2, 2048, f16), x=x) in INACCURATE


def test_float64_through_float32_has_lost_digits():
    x = np.array([0.1, 3.3])
    assert symptom("exp(x)", np.exp(x.astype(f32)).astype(f64), True, x=x) == "lost digits"
    assert symptom("exp(x)", np.exp(x.astype(f32)), True, x=x) == "lost digits"


def test_cancellation_in_a_tail_has_lost_digits():
    x = f32([-6])
    assert symptom("x * erfc(-x / sqrt(2)) / 2", f32([0]), True, x=x) == "lost digits"


def test_one_percent_is_wrong():
    x = f32([1, 2])
    assert symptom("exp(x)", np.exp(x) * f32(1.01), True, x=x) == "wrong value"


def test_one_wrong_element_among_many_is_found():
    x = np.linspace(1, 2, 70_000, dtype=f32)
    got = np.sqrt(x)
    got[69_999] = np.nan
    assert symptom("sqrt(x)", got, True, x=x) == "wrong value"


def test_moved_elements_get_no_allowance_for_a_sum():
    x = np.linspace(1, 2, 4000, dtype=f32)
    assert symptom("x[::-1]", x[::-1] * f32(1 + 5e-6), x=x) in INACCURATE


@pytest.mark.parametrize(
    ("text", "x", "got", "wanted"),
    [
        ("sqrt(x)", math.inf, math.nan, "wrong value"),
        ("sqrt(x)", math.inf, 3e38, "wrong value"),
        ("x * 0", math.inf, 7, None),
        ("sqrt(x)", -1, 0, None),
        ("exp(x)", math.nan, 1, "wrong value"),
        ("maximum(x, 0)", math.nan, 0, "NaN or infinity"),
        ("exp(x)", 100, math.inf, None),
        ("exp(x)", 100, -math.inf, "wrong value"),
        ("exp(x)", -100, 0, None),
        ("sinh(x)", 89.2, math.inf, "wrong value"),
        ("-log1p(exp(-x))", -120, -math.inf, "wrong value"),
        ("sqrt(x * x)", 1e30, math.inf, "out of range"),
        ("floor(x)", 3, 2, "wrong value"),
        ("floor(x)", 3, 3, None),
        ("rint(x)", 0.5, 1, "wrong value"),
    ],
)
def test_the_edges_of_a_formula(text, x, got, wanted):
    assert symptom(text, f32([got]), True, x=f32([x])) == wanted


def test_either_side_of_a_jump_that_rounding_can_cross():
    x, y = f32([1]), f32([0.1])  # the quotient is a little under 10
    passing = [n for n in range(7, 13) if not symptom("floor(x / y)", f32([n]), True, x=x, y=y)]
    assert passing == [9, 10]


def test_whole_numbers_are_exact_until_they_wrap():
    x = np.array([2**53])
    assert symptom("x + 1", x, True, x=x) == "wrong value"
    assert symptom("x + 1", x + 1, True, x=x) is None
    assert symptom("x + 1", np.int8([-128]), True, x=np.int8([127])) is None


def test_whole_numbers_may_be_rounded_on_their_way_into_a_float_op():
    # Rounding moves these by many periods, so two copies of the input often agree by chance.
    for x in np.random.default_rng(0).integers(2**30, 2**40, size=(200, 1)):
        assert symptom("sin(x)", np.sin(x.astype(f32)), True, x=x) != "wrong value"


def test_no_digits_are_lost_on_no_terms():
    assert symptom("sum(x)", f32(0), x=f32([])) is None
    assert symptom("sum(x)", f32(1e-20), x=f32([])) == "wrong value"


def test_a_shape_binds_even_where_no_value_does():
    assert symptom("mean(x)", f32(0), x=f32([])) is None
    assert symptom("mean(x)", f32([0]), x=f32([])) == "wrong shape"
