"""Mutations of the elements, dtype, shape and layout of a call's tensors."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from harness.inputs.mutation import Mutation
from harness.inputs.roles import data_names, indexed_length, is_index
from harness.inputs.tensors import (
    all_tensors,
    converted,
    listed,
    map_tensors,
    replaced,
    resized,
    strided,
    tensors_in,
    transposed,
)
from harness.model.dtypes import DTYPES, FLOATS, INTEGER_RANGES
from harness.model.values import (
    Inputs,
    Tensor,
    Value,
    View,
    items_of,
    with_items,
)

_COMMON = ("float16", "float64", "int32", "int64", "bool", "uint8", "int8", "complex64")
ALL_DTYPES = (*_COMMON, *(dtype for dtype in DTYPES if dtype not in _COMMON))
_HUGE = {"float16": 6e4, "bfloat16": 1e30, "float32": 1e30, "float64": 1e200}
_SUBNORMAL = {"float16": 2.0**-20, "bfloat16": 2.0**-130, "float32": 2.0**-140, "float64": 1e-310}
# Also too large to pass for a length: a smaller one would be accepted, and slow to fill.
_UNROUNDABLE = {"int32": 2 * 10**9 + 1, "int64": 2**53 + 1}
_FAR = 10**9
_INEXACT = 0.987654321  # times any short number, it needs all of a float64's digits


def _for_floats(number: float) -> dict[str, Any]:
    return dict.fromkeys(FLOATS, number)


# A kind, the words for a value, which elements take it, and the value in each dtype that has it.
_SPECIALS: list[tuple[str, str, slice, dict[str, Any]]] = [
    ("nan", "NaN last", slice(-1, None), _for_floats(math.nan)),
    ("nan", "NaN first", slice(1), _for_floats(math.nan)),
    ("nan", "only NaN", slice(None), _for_floats(math.nan)),
    ("infinity", "inf", slice(1), _for_floats(math.inf)),
    ("infinity", "-inf", slice(-1, None), _for_floats(-math.inf)),
    ("infinity", "only -inf", slice(None), _for_floats(-math.inf)),
    ("signed-zero", "-0.0", slice(1), _for_floats(-0.0)),
    ("zero", "only 0", slice(None), dict.fromkeys(DTYPES, 0)),
    ("negative", "only -1", slice(None), dict.fromkeys((*FLOATS, *DTYPES[1:5]), -1)),
    ("subnormal", "a subnormal", slice(1), _SUBNORMAL),
    ("huge", "a huge value", slice(1), _HUGE),
    ("huge", "a huge negative value", slice(-1, None), {d: -n for d, n in _HUGE.items()}),
    ("huge", "1000", slice(1), _for_floats(1000)),
    ("integer-limit", "its least value", slice(1), {d: r[0] for d, r in INTEGER_RANGES.items()}),
    ("integer-limit", "its top value", slice(1), {d: r[1] for d, r in INTEGER_RANGES.items()}),
    ("large-integer", "an integer that floats cannot hold", slice(1), _UNROUNDABLE),
]
_RESHAPES: list[tuple[str, str, Callable[[list[int]], list[int]]]] = [
    ("zero-size", "an empty first axis", lambda shape: [0, *shape[1:]]),
    ("zero-size", "an empty last axis", lambda shape: [*shape[:-1], 0]),
    ("zero-size", "an empty second axis", lambda s: [s[0], 0, *s[2:]] if s[2:] else s),
    ("rank", "rank 0", lambda _: []),
    ("rank", "an axis less", lambda shape: shape[1:]),
    ("rank", "an axis more", lambda shape: [2, *shape]),
    ("length", "one element", lambda shape: [1] * len(shape)),
    ("length", "a longer first axis", lambda shape: [n + 3 for n in shape[:1]] + shape[1:]),
    (
        "length",
        "a shorter last axis",
        lambda shape: shape[:-1] + [n - 1 if n > 1 else 2 for n in shape[-1:]],
    ),
]


def _on_tensor(
    name: str, kind: str, words: str, rebuild: Callable[[Tensor, Inputs], Value]
) -> Mutation:
    """A mutation of a tensor, or of the last of a list of them."""

    def update(inputs: Inputs) -> Inputs | None:
        items = items_of(inputs[name])
        old = listed(items[-1] if items else inputs[name])
        if not old or (new := rebuild(old, inputs)) is None:
            return None
        return {name: with_items(inputs[name], [*items[:-1], new]) if items else new}

    return Mutation(name, kind, f"{name} {words}", update)


def _on_data(
    names: list[str], kind: str, words: str, rebuild: Callable[[Tensor], Value]
) -> Mutation:
    label = f"{' and '.join(names)} {words}"
    return Mutation(
        names[0], kind, label, lambda old: {n: map_tensors(old[n], rebuild) for n in names}
    )


def recasts_of(inputs: Inputs) -> dict[str, Mutation]:
    """By dtype, the mutation that gives it to all the tensors that hold the data."""
    names = data_names(inputs)
    return {
        dtype: _on_data(names, "dtype", f"as {dtype}", partial(converted, dtype=dtype))
        for dtype in (ALL_DTYPES if names else ())
    }


def to_all_tensors(inputs: Inputs) -> Iterator[Mutation]:
    names = data_names(inputs)
    if not names:
        return

    def reshape(kind: str, words: str, shaped: Callable[[list[int]], list[int]]) -> Mutation:
        return _on_data(names, kind, f"with {words}", lambda t: resized(t, shaped(list(t.shape))))

    yield from recasts_of(inputs).values()
    yield Mutation(names[0], "fraction", "float64 values that need every digit", _inexact)
    if len(all_tensors({name: inputs[name] for name in names})) > 1:
        yield from (reshape(*row) for row in _RESHAPES)


def _inexact(inputs: Inputs) -> Inputs:
    data = data_names(inputs)

    def widen(tensor: Tensor) -> Tensor:
        return Tensor.of("float64", tensor.shape, [n.real * _INEXACT for n in tensor.numbers()])

    update: dict[str, Value] = {}
    for name, value in inputs.items():
        if name in data or any(t.dtype in FLOATS for t in tensors_in(value)):
            update[name] = map_tensors(value, widen)
        elif isinstance(value, float) and not value.is_integer():
            update[name] = value * _INEXACT
    return update


def to_tensor(name: str, inputs: Inputs) -> Iterator[Mutation]:
    def reshape(kind: str, words: str, shaped: Callable[[list[int]], list[int]]) -> Mutation:
        return _on_tensor(
            name, kind, f"has {words}", lambda t, _: resized(t, shaped(list(t.shape)))
        )

    def recast(dtype: str) -> Mutation:
        return _on_tensor(name, "dtype", f"as {dtype}", lambda t, _: converted(t, dtype))

    def view(words: str, rank: int, build: Callable[[Tensor], View]) -> Mutation:
        return _on_tensor(
            name,
            "view",
            f"is a {words} view",
            lambda t, now: build(t) if len(t.shape) >= rank and t.size and t is now[name] else None,
        )

    if is_index(name, inputs[name]):
        yield from _to_index(name)
    else:
        yield from (_special(name, *row) for row in _SPECIALS)
    yield from (reshape(*row) for row in _RESHAPES)
    if data_names(inputs) != [name] or len(list(tensors_in(inputs[name]))) > 1:
        yield from map(recast, ("float32", *_COMMON[:6]))
    yield view("strided", 1, strided)
    yield view("transposed", 2, transposed)


def _special(name: str, kind: str, words: str, where: slice, numbers: dict[str, Any]) -> Mutation:
    def rebuild(value: Tensor, _: Inputs) -> Value:
        number = numbers.get(value.dtype)
        return None if number is None else replaced(value, where, number)

    return _on_tensor(name, kind, f"holds {words}", rebuild)


def _to_index(name: str) -> Iterator[Mutation]:
    def last(kind: str, words: str, number: Callable[[int], int]) -> Mutation:
        return _on_tensor(
            name,
            kind,
            f"holds {words}",
            lambda t, now: replaced(t, slice(-1, None), number(indexed_length(name, now))),
        )

    yield last("index-outside", "one past the end", lambda length: length)
    yield last("index-outside", "one before the start", lambda length: -length - 1)
    yield last("index-outside", str(_FAR), lambda _: _FAR)
    yield last("index-outside", str(-_FAR), lambda _: -_FAR)
    yield last("negative-index", "-1", lambda _: -1)
    yield _on_tensor(
        name,
        "repeated",
        "repeats one index",
        lambda t, _: replaced(t, slice(None), t.numbers()[0]) if t.size else None,
    )


def divisors(name: str) -> Iterator[Mutation]:
    """The mutations that set a tensor or a plain number to 0 and to -1 throughout."""

    def divisor(kind: str, number: int) -> Mutation:
        def update(now: Inputs) -> Inputs:
            old = listed(now[name])
            return {name: replaced(old, slice(None), number) if old else number}

        return Mutation(name, kind, f"{name} is {number} throughout", update)

    yield from (divisor("zero", 0), divisor("negative", -1))
