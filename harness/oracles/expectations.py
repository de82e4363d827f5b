"""Checks an observation against an expectation. Each check says what is wrong, or None."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from harness.compare import (
    as_tensor,
    difference,
    layout_difference,
    stored,
    unordered_difference,
)
from harness.model.case import Expectation
from harness.model.observation import Observation
from harness.model.text import describe_value
from harness.model.values import Value, is_tensor, items_of, numbers_of, seen_through, tensor


class Context(NamedTuple):
    expect: Expectation
    observed: Observation
    inputs: Mapping[str, Value]


def expects_error(expect: Expectation) -> bool:
    return "raises" in expect or "forbidden" in expect


def watched_inputs(expect: Expectation) -> list[str]:
    """The inputs whose state after the call, or whose memory, the expectation is about."""
    if _ON_INPUTS.isdisjoint(expect):
        return []
    names = [*expect.get("unchanged", ()), *expect.get("after", ())]
    names += [expect[key] for key in ("view_of", "copy_of") if key in expect]
    return [name.removesuffix(".base") for name in names]


def mismatch(expect: Expectation, observed: Observation, inputs: Mapping[str, Value]) -> str | None:
    """How a call that returned or raised fails an expectation."""
    if observed["status"] == "returned":
        if expects_error(expect):
            return "accepted the input"
    elif "raises" in expect:
        if not {observed["type"], *observed["bases"]} & set(expect["raises"]):
            return f"raised {observed['type']}, not {' or '.join(expect['raises'])}"
    elif "forbidden" not in expect and list(expect) != ["unchanged"]:
        return f"raised {observed['type']}"
    return _first_mismatch(observed.get("value"), Context(expect, observed, inputs))


def _first_mismatch(got: Value, context: Context) -> str | None:
    for key, wanted in context.expect.items():
        if key not in _QUALIFIERS and (found := CHECKS[key](wanted, got, context)):
            return found
    return None


def _like(name: str, got: Value, context: Context) -> str | None:
    model = seen_through(context.inputs[name])
    return layout_difference(got, model["tensor"], model["shape"])


def _outputs(parts: list[Expectation], got: Value, context: Context) -> str | None:
    items = items_of(got)
    if items is None or len(items) != len(parts):
        return f"{'one output' if items is None else f'{len(items)} outputs'}, not {len(parts)}"
    for position, (part, item) in enumerate(zip(parts, items, strict=True)):
        if found := _first_mismatch(item, context._replace(expect=part)):
            return f"output {position}: {found}"
    return None


def _one_of(parts: list[Expectation], got: Value, context: Context) -> str | None:
    if all(_first_mismatch(got, context._replace(expect=part)) for part in parts):
        return "none of the allowed results"
    return None


def _sums_to(total: float, got: Value, context: Context) -> str | None:
    if not is_tensor(got) or "data" not in got:
        return f"{describe_value(got)}, not a tensor of counts"
    seen = sum(numbers_of(got))
    return None if seen == total else f"the elements add up to {seen}, not {total}"


def _unchanged(names: list[str], got: Value, context: Context) -> str | None:
    changed = [name for name in names if name in context.observed.get("changed", {})]
    return f"changed {', '.join(changed)}" if changed else None


def _after(values: dict[str, Value], got: Value, context: Context) -> str | None:
    for name, wanted in values.items():
        given = context.inputs[name.removesuffix(".base")]
        original = given["view"] if name.endswith(".base") else seen_through(given)
        now = context.observed.get("changed", {}).get(name)
        if found := difference(wanted, _as_built(original) if now is None else now):
            return f"{name} afterwards: {found}"
    return None


def _as_built(value: Value) -> Value:
    if not is_tensor(value) or "data" not in value:
        return value
    numbers = [stored(number, value["tensor"]) for number in numbers_of(value)]
    return tensor(value["tensor"], value["shape"], numbers)


def _view_of(name: str, got: Value, context: Context) -> str | None:
    return None if name in context.observed["shares"] else f"shares no memory with {name}"


def _copy_of(name: str, got: Value, context: Context) -> str | None:
    return f"shares memory with {name}" if name in context.observed["shares"] else None


_ON_INPUTS = {"unchanged", "after", "view_of", "copy_of"}
_QUALIFIERS = {"raises", "forbidden", "signed_zeros"}
CHECKS: dict[str, Callable[[Value, Value, Context], str | None]] = {
    "equals": lambda wanted, got, c: difference(wanted, got, False, "signed_zeros" in c.expect),
    "close": lambda wanted, got, c: difference(wanted, got, True, "signed_zeros" in c.expect),
    "unordered": lambda wanted, got, _: unordered_difference(wanted, got),
    "dtype": lambda dtype, got, _: layout_difference(got, dtype, None),
    "shape": lambda shape, got, _: layout_difference(as_tensor(got), None, shape),
    # For the audit, whose routines work out for themselves how a statement fails.
    "documented": lambda _, got, c: c.observed.get("mismatch"),
    "like": _like,
    "outputs": _outputs,
    "one_of": _one_of,
    "sums_to": _sums_to,
    "unchanged": _unchanged,
    "after": _after,
    "view_of": _view_of,
    "copy_of": _copy_of,
}
