"""Formulas that rescale weights and gradients by their norms."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def total_norm(a: Array, b: Array, p: float) -> Array:
    """The p-norm of all elements together."""
    sizes = abs(np.concatenate([a.ravel(), b.ravel()]))
    return np.asarray(sizes.max() if p == np.inf else (sizes**p).sum() ** (1 / p))


def clipped_by_norm(a: Array, b: Array, bound: float, p: float) -> tuple[Array, Array]:
    """Both scaled by the bound over their total norm plus 1e-6, if that is below one."""
    scale = np.minimum(bound / (total_norm(a, b, p) + 1e-6), 1)
    return np.asarray(a * scale), np.asarray(b * scale)


def with_magnitude(v: Array, g: Array, axis: int | None) -> Array:
    """Each slice of v along an axis, or else all of it, scaled to the length in g."""
    others = tuple(one for one in range(v.ndim) if one != axis)
    length = np.sqrt((v**2).sum(others, keepdims=True))
    return np.asarray(g.reshape(length.shape) * v / length)
