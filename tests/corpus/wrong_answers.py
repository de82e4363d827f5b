"""Finds the claims that cannot fail, by showing the real judge wrong observations.

Each wrong observation differs in one way from a right one, which is built from the expectation.
An error in place of a result is not among them: "it returns something" is no claim.
"""

import itertools
import math
from collections.abc import Iterator

from harness.compare import stored
from harness.model.case import Case
from harness.model.dtypes import DTYPES
from harness.model.task import Call, Form
from harness.model.values import (
    from_element,
    is_tensor,
    items_of,
    number_of,
    scalar,
    seen_through,
    tensor,
    to_element,
)
from harness.oracles.expectations import expects_error
from harness.oracles.verdict import judge


def passes(scenario, observed):
    case = Case(scenario.id, "op", Call(Form("op"), scenario.inputs), scenario.expect, True)
    return judge(case, observed)[0] == "pass"


def noticed(scenario) -> set[str] | None:
    """The kinds of wrong observation that a case fails. None if it fails the right ones too."""
    for right in right_observations(scenario.expect, scenario.inputs):
        if passes(scenario, right):
            wrongs = wrong_observations(right, scenario.inputs)
            return {kind for kind, wrong in wrongs if not passes(scenario, wrong)}
    return None


def cannot_fail(specs):
    """The ids of the claims of which no case notices anything."""
    claims = (claim for spec in specs for claim in spec.claims if claim.citations)
    return [claim.id for claim in claims if not any(map(noticed, claim.scenarios))]


def cannot_pass(specs):
    """The ids of the cases whose expectation contradicts itself."""
    scenarios = (s for spec in specs for claim in spec.claims for s in claim.scenarios)
    return [scenario.id for scenario in scenarios if scenario.expect and noticed(scenario) is None]


def right_observations(expect, inputs) -> Iterator[dict]:
    changed = {
        name: _concrete(value, _watched(inputs)[name].get("tensor") if is_tensor(value) else None)
        for name, value in expect.get("after", {}).items()
    }
    if expects_error(expect):
        error = expect.get("raises", ["RuntimeError"])[0]
        yield {"status": "raised", "type": error, "bases": ["Exception"], "changed": changed}
        return
    shares = [expect["view_of"]] if "view_of" in expect else []
    for value in _right_values(expect, inputs):
        yield {"status": "returned", "value": value, "changed": changed, "shares": shares}


def _right_values(expect, inputs):
    """Candidates, of which the judge will accept one unless the keys contradict each other."""
    for choice in expect.get("one_of", ()):
        rest = {key: wanted for key, wanted in expect.items() if key != "one_of"}
        yield from _right_values(rest | choice, inputs)
    if "outputs" in expect:
        parts = [list(_right_values(part, inputs)) for part in expect["outputs"]]
        yield from ({"tuple": list(values)} for values in itertools.product(*parts))
    like = seen_through(inputs[expect["like"]]) if "like" in expect else {}
    dtype = expect.get("dtype", like.get("tensor"))
    given = [expect[key] for key in ("equals", "close", "unordered") if key in expect]
    yield from (_concrete(value, dtype) for value in given)
    if not given:
        shape = expect.get("shape", like.get("shape", [2]))
        size = math.prod(shape)
        yield tensor(dtype or "int64", shape, [expect.get("sums_to", 0), *[0] * size][:size])


def _concrete(value, dtype=None):
    """An expected value as a framework would return it."""
    if (items := items_of(value)) is not None:
        return {"tuple": [_concrete(item) for item in items]}
    if not is_tensor(value):
        return value
    numbers = [from_element(element) for element in value.get("data", [value.get("fill")])]
    if value["tensor"] != "any":
        dtype = value["tensor"]
    elif dtype is None:
        kinds = set(map(type, numbers))
        dtype = "complex128" if complex in kinds else "float64" if float in kinds else "int64"
    elements = [to_element(stored(number, dtype)) for number in numbers]
    content = {"data": elements} if "data" in value else {"fill": elements[0]}
    return {"tensor": dtype, "shape": value["shape"], **content}


def _watched(inputs):
    """The inputs, and the tensors behind views."""
    views = {n: v["view"] for n, v in inputs.items() if isinstance(v, dict) and "view" in v}
    shown = {name: seen_through(value) for name, value in inputs.items()}
    return shown | {f"{name}.base": base for name, base in views.items()}


def wrong_observations(right, inputs) -> Iterator[tuple[str, dict]]:
    if right["status"] == "raised":
        yield "another error", right | {"type": "AnotherError"}
        yield "no error", right | {"status": "returned", "value": None}
    else:
        yield from ((kind, right | {"value": v}) for kind, v in _wrong_values(right["value"]))
        tensors = [name for name, v in inputs.items() if _has_elements(seen_through(v))]
        yield "memory", right | {"shares": [] if right["shares"] else tensors}
    for name, value in _watched(inputs).items():
        now = right["changed"].get(name, value)
        # A call alters the elements of a tensor, and can do nothing to a Python number.
        for kind, altered in _wrong_values(now) if _has_elements(now) else ():
            if kind == "value":
                yield "altered input", right | {"changed": right["changed"] | {name: altered}}


def _has_elements(value):
    return any(is_tensor(v) and math.prod(v["shape"]) for v in items_of(value) or [value])


def _wrong_values(value):
    if (items := items_of(value)) is not None:
        for position, item in enumerate(items):
            for kind, wrong in _wrong_values(item):
                yield kind, {"tuple": [*items[:position], wrong, *items[position + 1 :]]}
    elif is_tensor(value):
        yield "dtype", value | {"tensor": next(d for d in DTYPES[-3:] if d != value["tensor"])}
        yield "shape", value | {"shape": [1, *value["shape"]]}
        if "fill" in value:
            yield "value", value | {"fill": to_element(_other(from_element(value["fill"])))}
        elif value["data"]:
            first, *rest = value["data"]
            yield "value", value | {"data": [to_element(_other(from_element(first))), *rest]}
    else:
        number = number_of(value)
        yield "value", "another value" if number is None else scalar(_other(number))


def _other(number):
    """Wrong, but not by much."""
    if isinstance(number, int):
        return not number if isinstance(number, bool) else number + 1
    return number * 0.95 if 1e-300 < abs(number) < math.inf else type(number)(0.5)
