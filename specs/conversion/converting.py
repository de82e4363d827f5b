"""What a number becomes in another dtype, worked out without numpy's own casts."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def _rounded(x: Array, dtype: str) -> Array:
    """The nearest number of a float dtype, with ties to even, or infinity beyond its range."""
    info = np.finfo(dtype)
    spacing = np.maximum(np.frexp(x)[1] - 1, info.minexp) - info.nmant
    nearest = np.ldexp(np.rint(np.ldexp(x, -spacing)), spacing)
    return np.where(abs(nearest) > info.max, np.copysign(np.inf, x), nearest)


def converted(x: Array, dtype: str) -> Array:
    """x in a dtype: whether it is nonzero, its whole part, or the nearest float."""
    x = np.asarray(x, np.longdouble)
    if dtype == "bool":
        return np.asarray(x != 0)
    if "int" not in dtype:
        return _rounded(x, dtype)
    whole, info = np.trunc(x), np.iinfo(dtype)
    if not np.all((whole >= info.min) & (whole <= info.max)):
        raise ValueError("no docs say what becomes of a number that does not fit")
    return np.asarray(whole)
