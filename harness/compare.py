"""Compares an observed value with an expected one. Each function says how they differ, or None."""

import cmath
from typing import Any

from harness.model.dtypes import COMPLEX_PARTS, FLOATS, round_to
from harness.model.text import describe_value
from harness.model.values import (
    Value,
    from_element,
    is_tensor,
    items_of,
    number_of,
    numbers_of,
    tensor,
)

ANY_DTYPE = "any"
# Relative, and absolute where the expected value is zero: a few units in the last place.
TOLERANCES = {"float16": 2e-3, "bfloat16": 1.6e-2, "float32": 2e-6, "float64": 1e-13}


def difference(
    wanted: Value, got: Value, close: bool = False, signed_zeros: bool = False
) -> str | None:
    if is_tensor(wanted):
        return _tensor_difference(wanted, got, close, signed_zeros)
    wanted_items, got_items = items_of(wanted), items_of(got)
    if wanted_items is not None and got_items is not None:
        if len(wanted_items) != len(got_items):
            return f"{len(got_items)} outputs, not {len(wanted_items)}"
        for position, (one, other) in enumerate(zip(wanted_items, got_items, strict=True)):
            if found := difference(one, other, close, signed_zeros):
                return f"output {position}: {found}"
        return None
    wanted_number, got_number = number_of(wanted), number_of(got)
    if wanted_number is not None and type(wanted_number) is type(got_number):
        tolerance = TOLERANCES["float64"] if close else 0
        same = same_number(wanted_number, got_number, tolerance, signed_zeros)
    else:
        same = wanted_number is None and wanted == got
    return None if same else f"{describe_value(got)}, not {describe_value(wanted)}"


def as_tensor(value: Value) -> Value:
    """A Python number as a 0-d tensor. Any other value is returned as it is."""
    number = number_of(value)
    if number is None:
        return value
    dtype = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}[type(number)]
    return tensor(dtype, (), [number])


def layout_difference(got: Value, dtype: str | None, shape: list[int] | None) -> str | None:
    if not is_tensor(got):
        return f"{describe_value(got)}, not a tensor"
    if dtype not in (None, ANY_DTYPE, got["tensor"]):
        return f"dtype {got['tensor']}, not {dtype}"
    if shape not in (None, got["shape"]):
        return f"shape {got['shape']}, not {shape}"
    return None


def _tensor_difference(wanted: Value, got: Value, close: bool, signed_zeros: bool) -> str | None:
    got = as_tensor(got) if wanted["tensor"] == ANY_DTYPE else got
    if found := layout_difference(got, wanted["tensor"], wanted["shape"]):
        return found
    if "fill" in wanted:
        if "fill" not in got:
            return "the elements are not all alike"
        pairs = [(wanted["fill"], got["fill"])]
    elif wanted["data"] == got["data"] and not signed_zeros:
        return None
    else:
        pairs = list(zip(wanted["data"], got["data"], strict=True))
    precision = COMPLEX_PARTS.get(got["tensor"], got["tensor"])
    tolerance = TOLERANCES.get(precision, 0) if close else 0
    for position, (one, other) in enumerate(pairs):
        number, seen = stored(from_element(one), got["tensor"]), from_element(other)
        if not same_number(number, seen, tolerance, signed_zeros):
            return f"element {position} is {seen!r}, not {number!r}"
    return None


def stored(number: Any, dtype: str) -> Any:
    """What a float or complex dtype keeps of a number. Whole numbers must be kept exactly."""
    if dtype in COMPLEX_PARTS:
        part = COMPLEX_PARTS[dtype]
        return complex(round_to(part, float(number.real)), round_to(part, float(number.imag)))
    return round_to(dtype, number) if dtype in FLOATS and isinstance(number, float) else number


def same_number(wanted: Any, got: Any, tolerance: float = 0, signed_zeros: bool = False) -> bool:
    """NaN equals NaN. An infinity equals only itself, whatever the tolerance."""
    if not (cmath.isfinite(wanted) and cmath.isfinite(got)):
        if isinstance(wanted, complex) or isinstance(got, complex):
            return same_number(wanted.real, got.real, tolerance, signed_zeros) and same_number(
                wanted.imag, got.imag, tolerance, signed_zeros
            )
        return bool(wanted == got or (wanted != wanted and got != got))
    if wanted == got:
        return not signed_zeros or repr(complex(wanted)) == repr(complex(got))
    return bool(tolerance and abs(got - wanted) <= tolerance * (abs(wanted) or 1))


def unordered_difference(wanted: Value, got: Value) -> str | None:
    if found := layout_difference(got, wanted["tensor"], wanted["shape"]):
        return found
    if "data" not in wanted:
        return difference(wanted, got)
    return difference(_sorted(wanted), _sorted(got))


def _sorted(value: Value) -> Value:
    numbers = numbers_of(value)
    numbers.sort(key=lambda n: (1, 0, 0) if n != n else (0, n.real, n.imag))
    return tensor(value["tensor"], value["shape"], numbers)
