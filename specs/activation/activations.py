"""Parts of the activations' formulas, written so that their tails keep every digit."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def logistic(x: Array) -> Array:
    """Half of 1 + tanh(x / 2), which saturates where even a long double's exponential overflows."""
    with np.errstate(over="ignore", under="ignore"):
        return np.asarray(1 / (1 + np.exp(-x)))


def log_softmax(x: Array, axis: int) -> Array:
    """x less the log of the sum of its exponentials along the axis."""
    if not x.ndim:
        raise ValueError("a 0-d tensor has no axis")
    shifted = x - x.max(axis, keepdims=True, initial=-np.inf)
    is_greatest = shifted == 0
    # The greatest term is exactly 1, and adding it would round the small ones away.
    is_first_greatest = is_greatest & (is_greatest.cumsum(axis) == 1)
    others = np.where(is_first_greatest, 0, np.exp(shifted)).sum(axis, keepdims=True)
    return np.asarray(shifted - np.log1p(others))


def log_logistic(x: Array) -> Array:
    """The log of the logistic function, with no exponential that can overflow."""
    return np.asarray(np.minimum(x, 0) - np.log1p(np.exp(-abs(x))))


def half(x: Array, axis: int, which: int) -> Array:
    """The first or the second half of x along an axis."""
    return np.split(x, 2, axis)[which]


def prelu(x: Array, weight: Array) -> Array:
    """x with each negative element scaled by the weight of its place on the second axis."""
    return np.where(x < 0, weight.reshape(-1, *[1] * (x.ndim - 2)) * x, x)
