"""Formulas of the ops that read or write by index, and the shapes of their indices."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]


def resized(shape: Shape, axis: int, length: int) -> Shape:
    """The shape with another length on one axis."""
    lengths = list(shape)
    lengths[axis] = length
    return tuple(lengths)


def shortened(shape: Shape) -> Shape:
    """The shape with each length above 1 less by one."""
    return tuple(length - (length > 1) for length in shape)


def coordinates(flat: Array, shape: Sequence[int]) -> tuple[Array, ...]:
    """For each axis, the coordinates of some row-major positions."""
    return tuple(flat // math.prod(shape[axis + 1 :]) % n for axis, n in enumerate(shape))


def coordinate_rows(flat: Array, shape: Sequence[int]) -> Array:
    """The coordinates of some row-major positions, along a new last axis."""
    if not shape:
        return np.zeros((*flat.shape, 0), np.int64)
    return np.stack(coordinates(flat, shape), -1)


def nonzero_positions(x: Array) -> Array:
    """The row-major positions of the elements that are not zero, in order."""
    return np.asarray(np.arange(x.size)[x.ravel() != 0])


def diagonal(x: Array, offset: int, axis1: int, axis2: int) -> Array:
    """The elements at i on axis1 and i + offset on axis2, along a new last axis."""
    planes = np.moveaxis(x, (axis1, axis2), (-2, -1))
    rows, columns = planes.shape[-2:]
    if offset and not -rows < offset < columns:
        raise ValueError("the planes have no such diagonal")
    steps = np.arange(max(0, -offset), min(rows, columns - offset))
    return planes[..., steps, steps + offset]


def _places(index: Array, axis: int, shape: Shape) -> tuple[Array, ...]:
    """The coordinates of a tensor of the shape, with index in place of those on the axis."""
    places = list(np.indices(shape, sparse=True))
    places[axis] = index
    return tuple(places)


def gathered(x: Array, index: Array, axis: int) -> Array:
    """For each position of index, the element of x there but for its coordinate on the axis."""
    return np.asarray(x[_places(index, axis, index.shape)])


def gathered_broadcast(x: Array, index: Array, axis: int) -> Array:
    """The same for each position of x off the axis, against which index is broadcast."""
    return np.asarray(x[_places(index, axis, x.shape)])


def by_rows(x: Array, index: Array) -> Array:
    """The elements or slices whose leading coordinates lie along the last axis of index."""
    return np.asarray(x[tuple(np.moveaxis(index, -1, 0))])


def under_mask(x: Array, mask: Array) -> Array:
    """The elements where the mask is true, in row-major order, once both are broadcast."""
    x, mask = np.broadcast_arrays(x, mask)
    return np.asarray(x[mask])


def chosen(condition: Array, x: Array, y: Any) -> Array:
    """x where the condition is true and y elsewhere, once all three are broadcast."""
    condition, x, y = np.broadcast_arrays(condition, x, y)
    result: Array = y.astype(np.result_type(x, y))
    result[condition] = x[condition]
    return result


def put(x: Array, indices: Sequence[Array], values: Array) -> Array:
    """x with the values at some coordinates that do not repeat."""
    result = x.copy()
    result[tuple(indices)] = values
    return result


def added(x: Array, indices: Sequence[Array], values: Array) -> Array:
    """x with the values added at some coordinates, once for each time that they are named."""
    places = np.arange(x.size).reshape(x.shape)[tuple(indices)]
    order = np.argsort(places, axis=None, kind="stable")
    places, terms = places.ravel()[order], np.broadcast_to(values, places.shape).ravel()[order]
    starts = np.flatnonzero(np.diff(places, prepend=-1))
    result = x.flatten()
    result[places[starts]] += np.add.reduceat(terms, starts)
    return result.reshape(x.shape)


def slices_added(x: Array, index: Array, src: Array, axis: int) -> Array:
    """x with slice i of src added to its slice index[i] along the axis."""
    return added(x.swapaxes(axis, 0), [index], src.swapaxes(axis, 0)).swapaxes(axis, 0)


def scattered(x: Array, index: Array, src: Array, axis: int) -> Array:
    """x with the element of src at each position of index added where it points along the axis."""
    used = src[tuple(slice(length) for length in index.shape)]
    return added(x, _places(index, axis, index.shape), used)
