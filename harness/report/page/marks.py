"""Expected and observed in their usual words, with the parts that differ marked."""

from typing import Any

from harness.compare import ANY_DTYPE, TOLERANCES, same_number, stored
from harness.model.dtypes import COMPLEX_PARTS
from harness.model.result import Result
from harness.model.text import MAX_SHOWN, describe_expectation, describe_observation, printable
from harness.model.values import Value, from_element, is_tensor, items_of, number_of, seen_through

_MARK = "\0"


class _Marked:
    """Stands in for an element or a dtype, and prints as it does, between marks."""

    def __init__(self, shown: object) -> None:
        self._text = f"{_MARK}{shown}{_MARK}"

    def __repr__(self) -> str:
        return self._text


class _MarkedShape(list[int]):
    def __repr__(self) -> str:
        return f"{_MARK}{list(self)}{_MARK}"


def marked_texts(result: Result) -> tuple[list[str], list[str]]:
    """Expected and observed, each in pieces of which every second one is marked."""
    expect, observed = dict(result.expected or {}), dict(result.observed)
    plain = describe_expectation(expect), describe_observation(observed)
    if _MARK in plain[0] or _MARK in plain[1] or observed.get("status") != "returned":
        return [printable(plain[0])], [printable(plain[1])]
    inputs, changed = result.inputs or {}, dict(observed.get("changed", {}))
    expect, observed["value"] = _mark_clauses(expect, observed.get("value"), inputs)
    if "after" in expect:
        after = expect["after"] = dict(expect["after"])
        for name in after.keys() & changed.keys():
            after[name], changed[name] = _mark_pair(after[name], changed[name], expect)
        observed["changed"] = changed
    texts = describe_expectation(expect), describe_observation(observed)
    return [*map(printable, texts[0].split(_MARK))], [*map(printable, texts[1].split(_MARK))]


def _mark_clauses(
    expect: dict[str, Any], got: Value, inputs: dict[str, Value]
) -> tuple[Any, Value]:
    expect, items = dict(expect), items_of(got)
    if items is not None and len(items) == len(expect.get("outputs", ())) > 0:
        pairs = [
            _mark_clauses(*pair, inputs) for pair in zip(expect["outputs"], items, strict=True)
        ]
        expect["outputs"] = [part for part, _ in pairs]
        return expect, _with_items(got, [item for _, item in pairs])
    marked = got
    for key in expect.keys() & {"equals", "close"}:
        expect[key], marked = _mark_pair(expect[key], got, expect)
    model = seen_through(inputs.get(expect.get("like", "")))
    if is_tensor(got):
        like = model if is_tensor(model) else {}
        dtype, shape = (
            expect.get("dtype", like.get("tensor")),
            expect.get("shape", like.get("shape")),
        )
        marked = {**marked, **_mark_layout(got, dtype, shape)}
    return expect, marked


def _mark_layout(tensor: Value, dtype: str | None, shape: list[int] | None) -> dict[str, Any]:
    """The keys of a tensor that are not as given, marked."""
    marks: dict[str, Any] = {}
    if (
        dtype is not None
        and dtype != tensor["tensor"]
        and ANY_DTYPE not in (dtype, tensor["tensor"])
    ):
        marks["tensor"] = _Marked(tensor["tensor"])
    if shape not in (None, tensor["shape"]):
        marks["shape"] = _MarkedShape(tensor["shape"])
    return marks


def _mark_pair(wanted: Value, got: Value, expect: dict[str, Any]) -> tuple[Value, Value]:
    wanted_items, got_items = items_of(wanted), items_of(got)
    if wanted_items and got_items and len(wanted_items) == len(got_items):
        pairs = [_mark_pair(*pair, expect) for pair in zip(wanted_items, got_items, strict=True)]
        return _with_items(wanted, [a for a, _ in pairs]), _with_items(got, [b for _, b in pairs])
    if not (is_tensor(wanted) and is_tensor(got)):
        numbers = number_of(wanted), number_of(got)
        if None in numbers or same_number(*numbers, TOLERANCES["float64"] * ("close" in expect)):
            return wanted, got
        return _Marked(numbers[0]), _Marked(numbers[1])
    positions = _differing(wanted, got, expect) if wanted["shape"] == got["shape"] else set()
    return _mark_tensor(wanted, got, positions), _mark_tensor(got, wanted, positions)


def _differing(wanted: Value, got: Value, expect: dict[str, Any]) -> set[int]:
    dtype = got["tensor"]
    tolerance = TOLERANCES.get(COMPLEX_PARTS.get(dtype, dtype), 0) * ("close" in expect)
    pairs = zip(_elements(wanted)[:MAX_SHOWN], _elements(got), strict=False)
    return {
        position
        for position, (one, other) in enumerate(pairs)
        if not same_number(
            stored(from_element(one), dtype),
            from_element(other),
            tolerance,
            "signed_zeros" in expect,
        )
    }


def _elements(tensor: Value) -> list[Any]:
    return [tensor["fill"]] if "fill" in tensor else list(tensor.get("data", ()))


def _mark_tensor(tensor: Value, other: Value, positions: set[int]) -> Value:
    marked = {**tensor, **_mark_layout(tensor, other["tensor"], other["shape"])}
    if positions:
        elements = _elements(tensor)
        for position in positions:
            elements[position] = _Marked(from_element(elements[position]))
        marked |= {"fill": elements[0]} if "fill" in tensor else {"data": elements}
    return marked


def _with_items(value: Value, items: list[Value]) -> Value:
    return items if isinstance(value, list) else {"tuple": items}
