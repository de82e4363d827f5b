"""Window functions, as functions of the position along the window."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import special

Array = NDArray[Any]


def phase(n: int, periodic: bool) -> Array:
    """n positions from 0 to 1. A periodic window stops one step short of its end."""
    return np.asarray(np.arange(n) / np.longdouble(n if periodic else n - 1))


def kaiser(t: Array, beta: float) -> Array:
    """The Kaiser window at positions from 0 to 1."""
    heights = special.i0(np.asarray(2 * beta * np.sqrt(t * (1 - t)), np.float64))
    return np.asarray(heights / special.i0(float(beta)), np.longdouble)
