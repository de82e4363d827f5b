"""Rebuilds listed tensors: in another dtype, in another shape, or behind a view."""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from harness.model.dtypes import COMPLEX_PARTS, FLOATS, INTEGER_RANGES, round_to
from harness.model.values import Value, is_tensor, items_of, numbers_of, tensor

Inputs = dict[str, Value]
PADDING = 7  # what lies between the elements of a strided view


def is_listed(value: Value) -> bool:
    return is_tensor(value) and "data" in value


def tensors_in(value: Value) -> Iterator[Value]:
    """The value if it is a listed tensor, or those among its items."""
    if is_listed(value):
        yield value
    for item in items_of(value) or ():
        yield from tensors_in(item)


def all_tensors(inputs: Mapping[str, Value]) -> list[Value]:
    return [found for value in inputs.values() for found in tensors_in(value)]


def with_items(sequence: Value, items: list[Value]) -> Value:
    """A list or a tuple, whichever `sequence` is."""
    return items if isinstance(sequence, list) else {"tuple": items}


def map_tensors(value: Value, rebuild: Callable[[Value], Value]) -> Value:
    if is_listed(value):
        return rebuild(value)
    items = items_of(value)
    return with_items(value, [map_tensors(item, rebuild) for item in items]) if items else value


def fitted(number: Any, dtype: str) -> Any:
    """The nearest thing to a number that a dtype holds."""
    if dtype in COMPLEX_PARTS:
        return complex(*(fitted(part, COMPLEX_PARTS[dtype]) for part in (number.real, number.imag)))
    if dtype in FLOATS:
        return round_to(dtype, float(number.real))
    if dtype == "bool":
        return bool(number)
    low, high = INTEGER_RANGES[dtype]
    real = abs(number.real) if low == 0 else number.real
    return max(low, min(high, round(real))) if math.isfinite(real) else 0


def converted(value: Value, dtype: str) -> Value:
    return tensor(dtype, value["shape"], [fitted(number, dtype) for number in numbers_of(value)])


def resized(value: Value, shape: Sequence[int]) -> Value:
    """The tensor's elements, repeated or cut short to fill a shape."""
    elements = value["data"] or tensor("", (), [fitted(1, value["tensor"])])["data"]
    data = list(itertools.islice(itertools.cycle(elements), math.prod(shape)))
    return {**value, "shape": list(shape), "data": data}


def cropped(value: Value, axis: int, kept: range) -> Value:
    """The slices `kept` of one axis."""
    shape = list(value["shape"])
    length, step = shape[axis], math.prod(shape[axis + 1 :])
    shape[axis] = len(kept)
    data = [element for at, element in enumerate(value["data"]) if at // step % length in kept]
    return {**value, "shape": shape, "data": data}


def strided(value: Value) -> Value:
    """A view that shows the same tensor, with another element before each of its own."""
    (padding,) = tensor("", (), [fitted(PADDING, value["tensor"])])["data"]
    *leading, last = value["shape"]
    data = [element for own in value["data"] for element in (padding, own)]
    index = [{"slice": [None, None, None]} for _ in leading] + [{"slice": [1, None, 2]}]
    return {
        "view": {**value, "shape": [*leading, 2 * last], "data": data},
        "index": index,
        "axes": [],
    }


def transposed(value: Value) -> Value:
    """A view that shows the same tensor, with its last two axes swapped in memory."""
    *leading, rows, columns = value["shape"]
    data = [
        value["data"][(block * rows + row) * columns + column]
        for block in range(math.prod(leading))
        for column in range(columns)
        for row in range(rows)
    ]
    rank = len(value["shape"])
    base = {**value, "shape": [*leading, columns, rows], "data": data}
    return {"view": base, "index": [], "axes": [*range(rank - 2), rank - 1, rank - 2]}
