import math
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.compare.policies import EXACT
from harness.compare.walk import first_difference
from harness.model.case import ApiFacts, Case
from harness.model.dtypes import round_to
from harness.model.observation import Crashed, Raised, Returned, Sharing, TimedOut, Unsupported
from harness.model.task import Call
from harness.model.values import Tensor
from harness.oracles.registry import expectation_from_spec
from harness.oracles.verdict import judge
from harness.programs.parse import parse_program

pytestmark = pytest.mark.quick

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
NAN, INF = math.nan, math.inf


def row(dtype, *numbers):
    return Tensor.of(dtype, [len(numbers)], numbers)


def raised(name, *bases, **more):
    return Raised(name, bases=bases, **more)


def verdict(expect, observed, promised=True, implementation="real"):
    call = Call(parse_program("numpy.f(x)", "numpy", ["x"]), {"x": row("float32", 0.1, 2.0)})
    expectation = expectation_from_spec(expect)
    case = Case("a/b/c", "f", call, expectation, promised, implementation=implementation)
    return judge(case, observed).verdict


ONE, TWO = row("int64", 1), row("int64", 2)
NARROW_TENTH = float(np.float32(0.1))
PAIRS = [
    # An expectation, a value that meets it, and the nearest one that does not.
    ({"equals": ONE}, ONE, row("int32", 1)),
    ({"equals": ONE}, ONE, Tensor.of("int64", [], [1])),
    ({"equals": row("float64", 0.1)}, row("float64", 0.1), row("float64", NARROW_TENTH)),
    ({"equals": row("float32", 0.1)}, row("float32", NARROW_TENTH), row("float32", 0.125)),
    ({"equals": row("float32", NAN)}, row("float32", NAN), row("float32", INF)),
    ({"equals": row("any", 2**53 + 1)}, row("int64", 2**53 + 1), row("float64", 2.0**53)),
    ({"equals": Tensor.of("any", [], [3])}, 3, [3]),
    ({"equals": True}, True, 1),
    ({"equals": [ONE, TWO]}, (ONE, TWO), [ONE]),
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
    assert verdict(expect, Returned(right)) == "pass"
    assert verdict(expect, Returned(wrong)) == "violation"
    assert verdict(expect, raised("TypeError")) == "violation"
    assert verdict(expect, Returned(wrong), promised=False) == "differs"
    assert verdict(expect, Returned(wrong), implementation="reimplemented") == "differs"


@pytest.mark.parametrize(
    ("expect", "observed", "wanted"),
    [
        ({"raises": ["ValueError"]}, raised("AxisError", "ValueError"), "pass"),
        ({"raises": ["ValueError"]}, raised("TypeError"), "violation"),
        ({"raises": ["ValueError"]}, Returned(None), "unenforced"),
        ({"forbidden": True}, raised("TypeError"), "pass"),
        ({"forbidden": True}, Returned(None), "unenforced"),
        ({"forbidden": True}, Unsupported("no kernel"), "unsupported"),
        ({"forbidden": True}, Crashed("SIGSEGV"), "crash"),
        ({"forbidden": True, "unchanged": ["x"]}, raised("E", changed={"x": ONE}), "violation"),
        ({"unchanged": ["x"]}, raised("TypeError"), "pass"),
        ({"after": {"x": ONE}}, Returned(None, changed={"x": ONE}), "pass"),
        ({"after": {"x": ONE}}, Returned(ONE), "violation"),
        ({"after": {"x": row("float32", 0.1, 2.0)}}, Returned(None), "pass"),
        ({"view_of": "x"}, Returned(ONE, shares={"x": Sharing.NONE}), "violation"),
        ({"copy_of": "x"}, Returned(ONE, shares={"x": Sharing.NONE}), "pass"),
        ({"equals": ONE}, Returned(ONE, varies=True), "violation"),
        ({}, raised("TypeError"), "undocumented"),
        ({}, TimedOut(10), "timeout"),
    ],
)
def test_errors_inputs_and_deaths(expect, observed, wanted):
    assert verdict(expect, observed) == wanted


@seeded
@given(st.floats(allow_nan=False), st.sampled_from(["float16", "float32"]))
def test_rounding_agrees_with_numpy(number, dtype):
    with np.errstate(over="ignore"):
        assert round_to(dtype, number) == float(np.array(number, dtype))


@seeded
@given(st.floats(-1e30, 1e30))
def test_bfloat16_keeps_the_nearest_eight_bits(number):
    kept = round_to("bfloat16", number)
    assert struct.pack("<f", kept)[:2] == b"\0\0"
    assert abs(kept - number) <= max(abs(number) * 2**-8 * 1.001, 2**-133)


@seeded
@given(st.lists(st.floats(), min_size=1, max_size=5), st.floats(), st.data())
def test_equals_notices_any_one_changed_element(numbers, other, data):
    position = data.draw(st.integers(0, len(numbers) - 1))
    changed = [*numbers[:position], other, *numbers[position + 1 :]]
    same = np.array_equal(numbers, changed, equal_nan=True)
    found = first_difference(row("float64", *numbers), row("float64", *changed), EXACT)
    assert (found is None) == same


@pytest.mark.parametrize(
    ("expect", "finding"), [({"equals": ONE}, "violation"), ({"forbidden": True}, "unenforced")]
)
def test_docs_do_not_bind_on_a_platform_that_they_omit(expect, finding):
    call = Call(parse_program("numpy.f(x)", "numpy", ["x"]), {"x": ONE})
    case = Case("a/b/c", "f", call, expectation_from_spec(expect), True, facts=ApiFacts())
    assert judge(case, Returned(TWO)).verdict == finding
    case.facts = ApiFacts(omits_device=True)
    assert judge(case, Returned(TWO)).verdict == "differs"
