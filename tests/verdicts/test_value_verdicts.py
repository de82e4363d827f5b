"""Verdicts on what a call returns, shares and alters."""

import subprocess

import pytest

from tests.conftest import python_of
from tests.verdicts.rows import Row, by_op, run_rows

PAIR = "x: {float32: [1, 2]}"
EMPTY = "x: {float32: {shape: [0, 3]}}"
LONG = "{float32: {shape: [40000, 2], fill: 1}}"
SPARSE = "x: {float32: {shape: [70000], fill: 1}}, v: 1.001"
BIG = 10**15


def same(given, expect, verdict, says=""):
    """A row for a call that returns its input's values."""
    return Row("numpy.array(x)", f"x: {given}", expect, verdict, says)


SHARING = {
    "views-as-copy": Row("numpy.split(x, 2)", PAIR, "copy_of: x", "violation"),
    "buffer-as-copy": Row("x.data", PAIR, "copy_of: x", "skipped"),
    "iterator-as-view": Row("x.flat", PAIR, "view_of: x", "skipped"),
    "nested-views-as-copy": Row("[numpy.split(x, 2), x + 1]", PAIR, "copy_of: x", "violation"),
    "views-as-view": Row("numpy.split(x, 2)", PAIR, "view_of: x", "pass"),
    "copies-as-copy": Row("numpy.modf(x)", PAIR, "copy_of: x", "pass"),
    "copies-as-view": Row("numpy.modf(x)", PAIR, "view_of: x", "violation"),
    "mixed-as-copy": Row("numpy.view_and_copy(x)", PAIR, "copy_of: x", "violation", "only some"),
    "mixed-as-view": Row("numpy.view_and_copy(x)", PAIR, "view_of: x", "violation", "only some"),
    "nested-views": Row("[numpy.split(x, 2)]", PAIR, "copy_of: x", "violation"),
    "one-empty-view": Row("numpy.split(x, [0])", PAIR, "view_of: x", "pass"),
    "empty-as-view": Row("numpy.transpose(x)", EMPTY, "view_of: x", "skipped", "empty"),
    "empty-as-copy": Row("numpy.transpose(x)", EMPTY, "copy_of: x", "skipped", "empty"),
    "empty-slice": Row("x[:0]", PAIR, "view_of: x", "skipped", "empty"),
    "empty-outputs": Row("numpy.split(x, 3, 1)", EMPTY, "view_of: x", "skipped", "empty"),
    "empty-and-wrong": Row("x.T", EMPTY, "view_of: x, shape: [0, 3]", "violation", "shape"),
    "number-as-view": Row("x.sum()", PAIR, "view_of: x", "violation"),
}
TENTH, TENTH_32 = "x: {float64: [0.1]}", "x: {float32: [0.1]}"
ROUNDING = {
    "dtype-in-call": Row("numpy.sum(x, dtype=numpy.float32)", TENTH, "close: {any: 0.1}", "pass"),
    "dtype-as-text": Row("x.astype('float32')", TENTH, "equals: {any: [0.1]}", "pass"),
    "dtype-in-other-step": Row(
        "numpy.sum(x.astype('float32'))", TENTH, "close: {any: 0.1}", "violation"
    ),
    "python-float": Row("x.item()", TENTH_32, "close: 0.1", "pass"),
    "python-floats": Row("x.tolist()", TENTH_32, "equals: [0.1]", "pass"),
    "python-float-of-float64": Row("x.item()", TENTH, "close: 0.1000000015", "violation"),
    "underflow-float16": same("{float16: [0.001]}", "close: {any: [1e-9]}", "violation"),
    "underflow-float32": same("{float32: [1e-7]}", "close: {any: [1e-60]}", "violation"),
    "underflow-to-zero": same("{float16: [0]}", "close: {any: [1e-9]}", "pass"),
    "near-zero": same("{float16: [0.001]}", "close: {any: [0.0]}", "pass"),
    "python-int": Row("x.item()", f"x: {{int64: {BIG + 1}}}", f"close: {BIG}", "violation"),
    "python-int-right": Row("x.item()", f"x: {{int64: {BIG}}}", f"close: {BIG}", "pass"),
    "python-ints": Row("x.tolist()", f"x: {{int64: [{BIG + 1}]}}", f"close: [{BIG}]", "violation"),
    "int64": same(f"{{int64: [{2**62 + 1}]}}", f"close: {{any: [{2**62}]}}", "violation"),
    "uint64": same(f"{{uint64: [{2**64 - 1}]}}", f"equals: {{any: [{2**64 - 2}]}}", "violation"),
    "whole-complex64": same("{complex64: [16777216]}", "equals: {any: [16777217]}", "violation"),
    "whole-float32": same("{float32: [16777216]}", "equals: {any: [16777217]}", "violation"),
    "whole-float64": same(
        f"{{float64: [{2**53}]}}", f"equals: {{any: [{2**53 + 1}]}}", "violation"
    ),
    "whole-unordered": same("{float32: [16777216]}", "unordered: {any: [16777217]}", "violation"),
    "whole-beside-float": same(
        "{float32: [16777216, 0.5]}", "equals: {any: [16777217, 0.5]}", "violation"
    ),
    "huge-complex": same(
        "{complex128: [1+1j]}", "close: {complex128: [1.7e308+1.7e308j]}", "violation"
    ),
    "huge-complex-right": same(
        "{complex128: [1.7e308+1.7e308j]}", "close: {complex128: [1.7e308+1.7e308j]}", "pass"
    ),
    "huge-opposite": same("{float64: [-1.7e308]}", "close: {float64: [1.7e308]}", "violation"),
    "huge-whole": same("{float64: [1]}", f"close: {{any: [{10**200}]}}", "violation"),
    "float32-inside": same("{float32: [1.0000018]}", "close: {float32: [1]}", "pass"),
    "float32-outside": same("{float32: [1.0000022]}", "close: {float32: [1]}", "violation"),
    "narrowed": Row("numpy.narrowed(x)", "x: {float64: [0.1]}", "close: {any: [0.1]}", "violation"),
    "narrowed-equals": Row(
        "numpy.narrowed(x)", "x: {float64: [0.1]}", "equals: {any: [0.1]}", "violation"
    ),
    "narrowed-exactly": Row(
        "numpy.narrowed(x)", "x: {float64: [0.5]}", "equals: {any: [0.5]}", "pass"
    ),
    "narrowed-inside": Row(
        "numpy.through_float32(x)", "x: {float64: [0.1]}", "close: {any: [0.1]}", "violation"
    ),
    "widened": Row("x.astype('float64')", "x: {float32: [0.1]}", "close: {any: [0.1]}", "pass"),
    "float32-tenth": same("{float32: [0.1]}", "equals: {any: [0.1]}", "pass"),
    "after-exact": Row(
        "x *= 1.0000001", "x: {float32: [1]}", "after: {x: {float32: [1]}}", "violation"
    ),
    "after-close": Row(
        "x *= 1.0000001", "x: {float32: [1]}", "after_close: {x: {float32: [1]}}", "pass"
    ),
    "after-far": Row(
        "x *= 1.00001", "x: {float32: [1]}", "after_close: {x: {float32: [1]}}", "violation"
    ),
    "after-untouched": Row(
        "x * 2", "x: {float32: [1]}", "after_close: {x: {float32: [2]}}", "violation"
    ),
}
LONG_RESULTS = {
    "long-close": Row("x + y", f"x: {LONG}, y: {{float32: [0, 1e-7]}}", f"close: {LONG}", "pass"),
    "long-far": Row(
        "x + y", f"x: {LONG}, y: {{float32: [0, 1e-4]}}", f"close: {LONG}", "violation"
    ),
    "long-equals": Row(
        "x + y", f"x: {LONG}, y: {{float32: [0, 1e-7]}}", f"equals: {LONG}", "violation"
    ),
    "long-output": Row("[x + 1e-7]", f"x: {LONG}", f"outputs: [{{close: {LONG}}}]", "pass"),
    "long-option": Row(
        "x + 1e-7", f"x: {LONG}", f"one_of: [{{shape: [1]}}, {{close: {LONG}}}]", "pass"
    ),
    "long-after": Row("x += 1e-7", f"x: {LONG}", f"after_close: {{x: {LONG}}}", "pass"),
    "long-unordered": Row("+x", f"x: {LONG}", f"unordered: {LONG}", "pass"),
    "long-sum": Row("+x", "x: {int64: {shape: [80000], fill: 1}}", "sums_to: 80000", "pass"),
    "long-last-wrong": Row(
        "x[-1] = v", SPARSE, "close: {float32: {shape: [70000], fill: 1}}", "violation"
    ),
}
RIGHT_ONCE = "{float32: [1, 2]}"
VARYING = {
    f"varies-{name}": Row(f"numpy.{function}(x)", PAIR, expect, verdict)
    for name, function, expect, verdict in [
        ("equals", "wavering", f"equals: {RIGHT_ONCE}", "violation"),
        ("close", "wavering", f"close: {RIGHT_ONCE}", "violation"),
        ("unordered", "wavering", f"unordered: {RIGHT_ONCE}", "violation"),
        ("sum", "wavering", "sums_to: 3", "violation"),
        ("one-of", "wavering", f"one_of: [{{shape: [9]}}, {{close: {RIGHT_ONCE}}}]", "violation"),
        ("outputs", "wavering_pair", f"outputs: [{{}}, {{close: {RIGHT_ONCE}}}]", "violation"),
        ("other-output", "wavering_pair", f"outputs: [{{equals: {RIGHT_ONCE}}}, {{}}]", "pass"),
        ("after", "wavering_in_place", f"after_close: {{x: {RIGHT_ONCE}}}", "violation"),
        ("unchanged", "wavering_in_place", "unchanged: [x]", "violation"),
        ("length", "wavering_in_length", "shape: [2]", "violation"),
        ("layout", "wavering", "like: x", "pass"),
    ]
}
HINTS = {
    "list-for-tensor": same("{float32: [1, 3.32]}", "close: [1, 3.32]", "error", "any"),
    "list-for-tensor-exact": same("{int64: [1, 3]}", "equals: [1, 3]", "error", "any"),
    "number-for-tensor": Row("numpy.array(x)", "x: {float32: 3}", "equals: 3", "error", "any"),
    "number-for-method": Row("x.sum()", PAIR, "equals: 3", "error", "any"),
    "like-on-tuple": Row("numpy.modf(x)", PAIR, "like: x", "error", "outputs"),
    "shape-on-tuple": Row("numpy.modf(x)", PAIR, "shape: [2]", "error", "outputs"),
    "dtype-on-tuple": Row("numpy.modf(x)", PAIR, "dtype: float32", "error", "outputs"),
    "list-in-outputs": Row(
        "numpy.modf(x)", PAIR, "outputs: [{}, {equals: [1, 2]}]", "error", "any"
    ),
    "list-for-operator": Row("x + 1", PAIR, "equals: [2, 3]", "error", "any"),
    "list-for-input": Row("x.sort()", PAIR, "after: {x: [1, 2]}", "error", "any"),
}
ROWS = SHARING | ROUNDING | LONG_RESULTS | VARYING | HINTS


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return by_op(run_rows(tmp_path_factory.mktemp("values"), ROWS))


@pytest.mark.parametrize("op", ROWS)
def test_verdict(results, op):
    ROWS[op].check(results[op])


def test_a_script_shows_the_sharing_of_nested_outputs(results):
    script = results["nested-views-as-copy"]["repro"]
    printed = subprocess.check_output([python_of("numpy"), "-c", script], text=True)
    assert "shares memory with x: True True False" in printed


def test_a_long_result_is_not_kept_whole(results):
    assert len(str(results["long-far"])) < 20_000
