import math
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.compare import difference
from harness.model.case import Case
from harness.model.dtypes import round_to
from harness.model.task import Call, Form
from harness.model.values import tensor
from harness.oracles.verdict import judge

quick = settings(derandomize=True, max_examples=200, deadline=None, database=None)
NAN, INF = math.nan, math.inf


def row(dtype, *numbers):
    return tensor(dtype, [len(numbers)], numbers)


def returned(value, **more):
    return {"status": "returned", "value": value, **more}


def raised(name, *bases, **more):
    return {"status": "raised", "type": name, "bases": list(bases), "message": "", **more}


def verdict(expect, observed, promised=True, implementation="real"):
    call = Call(Form("f"), {"x": row("float32", 0.1, 2.0)})
    return judge(
        Case("a/b/c", "f", call, expect, promised, implementation=implementation), observed
    )[0]


ONE, TWO = row("int64", 1), row("int64", 2)
NARROW_TENTH = float(np.float32(0.1))
PAIRS = [
    # An expectation, a value that meets it, and the nearest one that does not.
    ({"equals": ONE}, ONE, row("int32", 1)),
    ({"equals": ONE}, ONE, tensor("int64", [], [1])),
    ({"equals": row("float64", 0.1)}, row("float64", 0.1), row("float64", NARROW_TENTH)),
    ({"equals": row("float32", 0.1)}, row("float32", NARROW_TENTH), row("float32", 0.125)),
    ({"equals": row("float32", NAN)}, row("float32", NAN), row("float32", INF)),
    ({"equals": row("any", 2**53 + 1)}, row("int64", 2**53 + 1), row("float64", 2.0**53)),
    ({"equals": tensor("any", [], [3])}, 3, [3]),
    ({"equals": True}, True, 1),
    ({"equals": [ONE, TWO]}, {"tuple": [ONE, TWO]}, [ONE]),
    ({"equals": row("float32", 0.0)}, row("float32", -0.0), row("float32", 1e-45)),
    (
        {"equals": row("float32", -0.0), "signed_zeros": True},
        row("float32", -0.0),
        row("float32", 0.0),
    ),
    ({"close": row("float64", 0.1)}, row("float64", 0.1 + 1e-16), row("float64", NARROW_TENTH)),
    ({"close": row("float32", 1e-10)}, row("float32", 1.000001e-10), row("float32", 0.0)),
    ({"close": row("float32", INF)}, row("float32", INF), row("float32", 3e38)),
    ({"close": row("int64", 10**9)}, row("int64", 10**9), row("int64", 10**9 + 1)),
    ({"close": row("complex64", 1j)}, row("complex64", 1e-8 + 1j), row("complex64", -1j)),
    (
        {"unordered": row("float32", 1.0, NAN, 1.0)},
        row("float32", NAN, 1.0, 1.0),
        row("float32", NAN, NAN, 1.0),
    ),
    ({"like": "x"}, row("float32", 5.0, 5.0), row("float32", 5.0)),
    ({"dtype": "int64"}, ONE, 1),
    ({"shape": [1]}, ONE, None),
    ({"sums_to": 3}, row("int64", 1, 2), row("int64", 1, 1)),
    ({"outputs": [{}, {"equals": TWO}]}, [ONE, TWO], [TWO, ONE]),
    ({"one_of": [{"equals": ONE}, {"equals": TWO}]}, TWO, row("int64", 3)),
]


@pytest.mark.parametrize(("expect", "right", "wrong"), PAIRS)
def test_an_expectation_tells_right_from_nearly_right(expect, right, wrong):
    assert verdict(expect, returned(right)) == "pass"
    assert verdict(expect, returned(wrong)) == "violation"
    assert verdict(expect, raised("TypeError")) == "violation"
    assert verdict(expect, returned(wrong), promised=False) == "differs"
    assert verdict(expect, returned(wrong), implementation="reimplemented") == "differs"


@pytest.mark.parametrize(
    ("expect", "observed", "wanted"),
    [
        ({"raises": ["ValueError"]}, raised("AxisError", "ValueError"), "pass"),
        ({"raises": ["ValueError"]}, raised("TypeError"), "violation"),
        ({"raises": ["ValueError"]}, returned(None), "unenforced"),
        ({"forbidden": True}, raised("TypeError"), "pass"),
        ({"forbidden": True}, returned(None), "unenforced"),
        ({"forbidden": True}, {"status": "unsupported"}, "unsupported"),
        ({"forbidden": True}, {"status": "crash"}, "crash"),
        ({"forbidden": True, "unchanged": ["x"]}, raised("E", changed={"x": ONE}), "violation"),
        ({"unchanged": ["x"]}, raised("TypeError"), "pass"),
        ({"after": {"x": ONE}}, returned(None, changed={"x": ONE}), "pass"),
        ({"after": {"x": ONE}}, returned(ONE), "violation"),
        ({"after": {"x": row("float32", 0.1, 2.0)}}, returned(None), "pass"),
        ({"view_of": "x"}, returned(ONE, shares=[]), "violation"),
        ({"copy_of": "x"}, returned(ONE, shares=[]), "pass"),
        ({"equals": ONE}, returned(ONE, varies=True), "violation"),
        ({}, raised("TypeError"), "undocumented"),
        ({}, {"status": "timeout"}, "timeout"),
    ],
)
def test_errors_inputs_and_deaths(expect, observed, wanted):
    assert verdict(expect, observed) == wanted


@quick
@given(st.floats(allow_nan=False), st.sampled_from(["float16", "float32"]))
def test_rounding_agrees_with_numpy(number, dtype):
    with np.errstate(over="ignore"):
        assert round_to(dtype, number) == float(np.array(number, dtype))


@quick
@given(st.floats(-1e30, 1e30))
def test_bfloat16_keeps_the_nearest_eight_bits(number):
    kept = round_to("bfloat16", number)
    assert struct.pack("<f", kept)[:2] == b"\0\0"
    assert abs(kept - number) <= max(abs(number) * 2**-8 * 1.001, 2**-133)


@quick
@given(st.lists(st.floats(), min_size=1, max_size=5), st.floats(), st.data())
def test_equals_notices_any_one_changed_element(numbers, other, data):
    position = data.draw(st.integers(0, len(numbers) - 1))
    changed = [*numbers[:position], other, *numbers[position + 1 :]]
    same = np.array_equal(numbers, changed, equal_nan=True)
    assert (difference(row("float64", *numbers), row("float64", *changed)) is None) == same
