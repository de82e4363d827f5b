"""The generated inputs: what they cover, and that they keep to their domains."""

import contextlib
import itertools
import math

import numpy as np
import pytest

from harness.formulas.formula import Undefined
from harness.formulas.noise import uniform
from harness.model.values import View, seen_through
from harness.sampling.draw import draw
from harness.sampling.plan import Plan
from harness.sampling.shrink import complexity, simpler
from tests.formulas.checks import checked

pytestmark = pytest.mark.quick
CASE = "cases: {a: {expect: {equals: {any: [1, 2]}}}}"
TWO = {"args": "x: {float32: [1, 2]}, y: {float32: [1, 2]}", "call": "numpy.f(x, y)"}


def samples(folder, inputs, dtype="float32", more="", **parts):
    check, problems = checked(folder, f"formula: x\ninputs: {inputs}\n{more}\n{CASE}", **parts)
    assert not problems
    plan, drawn = Plan(check.space), []
    for blueprint in [*plan.first(), *plan.forward(dtype, dtype == check.main_dtype)]:
        with contextlib.suppress(Undefined):
            drawn.append(draw(check.space, blueprint, dtype))
    return drawn


def arrays(drawn, name="x"):
    return [seen_through(sample.inputs[name]).array for sample in drawn]


def test_the_random_stream_is_pinned():
    # PCG64's first output for the seed 0, which numpy has promised to keep.
    assert uniform("", 1)[0] == (11749869230777074271 >> 11) * 2.0**-53


def test_shapes_views_and_special_values(tmp_path):
    drawn = samples(tmp_path, "{x: floats, y: floats}", traits="elementwise", **TWO)
    xs, ys = arrays(drawn), arrays(drawn, "y")
    assert {x.ndim for x in xs} == set(range(6))
    assert {0, 1, 7, 8, 9, 63, 64, 65, 4099} <= {x.size for x in xs}
    assert [s.blueprint.is_threaded for s, x in zip(drawn, xs, strict=True) if x.size > 65_536] == [
        True
    ]
    assert {np.sign(x.ndim - y.ndim) for x, y in zip(xs, ys, strict=True)} == {-1, 0, 1}
    views = [sample.inputs["x"] for sample in drawn if isinstance(sample.inputs["x"], View)]
    assert {bool(view.axes) for view in views} == {True, False}
    for is_special in (np.isnan, np.isposinf, np.isneginf):
        places = {
            int(np.argmax(is_special(x))) // 64 for x in xs if x.size == 67 and is_special(x).any()
        }
        assert places == {0, 1}


def test_values_need_the_whole_dtype(tmp_path):
    doubles = np.concatenate(
        [x.ravel() for x in arrays(samples(tmp_path, "{x: numbers}", "float64"))]
    )
    assert (doubles != doubles.astype(np.float32)).mean() > 0.9
    whole = [
        n for x in arrays(samples(tmp_path, "{x: numbers}", "int64")) for n in x.ravel().tolist()
    ]
    assert any(float(n) != n for n in whole)


def test_every_pair_of_options_with_each_left_out(tmp_path):
    options = {"a": [1, 2], "b": [3, 4], "c": [5]}
    drawn = samples(
        tmp_path,
        "{x: floats, a: [1, 2], b: [3, 4], c: [5]}",
        more="defaults: {a: 1, b: 3, c: 0}",
        call="numpy.f(x, a=a, b=b, c=c)",
    )
    for one, other in itertools.combinations(options, 2):
        pairs = {(sample.inputs.get(one), sample.inputs.get(other)) for sample in drawn}
        assert pairs == set(itertools.product([None, *options[one]], [None, *options[other]]))
    assert all(sample.operands["c"] == sample.inputs.get("c", 0) for sample in drawn)


def test_axes_are_negative_and_several(tmp_path):
    drawn = samples(
        tmp_path,
        "{x: floats, axis: any_axes(x)}",
        call="numpy.f(x, axis)",
        args="x: {float32: [1, 2]}, axis: 0",
    )
    axes = {sample.inputs["axis"] for sample in drawn if sample.operands["x"].ndim == 3}
    assert axes >= {-2, -1, 0, 1, (0, -1), (2, 1, 0)}


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64", "int8", "uint8"])
@pytest.mark.parametrize(
    ("domain", "holds"),
    [
        ("numbers(0, 3, open=True, finite=True)", lambda x: ((x > 0) & (x < 3)).all()),
        ("numbers(1)", lambda x: not (x < 1).any()),
        ("numbers(-inf, -1)", lambda x: not (x > -1).any()),
        ("numbers(nonzero=True)", lambda x: x.all()),
        ("numbers(distinct=True)", lambda x: len(np.unique(x)) == x.size),
    ],
)
def test_numbers_keep_to_their_domain(tmp_path, domain, holds, dtype):
    drawn = arrays(samples(tmp_path, f"{{x: '{domain}'}}", dtype, traits="elementwise"))
    assert drawn or (dtype == "uint8" and "-1" in domain)
    assert all(map(holds, drawn))


def test_shrinking_ends_and_keeps_shapes_valid(tmp_path):
    for sample in samples(
        tmp_path, "{x: 'floats[..., m, k]', y: 'floats[k, n]', n: 'size(2)'}", **TWO
    )[::9]:
        blueprint = sample.blueprint
        while candidates := simpler(sample.space, blueprint, None):
            assert complexity(candidates[0]) < complexity(blueprint)
            blueprint = candidates[0]
            with contextlib.suppress(Undefined):
                x, y = (draw(sample.space, blueprint, "float32").operands[name] for name in "xy")
                assert x.shape[-1] == y.shape[0] and y.shape[1] >= 2
        assert math.prod([*blueprint.free, *blueprint.sizes.values()]) <= 2
