"""Formulas and input domains for sums of products over chosen axes."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_MOST_TERMS = 2**21


def paired(x: Array, y: Array, axes: Any) -> Array:
    """Sum over pairs of axes: those of two lists, or the last n of x and the first n of y."""
    own, other = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    count = len(own)
    x, y = np.moveaxis(x, own, range(-count, 0)), np.moveaxis(y, other, range(count))
    left, right, shared = x.shape[: x.ndim - count], y.shape[count:], math.prod(y.shape[:count])
    if x.size * math.prod(right) > _MOST_TERMS:
        raise ValueError("the product is too large to work out")
    terms = x.reshape(math.prod(left), shared, 1) * y.reshape(shared, math.prod(right))
    return np.reshape(terms.sum(1), left + right)


def inner(x: Array, y: Array) -> Array:
    """Sum over the last axis of each, or multiply by a scalar."""
    return paired(x, y, ([-1], [-1]) if x.ndim and y.ndim else 0)


def chained(matrices: Sequence[Array]) -> Array:
    """The product from left to right. A vector at either end adds no axis."""
    result = matrices[0]
    for factor in matrices[1:]:
        result = paired(result, factor, 1)
    return result
