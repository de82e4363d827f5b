"""Rounding to a number of decimal places, where the docs may leave ties open."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def nearest(x: Array, decimals: int) -> Array:
    """The closest multiple of 10 ** -decimals, for each part of a complex number."""
    if decimals < 0:
        return np.asarray(np.rint(x / 10**-decimals) * 10**-decimals)
    return np.asarray(np.rint(x * 10**decimals) / 10**decimals)


def without_ties(x: Array, decimals: int) -> Array:
    """x, with zero for each element that has two closest multiples."""
    scaled = x / 10**-decimals if decimals < 0 else x * 10**decimals
    return np.where((scaled.real % 1 == 0.5) | (scaled.imag % 1 == 0.5), 0, x)
