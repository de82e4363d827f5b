"""Formulas of the ops that write values into a tensor."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_REDUCTIONS: dict[str, np.ufunc] = {
    **dict.fromkeys(("add", "mean"), np.add),
    **dict.fromkeys(("mul", "multiply"), np.multiply),
    "amin": np.minimum,
    "amax": np.maximum,
}


def _coordinates(x: Array) -> list[Array]:
    """For each axis, the coordinates of the elements, in a shape that broadcasts to x."""
    return list(np.indices(x.shape, sparse=True))


def constant(shape: Sequence[int], value: Any) -> Array:
    """A tensor of the shape whose every element is value."""
    return np.asarray(np.zeros(shape, np.longdouble) + value)


def masked(x: Array, mask: Array, value: Any) -> Array:
    """x with value wherever the mask, broadcast to x, is true."""
    return np.where(np.broadcast_to(mask, x.shape), constant(x.shape, value), x)


def slices(x: Array, index: Array, axis: int, value: Any) -> Array:
    """x with value in each slice that index names along the axis."""
    is_named = np.isin(np.arange(x.shape[axis]), index)
    return masked(x.swapaxes(axis, -1), is_named, value).swapaxes(axis, -1)


def diagonal(x: Array, value: Any, wrap: bool = False, offset: int = 0) -> Array:
    """x with value on a diagonal, which in a wrapped matrix starts again after a gap of one row."""
    rows, columns, *others = _coordinates(x)
    if wrap and not others:
        rows = rows % (x.shape[1] + 1)
    on_diagonal = columns == rows + offset
    for coordinate in others:
        on_diagonal = on_diagonal & (coordinate == rows)
    return masked(x, on_diagonal, value)


def along_axis(x: Array, indices: Array, values: Array, axis: int, reduce: str = "assign") -> Array:
    """x with each value put, or combined with what is there, where its index points."""
    coordinates = _coordinates(x)
    coordinates[axis] = indices
    places, result = tuple(coordinates), x.copy()
    if reduce == "assign":
        result[places] = values
        return result
    _REDUCTIONS[reduce].at(result, places, values)
    counts = np.ones(x.shape, x.dtype)
    if reduce == "mean":
        np.add.at(counts, places, 1)
    return np.asarray(result / counts)


def other_lengths(x: Array, axis: int) -> tuple[int, ...]:
    """The lengths before the last, once the axis has changed places with it."""
    return x.swapaxes(axis, -1).shape[:-1]
