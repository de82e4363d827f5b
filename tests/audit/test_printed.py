import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.compare.printed import compare_printed

pytestmark = pytest.mark.quick


@pytest.mark.parametrize(
    ("shown", "printed"),
    [
        ("17", "np.int64(17)"),
        ("0j", "np.complex128(-0+1.2e-16j)"),
        ("[(1+2j), 3j]", "[(1.00000000+2.00000000j), (0.0+3.0j)]"),
        ("tensor([-1 - 1j])", "tensor([-1.-1.j])"),
        ("kit.long", "kit.int64"),
        ("[3, 2]", "kit.Size([3, 2])"),
        ("(3, 2)", "[3, 2]"),
        ("tensor([0.3333], device='cuda:0')", "tensor([0.33333334], grad_fn=<Div0>)"),
        ("T(shape=[1], place=Place(gpu:0), [1.])", "T(shape=[1], place=Place(cpu), [1.0])"),
        ("[0, 1, ..., 9]", str(list(range(10)))),
        ("[nan, -inf]  # no error", "[nan -inf]"),
    ],
)
def test_same(shown, printed):
    assert compare_printed(shown, printed) == "same"


@pytest.mark.parametrize(
    ("shown", "printed"),
    [
        ("21.0", "66.0"),
        ("1000", "1001"),
        ("[1., 2.]", "[1., -2.]"),
        ("[0., 0.5, 1.]", "[0., 1.]"),
        ("[True, False]", "[True, True]"),
        ("[0.7]", "0.7"),
        ("[[1, 2], [3, 4]]", "[1, 2, 3, 4]"),
        ("[1+2j]", "[1-2j]"),
        ("[nan]", "[inf]"),
        ("[0, 1, ..., 8]", str(list(range(10)))),
        ("T(shape=[2], dtype=int32, [1, 2])", "T(shape=[2], dtype=int64, [1, 2])"),
        ("T(shape=[3], [1, 2])", "T(shape=[2], [1, 2])"),
        ("kit.float32", "kit.float64"),
    ],
)
def test_different(shown, printed):
    assert compare_printed(shown, printed) == "different"


def test_prose_and_summarised_output_are_never_a_match_or_a_mismatch():
    assert compare_printed("The result is a matrix.", "[1, 2]") == "unclear"
    assert compare_printed("[1, 2, 3, 4]", "[1, ..., 4]") == "unclear"


def test_results_that_are_not_unique():
    assert compare_printed("[0.6, -0.8]", "[0.8, -0.6]", any_order_or_sign=True) == "same"
    assert compare_printed("[0.6, -0.8]", "[0.8, -0.5]", any_order_or_sign=True) == "different"


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.floats(-100, 100), min_size=1, max_size=6))
def test_formatting_never_matters_and_a_changed_number_always_does(numbers):
    shown = np.array2string(np.array(numbers), precision=4)
    assert compare_printed(shown, repr(numbers)) == "same"
    assert compare_printed(shown, repr([numbers[0] + 9, *numbers[1:]])) == "different"
