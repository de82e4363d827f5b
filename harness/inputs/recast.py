"""Gives the tensors of a recorded call another dtype."""

import math

from harness.model.dtypes import COMPLEX_PARTS, INTEGER_RANGES
from harness.model.values import Value, from_element, is_tensor, items_of, to_element


def tensor_dtype(value: Value) -> str | None:
    """The dtype of a tensor, or the one dtype of a list of tensors."""
    items = items_of(value) or [value]
    dtypes = {item["tensor"] if is_tensor(item) else None for item in items}
    return dtypes.pop() if len(dtypes) == 1 else None


def recast(value: Value, dtype: str, ones: bool = False) -> Value:
    """A tensor, or a list of them, with the nearest values that `dtype` holds, or with ones."""
    if (items := items_of(value)) is not None:
        items = [recast(item, dtype, ones) for item in items]
        return items if isinstance(value, list) else {"tuple": items}

    def convert(element: Value) -> Value:
        return to_element(_nearest(1 if ones else from_element(element), dtype))

    if "fill" in value:
        return {**value, "tensor": dtype, "fill": convert(value["fill"])}
    return {**value, "tensor": dtype, "data": list(map(convert, value["data"]))}


def _nearest(number: complex, dtype: str) -> complex:
    if dtype in COMPLEX_PARTS:
        return complex(number)
    if dtype == "bool":
        return bool(number)
    if dtype not in INTEGER_RANGES:
        return float(number.real)
    low, high = INTEGER_RANGES[dtype]
    return max(low, min(high, int(number.real))) if math.isfinite(number.real) else 1
