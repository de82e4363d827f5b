"""Formulas for p-norms, and for the distances and rescalings that they measure."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def length(lanes: Array, p: Any) -> Array:
    """The p-norm along the last axis, or its limit for a p of zero or infinity."""
    sizes = abs(lanes)
    if p == 0:
        return np.asarray((sizes != 0).sum(-1)).astype(sizes.dtype)
    if np.isinf(p):
        return np.asarray(sizes.max(-1) if p > 0 else sizes.min(-1))
    return np.asarray((sizes**p).sum(-1) ** (1 / np.longdouble(p)))


def across(x: Array, y: Array, p: Any) -> Array:
    """From each row of x to each row of y."""
    return length(x[..., None, :] - y[..., None, :, :], p)


def within(x: Array, p: Any) -> Array:
    """From each row to each later one."""
    first, second = np.triu_indices(len(x), 1)
    return length(x[first] - x[second], p)


def capped(x: Array, p: Any, axis: int, limit: Any) -> Array:
    """Each slice at one position of the axis, scaled down to the limit if it is longer."""
    slices = np.moveaxis(x, axis, 0)
    lanes = slices.reshape(len(slices), -1)
    scaled = lanes * (limit / np.maximum(length(lanes, p), limit))[:, None]
    return np.asarray(np.moveaxis(scaled.reshape(slices.shape), 0, axis))
