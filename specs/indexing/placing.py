"""Formulas of the ops that embed one tensor in another, or list tuples of elements."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_REDUCTIONS: dict[str, tuple[np.ufunc, float]] = {
    "sum": (np.add, 0),
    "mean": (np.add, 0),
    "prod": (np.multiply, 1),
    "amax": (np.maximum, -np.inf),
    "amin": (np.minimum, np.inf),
}


def numbered(x: Array) -> Array:
    """The row-major position of each element."""
    return np.arange(x.size).reshape(x.shape)


def at_positions(x: Array, positions: Array, values: Array) -> Array:
    """x with the values, in order, at some row-major positions that do not repeat."""
    result = x.flatten()
    result[positions.ravel()] = values.ravel()
    return result.reshape(x.shape)


def under_mask(x: Array, mask: Array, src: Array) -> Array:
    """x with the first elements of src wherever the mask, broadcast to x, is true."""
    positions = np.flatnonzero(np.broadcast_to(mask, x.shape))
    return at_positions(x, positions, src.ravel()[: positions.size])


def reduced(
    x: Array, index: Array, src: Array, axis: int, reduce: str, include_self: bool
) -> Array:
    """x with each element that index names replaced by the reduction of all that is sent there."""
    combine, neutral = _REDUCTIONS[reduce]
    coordinates: list[Array] = list(np.indices(index.shape, sparse=True))
    coordinates[axis] = index
    places, result, counts = tuple(coordinates), x.copy(), np.ones(x.shape, np.int64)
    if not include_self:
        result[places], counts[places] = neutral, 0
    combine.at(result, places, src[tuple(map(slice, index.shape))])
    np.add.at(counts, places, 1)
    return result / counts if reduce == "mean" else result


def zeros(shape: Sequence[int], like: Array) -> Array:
    """Zeros with the dtype of another tensor."""
    return np.zeros(shape, like.dtype)


def combinations(x: Array, r: int, with_replacement: bool) -> Array:
    """One row for each way to choose r elements in their order."""
    choose = itertools.combinations_with_replacement if with_replacement else itertools.combinations
    rows = list(choose(range(len(x)), r))
    if not rows:
        raise ValueError("an empty list does not say what shape its tensor has")
    return np.asarray(x[np.array(rows)])


def product(tensors: Sequence[Array]) -> Array:
    """One row for each way to take an element from every vector, with the last changing fastest."""
    grids = np.indices([len(one) for one in tensors])
    return np.stack([one[grid.ravel()] for one, grid in zip(tensors, grids, strict=True)], -1)
