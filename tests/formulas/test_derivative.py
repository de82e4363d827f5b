"""Central differences, against derivatives that are worked out by hand."""

import numpy as np
import pytest

from harness.formulas.derivative import WEIGHTS, Derivative, Slot
from tests.formulas.checks import formula_of

pytestmark = pytest.mark.quick
nan = np.nan


def gradient(text, elementwise=False, **inputs):
    formula = formula_of(text, inputs, elementwise)
    operands = {name: np.array(data, np.longdouble) for name, data in inputs.items()}
    with np.errstate(all="ignore"):
        weights = [np.ones_like(formula(operands).arrays[0])]
    return Derivative(formula, [Slot("x")], [0])({**operands, WEIGHTS: weights}).arrays[0]


@pytest.mark.parametrize(
    ("text", "x", "wanted"),
    [
        ("prod(x)", [2, 0, 5], [0, 10, 0]),
        ("cumprod(x)", [2, 0, 3], [1, 8, 0]),
        ("max(x)", [1, 3, 2], [0, 1, 0]),
        ("max(x)", [3, 3, 2], [nan, nan, 0]),
        ("sqrt(sum(x * x))", [0, 0], [nan, nan]),
    ],
)
def test_across_elements(text, x, wanted):
    np.testing.assert_allclose(gradient(text, x=x).astype(float), wanted, atol=1e-11)


@pytest.mark.parametrize("elementwise", [True, False])
@pytest.mark.parametrize(
    ("text", "x", "wanted"),
    [
        ("exp(x)", [0, 1], [1, np.e]),
        ("abs(x)", [-2, 0, 2], [-1, nan, 1]),
        ("fmod(x, 2)", [1, 2, 2 + 1e-5], [1, nan, nan]),
        ("sqrt(x)", [0, 4], [nan, 0.25]),
    ],
)
def test_element_by_element(text, x, wanted, elementwise):
    np.testing.assert_allclose(gradient(text, elementwise, x=x).astype(float), wanted, atol=1e-11)


def test_a_broadcast_input_gets_the_sum():
    found = gradient("x * y", True, x=[[1], [2]], y=[[[1, 2, 3]]])
    np.testing.assert_allclose(found.astype(float), [[6], [6]])
