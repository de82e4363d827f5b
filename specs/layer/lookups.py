"""Formulas of the embeddings."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def limited(weight: Array, bound: float | None, p: float) -> Array:
    """The table, with each row whose p-norm exceeds a bound scaled down to it."""
    if bound is None:
        return weight
    if not np.isfinite(weight).all():
        raise ValueError("a row without a finite norm cannot be scaled to one")
    norms = (abs(weight) ** p).sum(1, keepdims=True) ** (1 / p)
    return np.where(norms > bound, weight * bound / norms, weight)


def bags(index: Array, weight: Array, mode: str, padding: int | None) -> Array:
    """For each row of positions, the sum, mean or maximum of their rows, padding apart."""
    counts = (index != padding)[..., None]
    if not counts.any(1).all():
        raise ValueError("the docs give no result for a row of nothing but padding")
    if mode == "max":
        return np.asarray(np.where(counts, weight[index], -np.inf).max(1))
    total = np.where(counts, weight[index], 0).sum(1)
    return np.asarray(total / (counts.sum(1) if mode == "mean" else 1))
