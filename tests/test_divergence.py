from math import inf, nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.divergence import all_alike, disagree, divergence
from harness.model.observation import Failed, Sharing, Skipped, TimedOut, Unsupported
from harness.model.values import Digest, Tensor
from tests.report.runs import crashed, raised, result, returned, tensor

pytestmark = pytest.mark.quick

ONE = returned(tensor(1.0))
NO_KERNEL = Unsupported("no kernel")


def between(first, second, **others):
    return divergence(
        result(verdict="undocumented", observed=first, **others),
        result(on="paddle", verdict="undocumented", observed=second, **others),
    )


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        (raised(), ONE, "accepted"),
        (ONE, raised(), "refused"),
        (ONE, crashed(), "crash"),
        (raised(), TimedOut(10), "crash"),
        (crashed(), ONE, "survives"),
        (ONE, NO_KERNEL, "lacking"),
        (raised("TypeError"), raised("ValueError"), "class"),
        (raised(), raised(changed={"x": tensor(2.0)}), "silent"),
    ],
)
def test_kinds(first, second, kind):
    assert between(first, second).kind == kind


@pytest.mark.parametrize(
    ("first", "second", "how"),
    [
        (tensor(1.0), tensor(1.0, dtype="float64"), "dtype float64, not float32"),
        (tensor(1.0), tensor(1.0, shape=[]), "shape [], not [1]"),
        (tensor(1.0, nan), tensor(1.0, inf), "element 1 is inf, not nan"),
        (
            tensor(2**53 + 1, dtype="int64"),
            tensor(2**53, dtype="int64"),
            "element 0 is 9007199254740992, not 9007199254740993",
        ),
        (
            tensor(0.1, dtype="float64"),
            tensor(0.10000000149011612, dtype="float64"),
            "element 0 is 0.10000000149011612, not 0.1",
        ),
        ([tensor(1.0)], [tensor(1.0), tensor(1.0)], "2 outputs, not 1"),
        (1, 1.0, "the same value as a Python float, not a Python int"),
        (
            True,
            tensor(True, dtype="bool", shape=[]),
            "the same value as a 0-d tensor, not a Python bool",
        ),
        (True, tensor(False, dtype="bool", shape=[]), "bool[] False, not True"),
        (
            Digest("int8", (99999,), "aa"),
            Tensor.filled("int8", [99999], 1),
            "other elements",
        ),
    ],
)
def test_silent_differences_say_how(first, second, how):
    assert between(returned(first), returned(second)) == ("silent", how)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (returned(tensor(nan)), returned(tensor(nan))),
        (returned(tensor(1.0)), returned(tensor(1.0000001192092896))),
        (returned([tensor(1.0)]), returned((tensor(1.0),))),
        (raised(message="one"), raised(message="other")),
        (crashed("SIGABRT"), crashed("SIGSEGV")),
        (NO_KERNEL, ONE),
        (ONE, Skipped("takes no axis")),
        (ONE, Failed("our fault")),
    ],
)
def test_no_difference(first, second):
    assert between(first, second) is None


def test_effects_on_inputs_and_memory_count():
    assert between(ONE, returned(ONE.value, changed={"x": tensor(1.0)})).how == "changes x"
    view, copy = (returned(ONE.value, shares={"x": how}) for how in (Sharing.ALL, Sharing.NONE))
    assert between(view, copy).how.endswith("no input")


def test_a_claim_can_tell_apart_what_rounding_would_not():
    off = result(verdict="violation", observed=returned(tensor(1.0000001)), reason="element 0")
    assert divergence(result(), off) == ("silent", "element 0")
    assert divergence(off, result()).kind == "silent"


def test_values_that_vary_between_runs_are_not_compared():
    assert between(ONE, returned(tensor(7.0)), unstable=True) is None
    assert between(ONE, returned(tensor(7, dtype="int64")), unstable=True).kind == "silent"


def test_a_reimplementation_is_no_op_of_the_framework():
    ours = result(implementation="reimplemented")
    assert divergence(result(), ours).kind == "lacking"
    assert divergence(ours, result()) is None
    assert not all_alike([result(), ours])


elements = st.sampled_from([0.0, 1e-7, 1.0, 1.000001, 2.0, nan, inf])
values = st.lists(elements, max_size=2).map(lambda data: tensor(*data)) | st.sampled_from([1, True])
observations = values.map(returned) | st.sampled_from([raised(), raised("TypeError"), crashed()])


@settings(derandomize=True, max_examples=200, database=None)
@given(observations, observations)
def test_disagreement_is_mutual_and_the_quick_test_never_hides_it(first, second):
    one, other = result(observed=first), result(observed=second)
    assert disagree(one, other) == disagree(other, one)
    assert not (all_alike([one, other]) and disagree(one, other))
