"""Who is blamed for a disagreement, without an independent reference and with one."""

import math
from types import SimpleNamespace

import pytest

from harness.catalog.traits import Traits
from harness.claims.spec import Spelling
from harness.explore.cross_check import anomalies
from harness.explore.seed_call import Variant
from harness.model.case import Case
from harness.model.observation import Returned
from harness.model.task import Call
from harness.model.values import Tensor
from harness.oracles.same_as import SameAs
from harness.oracles.verdict import judge, result_of
from harness.programs.flat import FlatCall

pytestmark = pytest.mark.quick

PROGRAM = FlatCall("numpy.op", ("x",)).program()


def vector(number):
    return Tensor.of("float32", [1], [number])


def variant(target, **more):
    worker = SimpleNamespace(target=SimpleNamespace(name=target))
    return Variant(worker, Spelling((PROGRAM,)), "op", Traits(), **more)


def found_in(numbers, right=None):
    case = Case("case", "op", Call(PROGRAM, {"x": vector(7)}))
    answers = {
        one: result_of(case, one.target, judge(case, Returned(vector(number))))
        for one, number in numbers.items()
    }
    return anomalies((), answers, {}, None if right is None else lambda *_: SameAs(vector(right)))


A, B, C = map(variant, "abc")
A_IN_PLACE = variant("a", main=False, out_of_place=A, compared=False)


@pytest.mark.parametrize("numbers", [{A: 7, B: 7, C: 0}, {A: 1, A_IN_PLACE: math.nan}])
def test_without_a_reference_no_answer_is_taken_for_the_right_one(numbers):
    (anomaly,) = found_in(numbers).values()
    assert anomaly.oracle is None
    assert len(anomaly.sides) == 2


@pytest.mark.parametrize(
    ("numbers", "right", "wrong"),
    [
        ({A: 7, B: 7, C: 0}, 0, {A, B}),
        ({A: 7, B: 7, C: 0}, 7, {C}),
        ({A: 7, B: 7, C: 7}, 0, {A, B, C}),
        ({A: 1, A_IN_PLACE: math.nan}, math.nan, {A}),
        ({A: math.nan, A_IN_PLACE: 1}, math.nan, {A_IN_PLACE}),
    ],
)
def test_a_reference_blames_those_who_miss_it_however_many_they_are(numbers, right, wrong):
    found = found_in(numbers, right)
    assert found.keys() == wrong
    assert all(anomaly.oracle and not anomaly.sides for anomaly in found.values())
