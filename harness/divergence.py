"""How two results of one case differ from each other, whatever their docs say."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal, NamedTuple

from harness.compare import TOLERANCES, as_tensor, layout_difference, same_number
from harness.model.dtypes import COMPLEX_PARTS
from harness.model.result import Result, Run
from harness.model.text import describe_value
from harness.model.values import Value, from_element, is_tensor, items_of, number_of

Kind = Literal["silent", "accepted", "crash", "refused", "lacking", "survives", "class"]
# What happens after a move from the first result's target to the second's; worst first.
KINDS: dict[Kind, str] = {
    "silent": "another result, with no error",
    "accepted": "an error becomes a result",
    "crash": "crashes or hangs",
    "refused": "a result becomes an error",
    "lacking": "no such op or kernel",
    "survives": "a crash or hang goes away",
    "class": "another class of error",
}
DEATHS = frozenset({"crash", "timeout"})
RAN = DEATHS | {"returned", "raised"}
_ABSENT = frozenset({"missing", "unsupported"})


class Divergence(NamedTuple):
    kind: Kind
    how: str = ""


def by_case(run: Run) -> Iterator[tuple[str, list[Result]]]:
    case_id = attrgetter("id")
    for name, results in groupby(sorted(run.results, key=case_id), case_id):
        yield name, list(results)


def ran(result: Result) -> bool:
    """Whether the framework's own op was reached."""
    return result.implementation == "real" and result.observed.get("status") in RAN


def own_results(results: Sequence[Result]) -> dict[str, Result]:
    """By target: a reimplementation's only where the framework has no op."""
    return {r.target: r for r in sorted(results, key=lambda r: r.implementation == "real")}


def all_alike(results: Sequence[Result]) -> bool:
    """A quick test that spares most cases the comparison of every pair."""
    first = results[0]
    kind = type(first.observed.get("value"))  # to Python, 1, 1.0 and True are equal
    return all(
        result.observed == first.observed
        and (result.verdict, result.implementation) == (first.verdict, first.implementation)
        and type(result.observed.get("value")) is kind
        for result in results[1:]
    )


def divergence(first: Result, second: Result) -> Divergence | None:
    """None if they behave alike, or if there is nothing to compare."""
    before, after = first.observed.get("status"), second.observed.get("status")
    if not ran(first):
        return None
    if after in _ABSENT or second.implementation != "real":
        return Divergence("lacking")
    if after not in RAN:
        return None
    if before in DEATHS or after in DEATHS:
        if before in DEATHS:
            return None if after in DEATHS else Divergence("survives")
        return Divergence("crash")
    if before != after:
        return Divergence("refused" if after == "raised" else "accepted")
    if how := _answer_difference(first, second):
        return Divergence("silent", how)
    if before == "raised" and first.observed["type"] != second.observed["type"]:
        return Divergence("class", f"{second.observed['type']}, not {first.observed['type']}")
    return None


def disagree(first: Result, second: Result) -> bool:
    """For two results that ran. Frameworks that both refuse an input agree, in whatever words."""
    found = divergence(first, second)
    return found is not None and found.kind != "class"


def values_vary(first: Result, second: Result) -> bool:
    """Whether random or uninitialised elements leave only dtype and shape to compare."""
    return first.unstable or second.unstable or "sums_to" in (first.expected or ())


def _answer_difference(first: Result, second: Result) -> str | None:
    one, other = first.observed, second.observed
    layout_only = values_vary(first, second)
    if found := value_difference(one.get("value"), other.get("value"), layout_only):
        return found
    before, after = one.get("changed", {}), other.get("changed", {})
    for name in sorted((before.keys() | after.keys()) - _unshared_inputs(first, second)):
        if name not in before or name not in after:
            return f"changes {name}" if name in after else f"leaves {name} unchanged"
        if found := value_difference(before[name], after[name], layout_only):
            return f"{name} afterwards: {found}"
    if "shares" in one and "shares" in other and set(one["shares"]) != set(other["shares"]):
        return f"shares memory with {', '.join(other['shares']) or 'no input'}"
    if one["status"] == "returned" and (first.verdict == "pass") != (second.verdict == "pass"):
        # Within rounding of each other, yet the claim tells them apart.
        return second.reason or (first.reason and f"meets the claim; before, {first.reason}")
    if first.unstable != second.unstable and one["status"] == "returned":
        return f"the result {'changes' if second.unstable else 'stops changing'} from run to run"
    return None


def _unshared_inputs(first: Result, second: Result) -> set[str]:
    """Such as an `out` buffer that only one of the two spellings takes."""
    return (first.inputs or {}).keys() ^ (second.inputs or {}).keys()


def value_difference(first: Value, second: Value, layout_only: bool = False) -> str | None:
    """How `second` differs by more than rounding."""
    first_items, second_items = items_of(first), items_of(second)
    if first_items is not None and second_items is not None:
        if len(first_items) != len(second_items):
            return f"{len(second_items)} outputs, not {len(first_items)}"
        for position, pair in enumerate(zip(first_items, second_items, strict=True)):
            if found := value_difference(*pair, layout_only):
                return f"output {position}: {found}"
        return None
    if is_tensor(first) and is_tensor(second):
        found = layout_difference(second, first["tensor"], first["shape"])
        return found or (None if layout_only else _element_difference(first, second))
    one, other = as_tensor(first), as_tensor(second)
    if is_tensor(one) and is_tensor(other) and one["shape"] == other["shape"]:
        if layout_only or not _element_difference(one, other):
            kinds = _kind_of(first), _kind_of(second)
            return None if kinds[0] == kinds[1] else f"the same value as {kinds[1]}, not {kinds[0]}"
    elif first == second or all(isinstance(v, dict) and "object" in v for v in (first, second)):
        return None
    return f"{describe_value(second)}, not {describe_value(first)}"


def _kind_of(number: Value) -> str:
    return "a 0-d tensor" if is_tensor(number) else f"a Python {type(number_of(number)).__name__}"


def _element_difference(first: Value, second: Value) -> str | None:
    if "data" in first and "data" in second:
        pairs = list(zip(first["data"], second["data"], strict=False))
    elif "fill" in first and "fill" in second:
        pairs = [(first["fill"], second["fill"])]
    else:
        return None if first == second else "other elements"
    # Each may be one tolerance from the true value.
    tolerance = 2 * TOLERANCES.get(COMPLEX_PARTS.get(first["tensor"], first["tensor"]), 0)
    for position, (one, other) in enumerate(pairs):
        if one != other:
            before, after = from_element(one), from_element(other)
            if not (same_number(before, after, tolerance) or same_number(after, before, tolerance)):
                return f"element {position} is {after!r}, not {before!r}"
    return None
