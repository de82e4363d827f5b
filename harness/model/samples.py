"""A large random result, reduced to a few steps of its empirical distribution function."""

from __future__ import annotations

import hashlib

import numpy as np

from harness.model.dtypes import Array
from harness.model.values import MAX_KEPT, Digest, Step, Tensor, Value, map_leaves


def steps_of(array: Array) -> list[Step]:
    """Up to 33 of the values, from the least to the greatest, with their places in that order.

    Each comes with how many elements are smaller, and how many are no larger.
    """
    ordered = np.sort(array.astype("float64"), axis=None)
    values = ordered[np.append(True, ordered[1:] != ordered[:-1])]
    if values.size > 33:
        values = np.unique(ordered[np.arange(33) * (ordered.size - 1) // 32])
    below, up_to = np.searchsorted(ordered, values), np.searchsorted(ordered, values, "right")
    return list(zip(values.tolist(), below.tolist(), up_to.tolist()))


def sampled(value: Value) -> Value:
    """The value with each large tensor of real numbers reduced to a digest that has its steps."""
    return map_leaves(value, _sampled)


def _sampled(value: Value) -> Value:
    if not isinstance(value, Tensor) or value.size <= MAX_KEPT or "complex" in value.dtype:
        return value
    array = np.ascontiguousarray(value.array)
    digest = hashlib.sha256(array.data).hexdigest()[:16]
    return Digest(value.dtype, value.shape, digest, steps=tuple(steps_of(array)))
