"""Which changes among a formula's failing inputs count."""

import pytest

from harness.history.failures import gone_failures, new_failures, updated

pytestmark = pytest.mark.quick
WRONG, LOST, ROUNDING = "wrong value", "lost digits", "rounding"


@pytest.mark.parametrize(
    ("accepted", "now", "vectors", "new", "gone"),
    [
        ({WRONG: ["a"]}, {WRONG: ["a"]}, "wide", [], []),
        ({WRONG: ["a"]}, {WRONG: ["a", "b"]}, "wide", ["b"], []),
        ({WRONG: ["a"]}, {WRONG: ["b"]}, "narrow", ["b"], []),
        ({WRONG: ["a"]}, {"crash": ["a"]}, "wide", ["a"], ["a"]),
        ({WRONG: ["a"]}, {}, "wide", [], ["a"]),
        ({"race": ["a"]}, {}, "wide", [], []),
        ({"race": ["a"]}, {WRONG: ["a"]}, "wide", ["a"], []),
        ({}, {ROUNDING: ["a"]}, "wide", [], []),
        ({}, {LOST: ["a"]}, "narrow", ["a"], []),
        ({ROUNDING: ["a"]}, {LOST: ["a"]}, "wide", [], []),
        ({LOST: ["a"]}, {ROUNDING: ["a"]}, "wide", [], []),
        ({LOST: ["a"]}, {LOST: ["a", "b"]}, "wide", ["b"], []),
        ({LOST: ["a"]}, {LOST: ["b"]}, "narrow", [], []),
    ],
)
def test_changes(accepted, now, vectors, new, gone):
    for compare, wanted in ((new_failures, new), (gone_failures, gone)):
        assert sorted(name for _, name in compare({"wide": accepted}, now, vectors)) == wanted


def test_each_processor_keeps_its_failures_until_a_fix():
    record = updated({"wide": {WRONG: ["a"]}}, {WRONG: ["a", "b"]}, "narrow")
    assert record == {"narrow": {WRONG: ["a", "b"]}, "wide": {WRONG: ["a"]}}
    assert updated(record, {}, "wide") == {"narrow": {WRONG: ["b"]}}
