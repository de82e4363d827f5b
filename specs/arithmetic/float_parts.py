"""Formulas about how floats are stored."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# The bits of a mantissa, and the exponent of the smallest positive number.
_FORMATS = {
    "bfloat16": (8, -133),
    "float16": (11, -24),
    "float32": (24, -149),
    "float64": (53, -1074),
}
_TWO = np.longdouble(2)


def split(x: Array) -> tuple[Array, Array]:
    """The mantissa, from 0.5 to below 1 in size, and the exponent of two. Zero gives zeros."""
    size = np.where(x == 0, 0.5, abs(x))
    exponent = np.floor(np.log2(size)) + 1
    # Just below a power of two, the logarithm may have rounded up.
    exponent = exponent - (size < _TWO ** (exponent - 1))
    return x / _TWO**exponent, exponent.astype(np.int64)


def step(x: Array, y: Array, dtype: str) -> Array:
    """The signed distance from x to the dtype's next float on the side of y."""
    bits, least = _FORMATS[dtype]
    mantissa, exponent = split(x)
    direction = np.sign(y - x)
    enters_finer_range = mantissa * direction == -0.5
    power = np.where(x == 0, least, np.maximum(exponent - bits - enters_finer_range, least))
    return np.asarray(direction * _TWO**power)
