import math

import pytest

from harness.explore.vote import Vote
from harness.model.dtypes import round_to
from harness.model.expectation import Expectation
from harness.model.observation import Raised, Returned
from harness.model.values import Tensor
from harness.oracles.full_precision import FullPrecision
from harness.oracles.same_as import SameAs
from harness.oracles.verdict import mismatch

pytestmark = pytest.mark.quick


def disagreement(first, second, inputs):
    return SameAs(first).disagreement(second, inputs)


def vector(dtype, *numbers):
    return Tensor.of(dtype, [len(numbers)], numbers)


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (vector("float32", 1.0), vector("float32", 1.00001), None),
        (vector("float32", 1.0), vector("float32", 1.01), "value"),
        (vector("float32", 1e30, 1.0), vector("float32", 1e30, 999.0), "value"),
        (vector("float32", 0.0), vector("float32", 1e-7), None),
        (vector("float32", 0.0), vector("float32", -0.0), None),
        (vector("float16", 1.0), vector("float64", 1.001), None),
        (vector("float16", math.inf), vector("float64", 1e6), None),
        (vector("float64", 0.1), vector("float64", round_to("float32", 0.1)), "precision"),
        (vector("float64", 5e200), vector("float64", math.inf), "value"),
        (vector("float32", math.nan), vector("float64", math.nan), None),
        (vector("float32", math.nan), vector("float32", 4.0), "value"),
        (vector("int64", 2**53 + 1), vector("int64", 2**53), "value"),
        (vector("int32", 3), vector("int64", 3), None),
        (vector("complex128", 1e308 + 1e308j), vector("complex128", -1e308j), "value"),
        (True, Tensor.of("bool", [], [True]), None),
        (vector("bool", True), Tensor.of("bool", [], [True]), "shape"),
        ([vector("int8", 1)], (vector("int8", 1),), None),
        ([vector("int8", 1)], [vector("int8", 1)] * 2, "shape"),
    ],
)
def test_what_counts_as_a_disagreement(first, second, expected):
    assert disagreement(first, second, {}) == disagreement(second, first, {}) == expected


def test_a_float32_input_excuses_float32_rounding():
    exact, rounded = vector("float64", 0.1), vector("float64", round_to("float32", 0.1))
    assert disagreement(exact, rounded, {"x": vector("float32", 1.0)}) is None


@pytest.mark.parametrize(
    ("result", "given", "expected"),
    [
        (round_to("float32", 0.1), 0.1, True),
        (0.1, 0.1, False),
        (0.5, 0.1, False),
        (round_to("float32", 0.1), round_to("float32", 0.1), False),
    ],
)
def test_a_detour_through_float32_shows_in_the_digits(result, given, expected):
    observed, inputs = Returned(vector("float64", result)), {"x": vector("float64", given)}
    assert bool(mismatch(Expectation.of(FullPrecision()), observed, inputs)) is expected


@pytest.mark.parametrize(
    ("answers", "must_refuse", "expected"),
    [
        ([1, 1, 1, 2], False, {3: "value"}),
        ([2, 1, 1, 1], False, {0: "value"}),
        ([1, 1, 2, 2], False, {2: "value", 3: "value"}),
        ([1, 2], False, {1: "value"}),
        ([1, 2, "ValueError"], False, {}),
        (["ValueError", "IndexError", "RuntimeError"], False, {}),
        (["ValueError", "IndexError", 1], False, {2: "accepts"}),
        ([1, 1, "ValueError"], False, {2: "refuses"}),
        ([1, "ValueError"], False, {1: "refuses"}),
        ([1, 1, "ValueError", "IndexError"], False, {}),
        ([1, 1, "ValueError", "IndexError"], True, {0: "accepts", 1: "accepts"}),
        ([1, 1, "IndexError"], True, {}),
    ],
)
def test_which_answers_a_disagreement_is_reported_from(answers, must_refuse, expected):
    observations = {
        str(position): Raised(answer)
        if isinstance(answer, str)
        else Returned(vector("int32", answer))
        for position, answer in enumerate(answers)
    }
    vote = Vote(observations, {})
    judged = {
        int(name): vote.anomaly_of(name, seen, must_refuse) for name, seen in observations.items()
    }
    assert {name: anomaly.symptom for name, anomaly in judged.items() if anomaly} == expected
    assert not any(anomaly.oracle for anomaly in judged.values() if anomaly)
