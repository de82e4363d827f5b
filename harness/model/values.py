"""Arguments and results as JSON data, the same in a case, on the wire and in results.json.

None, bools, ints, finite floats, strings and lists stand for themselves. The rest are tagged:

    {"tensor": DTYPE, "shape": [...], "data": [...]}   flat, in row-major order
    {"tensor": DTYPE, "shape": [...], "fill": ELEMENT} past MAX_LISTED, all elements alike
    {"tensor": DTYPE, "shape": [...], "digest": HEX}   past MAX_LISTED otherwise; results only
    {"view": TENSOR, "index": [...], "axes": [...]}    TENSOR[index], then transposed by axes
    {"ndarray": TENSOR}                                a numpy array, whatever the framework
    {"float": "nan"}  {"complex": [RE, IM]}  {"tuple": [...]}  {"dtype": NAME}
    {"slice": [START, STOP, STEP]}
    {"object": TYPE}                                   any other result

An element is a bool, an int, a finite float, "nan", "inf", "-inf", or [RE, IM] of those.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from harness.model.dtypes import ITEM_SIZES

Value = Any
Element = Any

MAX_LISTED = 65_536


def to_element(number: complex) -> Element:
    if isinstance(number, complex):
        return [to_element(number.real), to_element(number.imag)]
    if isinstance(number, float) and not math.isfinite(number):
        return str(number)
    return number


def from_element(element: Element) -> Any:
    if isinstance(element, list):
        return complex(float(element[0]), float(element[1]))
    return float(element) if isinstance(element, str) else element


def scalar(number: complex) -> Value:
    """The value that stands for a Python number."""
    element = to_element(number)
    if isinstance(element, list):
        return {"complex": element}
    return {"float": element} if isinstance(element, str) else element


def number_of(value: Value) -> Any:
    """The Python number that a value stands for, or None."""
    if isinstance(value, dict):
        element = value.get("float", value.get("complex"))
        return None if element is None else from_element(element)
    return value if isinstance(value, (int, float)) else None


def tensor(dtype: str, shape: Iterable[int], numbers: Iterable[complex]) -> Value:
    return {"tensor": dtype, "shape": list(shape), "data": [to_element(n) for n in numbers]}


def is_tensor(value: Value) -> bool:
    return isinstance(value, dict) and "tensor" in value


def items_of(value: Value) -> list[Value] | None:
    """The items of a list or a tuple; None for any other value."""
    if isinstance(value, dict):
        return value.get("tuple")
    return value if isinstance(value, list) else None


def numbers_of(value: Value) -> list[Any]:
    """A listed tensor's elements as Python numbers."""
    return [from_element(element) for element in value["data"]]


def size_in_bytes(value: Value) -> int:
    """Of a tensor, or of the first of several; 0 for any other value."""
    first = (items_of(value) or [value])[0]
    return math.prod(first["shape"]) * ITEM_SIZES[first["tensor"]] if is_tensor(first) else 0


def nested(flat: Sequence[Any], shape: Sequence[int]) -> Any:
    """Flat elements as nested lists, like `tolist()`."""
    if not shape:
        return flat[0]
    if len(shape) == 1:
        return list(flat)
    step = math.prod(shape[1:])
    return [nested(flat[row * step : (row + 1) * step], shape[1:]) for row in range(shape[0])]


def seen_through(value: Value) -> Value:
    """The tensor that a view or an ndarray shows. Any other value is returned as it is."""
    if not isinstance(value, dict) or "view" not in value:
        return value.get("ndarray", value) if isinstance(value, dict) else value
    base = value["view"]
    shape, start, kept = base["shape"], 0, []
    for axis, length in enumerate(shape):
        step = math.prod(shape[axis + 1 :])
        index = value["index"][axis] if axis < len(value["index"]) else {"slice": [None]}
        if isinstance(index, int):
            start += range(length)[index] * step
        else:
            kept.append([position * step for position in range(length)[slice(*index["slice"])]])
    kept = [kept[axis] for axis in value["axes"]] if value["axes"] else kept
    offsets = [start]
    for steps in kept:
        offsets = [offset + step for offset in offsets for step in steps]
    data = [base["data"][offset] for offset in offsets]
    return {"tensor": base["tensor"], "shape": [len(steps) for steps in kept], "data": data}
