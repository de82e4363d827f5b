"""Past a limit comes one refusal. Below it, cases share what they have in common."""

import pytest

from harness.model.dtypes import DTYPES

pytestmark = pytest.mark.quick

HEAD = "format: 1\nop: f\ncalls:\n  numpy: numpy.sum(x)\n"
SMALL = "{int8: [1]}"
BIG = "{float32: {shape: [256, 256]}}"
ALL_DTYPES = f"[{', '.join(DTYPES)}]"


def spec(x=SMALL, case="{}", cases=1, expect="{like: x}"):
    claim = f"  c:\n    says: S.\n    cite: {{numpy: summary}}\n    expect: {expect}\n    cases:\n"
    written = "".join(f"      c{n}: {case}\n" for n in range(cases))
    return f"{HEAD}args:\n  x: {x}\nclaims:\n{claim}{written}"


def many(item, count):
    return ", ".join(item.replace("#", str(n)) for n in range(count))


TOO_MUCH = {
    "limit is 200,000": lambda: spec(case="{cast: {x: *d}}", cases=13_334).replace(
        "*d", f"&d {ALL_DTYPES}", 1
    ),
    "at most 225 dtypes": lambda: spec(case=f"{{cast: {{x: [{many('int8', 226)}]}}}}"),
    "100 arguments": lambda: spec(case=f"{{with: {{{many('a#: 1', 100)}}}}}"),
    "32 frameworks": lambda: spec().replace("  numpy: numpy.sum(x)", f"  {{{many('f#: ~', 33)}}}"),
    "frameworks; remove": lambda: f"{spec()}    calls: {{{many('f#: x.f()', 33)}}}\n",
    "at most 256 parts": lambda: spec(expect=f"{{outputs: [{many('{outputs: [{}]}', 129)}]}}"),
    "lists at most 65536": lambda: spec(f"{{int8: [{many('1', 65_537)}]}}"),
    "on 12 axes": lambda: spec(f"{{int8: {'[' * 13}1{']' * 13}}}"),
    "at most 33554432": lambda: spec("{int8: {shape: [33554433]}}"),
    "may have at most": lambda: spec(f"{{int8: {{shape: [0, {'9' * 200}]}}}}"),
    "at most 65536 elements": lambda: spec("{int32: {shape: [65537], start: 0}}"),
    "tensors by shape pass": lambda: spec(f"[0, [{many(BIG, 153)}]]"),
    "the casts of": lambda: spec(
        case=f"{{with: {{x: {BIG}}}, cast: {{x: {ALL_DTYPES}}}}}", cases=11
    ),
    "counted once a case": lambda: spec(BIG, "{cast: {x: int8}}", cases=1526),
    "2000 characters": lambda: spec().replace("sum(x)", f"sum({'[' * 1000}{']' * 1000})"),
    "nests at most 30": lambda: spec().replace("sum(x)", f"sum({'[' * 100}{']' * 100})"),
    "float64 can hold": lambda: spec(f"{{float64: {'9' * 400}}}"),
    "does not fit float32": lambda: spec(f"{{float32: {'9' * 250}}}"),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_past_a_limit(problems, words):
    (problem,) = problems(TOO_MUCH[words]())
    assert words in problem.message


def test_a_big_argument_is_cast_once_for_all_cases(load):
    scenarios = load(spec(BIG, "{cast: {x: [int8, float64]}}", cases=750)).claims[0].scenarios
    assert len(scenarios) == 1500
    assert len({id(scenario.inputs["x"]) for scenario in scenarios}) == 2


def test_a_cast_that_fails_is_reported_for_each_case(problems):
    found = problems(spec("{int32: {shape: [65536], start: 1}}", "{cast: {x: uint16}}", cases=1500))
    assert len(found) == 1500
    assert "65536 does not fit uint16" in found[-1].message


def test_an_expected_shape_is_no_tensor(load):
    spec_ = load(spec(case="{expect: {shape: [256, 256]}}", cases=200))
    assert len(spec_.claims[0].scenarios) == 200
