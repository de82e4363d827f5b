"""Complex numbers to and from their two parts."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def joined(real: Array, imag: Array) -> Array:
    """Set each part by itself, since multiplying an infinity by 1j would give a NaN."""
    result = np.zeros(np.broadcast_shapes(real.shape, imag.shape), np.clongdouble)
    result.real, result.imag = real, imag
    return result


def paired(x: Array) -> Array:
    """The two parts along a new last axis."""
    return np.stack([x.real, x.imag], -1)
