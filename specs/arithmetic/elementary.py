"""Formulas of the arithmetic ops that do not fit one line."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_LARGEST_BFLOAT16 = (2 - 2.0**-7) * 2.0**127


def magnitude(x: Array) -> Array:
    """The distance of each real or complex element from zero."""
    if np.iscomplexobj(x):
        return np.asarray(np.hypot(x.real, x.imag))
    return np.where(x < 0, -x, x)


def direction(x: Array) -> Array:
    """Each element scaled to length 1, with zero and NaN left as they are."""
    if np.iscomplexobj(x):
        return np.where(x == 0, 0, x / magnitude(x))
    return np.where(x > 0, 1, np.where(x < 0, -1, x))


def floored_remainder(x: Array, y: Array) -> Array:
    """What is left of x after floor division by y, with no rounded quotient in between."""
    left = np.fmod(x, y)
    return np.where((left != 0) & ((left < 0) != (y < 0)), left + y, left)


def greatest_common_divisor(x: Array, y: Array) -> Array:
    """Euclid's algorithm, on all pairs at once."""
    x, y = np.broadcast_arrays(abs(x).astype(np.uint64), abs(y).astype(np.uint64))
    while y.any():
        x, y = np.where(y == 0, x, y), x % np.where(y == 0, 1, y)
    return x.astype(np.longdouble)


def made_finite(
    x: Array, for_nan: float, posinf: float | None, neginf: float | None, dtype: str
) -> Array:
    """NaN and each infinity replaced, in each part of a complex number on its own."""
    if "int" in dtype:
        return x
    largest = _LARGEST_BFLOAT16 if dtype == "bfloat16" else float(np.finfo(dtype).max)
    high, low = largest if posinf is None else posinf, -largest if neginf is None else neginf

    def replaced(part: Array) -> Array:
        places = [np.isnan(part), part == np.inf, part == -np.inf]
        return np.select(places, [for_nan, high, low], part)

    return replaced(x.real) + 1j * replaced(x.imag) if np.iscomplexobj(x) else replaced(x)
