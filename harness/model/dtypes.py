"""The element types that a case can use, what each can hold, and the one cast between them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

INTEGER_RANGES = {
    **{f"int{bits}": (-(2 ** (bits - 1)), 2 ** (bits - 1) - 1) for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": (0, 2**bits - 1) for bits in (8, 16, 32, 64)},
}
FLOATS = ("float16", "bfloat16", "float32", "float64")
COMPLEX_PARTS = {"complex64": "float32", "complex128": "float64"}
DTYPES = ("bool", *INTEGER_RANGES, *FLOATS, *COMPLEX_PARTS)
ITEM_SIZES = {name: int("".join(filter(str.isdigit, name)) or 8) // 8 for name in DTYPES}
ANY_DTYPE = "any"  # of an expected tensor whose dtype is not part of the claim

# The numpy dtype that holds each one. numpy has no bfloat16, and float32 holds all its values.
STORAGE = {name: np.dtype("float32" if name == "bfloat16" else name) for name in DTYPES}


def precision_of(dtype: str | None) -> str | None:
    """The float dtype that a float or complex dtype computes in. None for any other."""
    return dtype if dtype in FLOATS else COMPLEX_PARTS.get(str(dtype))


def cast(array: Array, dtype: str) -> Array:
    """The nearest values that a dtype holds.

    A float that is too large becomes infinite, and a real dtype drops imaginary parts. For an
    integer dtype a number is rounded and clamped, NaN and infinity become 0, and an unsigned
    one takes the magnitude.
    """
    storage = STORAGE[dtype]
    if array.dtype == storage and dtype != "bfloat16":
        return array
    if array.dtype.kind == "c" and storage.kind not in "cb":
        array = array.real
    with np.errstate(all="ignore"):
        if dtype in INTEGER_RANGES:
            return _to_integers(array, dtype)
        rounded = array.astype(storage)
    return _to_bfloat16(rounded) if dtype == "bfloat16" else rounded


def round_to(dtype: str, number: float) -> float:
    """`cast` for one number and a float dtype."""
    return float(cast(np.array(number, np.float64), dtype))


def _to_integers(array: Array, dtype: str) -> Array:
    wide = array.astype(np.longdouble)  # holds every 64-bit integer
    low, high = map(np.longdouble, INTEGER_RANGES[dtype])
    whole = np.rint(np.where(np.isfinite(wide), wide if low else abs(wide), 0))
    return np.asarray(np.clip(whole, low, high)).astype(dtype)


def _to_bfloat16(array: Array) -> Array:
    """Rounds from float32 with ties to even, which is how the frameworks build one."""
    bits = array.reshape(-1).view(np.uint32).astype(np.uint64)
    rounded = ((bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000).astype(np.uint32)
    return np.where(np.isfinite(array), rounded.view(np.float32).reshape(array.shape), array)
