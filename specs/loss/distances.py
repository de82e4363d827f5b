"""Distances and angles between vectors, and the losses that compare them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

DEFAULT_EPS = 1e-8


def norm(x: Array, p: float, keepdim: bool = False) -> Array:
    """The p-norm along the last axis."""
    return np.asarray((abs(x) ** p).sum(-1, keepdims=keepdim) ** (1 / x.dtype.type(p)))


def cosine(x: Array, y: Array, axis: int) -> Array:
    """The dot product along an axis, over both lengths."""
    x_length, y_length = np.sqrt((x * x).sum(axis)), np.sqrt((y * y).sum(axis))
    if any((one < DEFAULT_EPS).any() for one in (x_length, y_length, x_length * y_length)):
        raise ValueError("the docs disagree on vectors so short that eps matters")
    return np.asarray((x * y).sum(axis) / (x_length * y_length))


def triplet(
    x: Array,
    positive: Array,
    negative: Array,
    margin: float,
    swap: bool,
    p: float = 2,
    eps: float = 0,
) -> Array:
    """How far the positive is from being nearer than the negative by the margin."""
    far = norm(x - negative + eps, p)
    if swap:
        far = np.minimum(far, norm(positive - negative + eps, p))
    return np.asarray(np.maximum(norm(x - positive + eps, p) - far + margin, 0))
