"""The mutations that apply to a valid call. They follow from its values, never from the API."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from harness.inputs.mutation import Mutation
from harness.inputs.roles import AXIS
from harness.inputs.tensor_mutations import ALL_DTYPES, to_all_tensors, to_tensor
from harness.inputs.tensors import (
    all_tensors,
    listed,
    tensors_in,
)
from harness.model.values import (
    DType,
    Inputs,
    Tensor,
    Value,
    items_of,
    number_of,
    with_items,
)

_SCALARS: list[tuple[str, Any]] = [
    ("nan", math.nan),
    ("infinity", math.inf),
    ("infinity", -math.inf),
    ("zero", 0.0),
    ("signed-zero", -0.0),
    ("negative", -1.0),
    ("subnormal", 1e-310),
    ("scalar-range", 1e200),
    ("fraction", 0.1),
]
_EXTREME_INTEGERS = (2**63 - 1, 2**31 - 1, -(2**31), -(2**63))


def mutations_for(inputs: Inputs) -> list[Mutation]:
    """Every single mutation, in a fixed order. Some apply only after a change of dtype."""
    changes = list(to_all_tensors(inputs))
    for name, value in inputs.items():
        if any(tensors_in(value)):
            changes += to_tensor(name, inputs)
        if items_of(value) is not None:
            changes += _to_sequence(name, value)
        if isinstance(value, bool):
            changes.append(_setting(name, "option", not value))
        elif _holds_integers(value) or (value is None and AXIS.search(name)):
            changes += _to_integer(name, inputs)
        elif number_of(value) is not None:
            changes += [_setting(name, kind, number) for kind, number in _SCALARS]
        elif isinstance(value, DType):
            changes += [_setting(name, "dtype", DType(d), d) for d in ALL_DTYPES]
        changes += _to_type(name, value)
    return changes


def _holds_integers(value: Value) -> bool:
    return all(type(item) is int for item in items_of(value) or [value])


def _setting(name: str, kind: str, value: Value, words: str | None = None) -> Mutation:
    label = f"{name} is {words or value}"
    return Mutation(name, kind, label, lambda _: {name: value})


def _to_integer(name: str, inputs: Inputs) -> Iterator[Mutation]:
    """The mutations of an integer argument, or of the last item of a list of integers."""

    def becomes(kind: str, words: str, number: Callable[[list[int]], int]) -> Mutation:
        def update(now: Inputs) -> Inputs:
            first, items = next(iter(all_tensors(now)), None), items_of(now[name])
            new = number(list(first.shape) if first else [])
            return {name: new if items is None else with_items(now[name], [*items[:-1], new])}

        verb = "is" if items_of(inputs[name]) is None else "ends in"
        return Mutation(name, kind, f"{name} {verb} {words}", update)

    def constant(kind: str, number: int) -> Mutation:
        return becomes(kind, str(number), lambda _: number)

    if AXIS.search(name):
        yield becomes("attribute", "one past the last axis", lambda shape: max(len(shape), 1))
        yield becomes("attribute", "one before the first axis", lambda s: -max(len(s), 1) - 1)
        yield from (constant("negative-index", -1), constant("option", 0))
        if items_of(inputs[name]) is None:
            yield _setting(name, "empty-list", (), "empty")
            yield _setting(name, "repeated", (0, 0), "(0, 0)")
    else:
        yield from (constant("attribute", 0), constant("attribute", -1), constant("option", 1))
        yield becomes("attribute", "past the longest axis", lambda s: max(s, default=1) + 1)
        yield becomes("attribute", "below minus the longest axis", lambda s: -max(s, default=1) - 1)
        if type(inputs[name]) is int:
            yield _setting(name, "fraction", 0.1)
    yield from (constant("extreme-attribute", number) for number in _EXTREME_INTEGERS)


def _to_sequence(name: str, value: Value) -> Iterator[Mutation]:
    def relisted(kind: str, words: str, items: Callable[[list[Value]], list[Value]]) -> Mutation:
        def update(now: Inputs) -> Inputs | None:
            old = items_of(now[name])
            return {name: with_items(now[name], items(list(old)))} if old else None

        return Mutation(name, kind, f"{name} {words}", update)

    def repeat_all(now: Inputs) -> Inputs:
        """Repeat the last item throughout this list, and every other list of its length.

        Lists of one length often run side by side, and must stay so.
        """
        length = len(items_of(now[name]) or ())
        lists = {key: items for key in now if (items := items_of(now[key]))}
        return {
            key: with_items(now[key], [items[-1]] * max(length, 2))
            for key, items in lists.items()
            if len(items) == length
        }

    yield relisted("empty-list", "is empty", lambda _: [])
    yield relisted("length", "lacks an item", lambda items: items[:-1])
    yield relisted("length", "has five items more", lambda items: items + items[-1:] * 5)
    if _holds_integers(value) and AXIS.search(name):
        yield Mutation(name, "repeated", f"{name} repeats an axis", repeat_all)


def _to_type(name: str, value: Value) -> Iterator[Mutation]:
    yield _setting(name, "wrong-type", None)
    yield _setting(name, "wrong-type", "?", "an unknown text")
    if listed(value):
        yield _setting(name, "wrong-type", 2, "a plain number")
        yield _setting(name, "wrong-type", [], "an empty list")
    elif not isinstance(value, bool | str):
        yield _setting(name, "wrong-type", Tensor.of("int64", [0], []), "an empty tensor")
        yield _setting(name, "wrong-type", Tensor.of("float32", [2], [1.0, 2.0]), "a float tensor")


def scalar_misfits(name: str) -> Iterator[tuple[str, Mutation]]:
    """Plain numbers for an operand, each with a dtype of the other tensors that it does not fit."""
    for dtype, number in (
        ("int64", 2**53 + 1),
        ("uint8", 300),
        ("uint8", -1),
        ("int8", 200),
        ("int32", 2**32 + 1),
        ("int32", 0.5),
        ("float16", 1e5),
    ):
        yield dtype, _setting(name, "scalar-range", number)
