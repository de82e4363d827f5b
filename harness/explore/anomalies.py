"""What is wrong with one observation, where no expectation was written."""

import math
from collections.abc import Collection, Mapping
from typing import NamedTuple

from harness.compare import same_number, stored
from harness.explore.agreement import disagreement, leaves, precision_of
from harness.model.case import Expectation
from harness.model.dtypes import round_to
from harness.model.observation import Observation
from harness.model.result import Result
from harness.model.values import Value, is_tensor, numbers_of, seen_through

# Worst first: what kills the process or is silently wrong, then what at least shows itself.
SYMPTOMS = {
    "crash": "crashes",
    "hang": "does not answer in time",
    "stray-write": "writes outside a view",
    "unstable": "gives another result on each run",
    "changes-input": "changes an input",
    "layout": "gives another result for a view than for its copy",
    "in-place": "disagrees with its out-of-place form",
    "value": "returns other values",
    "precision": "returns float64 with only float32's accuracy",
    "accepts": "accepts what others refuse",
    "shape": "returns another shape",
    "dtype": "returns another dtype",
    "refuses": "refuses what others accept",
}


FATAL = ("crash", "hang")


class Anomaly(NamedTuple):
    symptom: str
    expect: Expectation  # what would have been unremarkable, where a spec could say it
    others: tuple[str, ...] = ()  # the targets that it was compared with
    tied: bool = False  # they were no majority, but include the first target


def anomaly_alone(result: Result, writes: Collection[str], random: bool) -> Anomaly | None:
    """`writes` are the inputs that the op may change, and `random` excuses a varying result."""
    observed, inputs = result.observed, result.inputs or {}
    if observed["status"] in ("crash", "timeout"):
        return Anomaly("crash" if observed["status"] == "crash" else "hang", {})
    changed = observed.get("changed", {})
    for name in changed:
        if name.endswith(".base") and _outside_changed(inputs[name[:-5]], changed[name]):
            return Anomaly("stray-write", {})
    returned = observed["status"] == "returned"
    if result.unstable and returned and not random:
        return Anomaly("unstable", {})
    allowed = writes if returned else ()
    if altered := [name for name in changed if name not in allowed and name in inputs]:
        return Anomaly("changes-input", {"unchanged": altered})
    return None


def _outside_changed(view: Value, after: Value) -> bool:
    before = view["view"]
    if not is_tensor(after) or after["shape"] != before["shape"]:
        return False
    positions = {**before, "data": list(range(len(before["data"])))}
    inside = set(seen_through({**view, "view": positions})["data"])
    return any(
        position not in inside and not same_number(stored(old, before["tensor"]), new)
        for position, (old, new) in enumerate(
            zip(numbers_of(before), numbers_of(after), strict=True)
        )
    )


def anomaly_beside(
    symptom: str, observed: Observation, model: Observation, inputs: Mapping[str, Value]
) -> Anomaly | None:
    """Compares two ways to get one result from the same target.

    Another shape or dtype is no fault: an in-place form can neither broadcast nor promote.
    """
    if observed["status"] != "returned" or model["status"] != "returned":
        return None
    got, wanted = observed["value"], model["value"]
    if dtypes_of(got) == dtypes_of(wanted) and disagreement(got, wanted, inputs) == "value":
        return Anomaly(symptom, {"close": wanted})
    return None


def dtypes_of(value: Value) -> list[str | None]:
    return [leaf["tensor"] if is_tensor(leaf) else None for leaf in leaves(value)]


def went_through_float32(observed: Observation, inputs: Mapping[str, Value]) -> bool:
    """Whether a float64 result fits float32 to the bit, by no accident and through no input."""
    given = [leaf for value in inputs.values() for leaf in leaves(value)]
    if any(precision_of(leaf) not in (None, "float64") for leaf in given):
        return False
    own = {abs(n) for leaf in given for n in _doubles(leaf)}
    own |= {abs(leaf) for leaf in given if isinstance(leaf, float)}
    if any(map(_fills_float32, own)):
        return False
    numbers = [n for leaf in leaves(observed.get("value")) for n in _doubles(leaf)]
    return any(map(_fills_float32, numbers))


def _doubles(value: Value) -> list[float]:
    listed = is_tensor(value) and value["tensor"] == "float64" and "data" in value
    return numbers_of(value) if listed else []


def _fills_float32(number: float) -> bool:
    """Uses 17 to 24 binary digits. A float64 that was computed does so once in 2**29 times."""
    if not 1e-6 < abs(number) < 1e4 or round_to("float32", number) != number:
        return False
    return not (math.frexp(number)[0] * 2**16).is_integer()
