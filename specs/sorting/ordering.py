"""Formulas and input domains for sorting and searching. Lanes lie along the last axis."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Picked = tuple[Array, Array | None]
# How far back each of eight neighbours is copied from: two runs, and a repeat that is in none.
_COPIED_FROM = np.array([0, 0, 1, 3, 0, 0, 1, 2])


def order(lanes: Array, descending: bool = False) -> Array:
    """The positions in sorted order. Ties keep their order, and NaN counts as the largest."""
    if descending:
        return np.asarray(lanes.shape[-1] - 1 - order(lanes[..., ::-1])[..., ::-1])
    keys = (lanes.imag, lanes.real) if lanes.dtype.kind == "c" else (lanes,)
    return np.asarray(np.lexsort(keys))


def in_order(lanes: Array, descending: bool = False) -> Array:
    """The sorted elements."""
    return np.take_along_axis(lanes, order(lanes, descending), -1)


def _ranked(lanes: Array, descending: bool, ranks: int | slice) -> Picked:
    """The elements of some ranks, and their positions unless a tie leaves those open."""
    positions = order(lanes, descending)
    values = np.take_along_axis(lanes, positions, -1)
    is_tied = np.zeros(lanes.shape, bool)
    is_tied[..., 1:] = values[..., 1:] == values[..., :-1]
    is_tied[..., :-1] |= is_tied[..., 1:]
    return values[..., ranks], None if is_tied[..., ranks].any() else positions[..., ranks]


def top(x: Array, k: int | None, axis: int, descending: bool) -> Picked:
    """The first k elements in sorted order along an axis, or all, and their positions."""
    values, positions = _ranked(x.swapaxes(axis, -1), descending, slice(k))
    return values.swapaxes(axis, -1), None if positions is None else positions.swapaxes(axis, -1)


def kth_smallest(x: Array, k: int, axis: int, keepdim: bool) -> Picked:
    """The k-th smallest element along an axis, counting from one, and its position."""
    ranks = slice(k - 1, k) if keepdim else k - 1
    values, positions = _ranked(np.moveaxis(x, axis, -1), False, ranks)
    if not keepdim:
        return values, positions
    return np.moveaxis(values, -1, axis), (
        None if positions is None else np.moveaxis(positions, -1, axis)
    )


def _tally(lanes: Array) -> Array:
    """For each element, how often its value occurs in its lane."""
    positions = order(lanes)
    values = np.take_along_axis(lanes, positions, -1)
    starts_run = np.ones(lanes.shape, bool)
    starts_run[..., 1:] = values[..., 1:] != values[..., :-1]
    runs = starts_run.cumsum() - 1
    counts = np.empty(lanes.shape, np.int64)
    np.put_along_axis(counts, positions, np.bincount(runs)[runs].reshape(lanes.shape), -1)
    return counts


def commonest(lanes: Array) -> Array:
    """The value that occurs most often. The docs do not choose between two such."""
    counts = _tally(lanes)
    most = counts.max(-1, keepdims=True)
    if ((counts == most).sum(-1, keepdims=True) > most).any():
        raise ValueError("there are several modes")
    return np.take_along_axis(lanes, counts.argmax(-1)[..., None], -1)[..., 0]


def with_one_mode(lanes: Array) -> Array:
    """The lanes, in which the earliest of the commonest values replaces one of the rarest."""
    counts = _tally(lanes)
    mode = np.take_along_axis(lanes, counts.argmax(-1)[..., None], -1)
    rarest = np.where(lanes == mode, math.inf, counts).argmin(-1)[..., None]
    return np.where(np.arange(lanes.shape[-1]) == rarest, mode, lanes)


def _without_nan(x: Array) -> Array:
    """Refuse NaN, whose order and equality most docs leave open."""
    if np.isnan(x).any():
        raise ValueError("there is a NaN")
    return x


def _slices(x: Array, axis: int | None) -> Array:
    """One row for each slice along the axis, or for each element."""
    moved = x.ravel() if axis is None else np.moveaxis(x, axis, 0)
    return _without_nan(moved).reshape(len(moved), math.prod(moved.shape[1:]))


def _groups(x: Array, axis: int | None, visited: Array) -> tuple[Array, Array, Array, Array]:
    """Join the equal slices that are visited in a row: values, first places, inverse, counts."""
    rows = _slices(x, axis)[visited]
    if len(rows) and not rows.size:
        raise ValueError("no docs say how slices without elements are counted")
    starts_run = np.ones(len(rows), bool)
    starts_run[1:] = (rows[1:] != rows[:-1]).any(-1)
    inverse = np.empty(len(rows), np.int64)
    inverse[visited] = starts_run.cumsum() - 1
    first = visited[starts_run]
    shaped = inverse.reshape(x.shape) if axis is None else inverse
    return np.take(x, first, axis), first, shaped, np.bincount(inverse)


def _requested(outputs: tuple[Array, ...], *flags: bool) -> Array | tuple[Array, ...]:
    """The first output, alone or with those of the others whose flag is set."""
    others = [one for one, flag in zip(outputs[1:], flags, strict=True) if flag]
    return (outputs[0], *others) if others else outputs[0]


def distinct(
    x: Array, axis: int | None, index: bool = False, inverse: bool = False, counts: bool = False
) -> Array | tuple[Array, ...]:
    """The distinct elements or slices in ascending order, and the outputs asked for."""
    rows = _slices(x, axis)
    visited = np.lexsort(rows.T[::-1]) if rows.size else np.arange(len(rows))
    return _requested(_groups(x, axis, visited), index, inverse, counts)


def runs(x: Array, axis: int | None, inverse: bool, counts: bool) -> Array | tuple[Array, ...]:
    """The first of each run of equal elements or slices, and the outputs asked for."""
    return _requested(_groups(x, axis, np.arange(len(_slices(x, axis)))), False, inverse, counts)


def with_repeats(x: Array, axis: int | None = None) -> Array:
    """x with some elements, or slices along the axis, replaced by earlier ones."""
    length = len(_slices(x, axis))
    return np.take(x, np.arange(length) - np.resize(_COPIED_FROM, length), axis).reshape(x.shape)


def without_repeats(x: Array) -> Array:
    """A vector of the first occurrence of each value."""
    return np.take(x, in_order(distinct(x, None, index=True)[1]))


def increasing(lanes: Array) -> Array:
    """The lanes in ascending order, as a sequence to search in."""
    return in_order(_without_nan(lanes))


def with_hits(x: Array, sequence: Array) -> Array:
    """x with every third element of each lane taken from the sequence."""
    x, at = x.copy(), np.arange(0, x.shape[-1], 3)
    if length := sequence.shape[-1]:
        x[..., at] = sequence[..., (at * 7 // 3 + 1) % length]
    return x


def places(sequence: Array, values: Array, side: str | None = None, right: bool = False) -> Array:
    """How many elements of the sequence are below each value or, on the right, not above it."""
    if right and side == "left":
        raise ValueError("side and right conflict")
    held, value = _without_nan(sequence)[..., None, :], np.asarray(values)[..., None]
    is_after = held > value if right or side == "right" else held >= value
    return np.reshape((~is_after).sum(-1), np.shape(values))


def bins(boundaries: Array, x: Array, right: bool) -> Array:
    """The bin of each element, which holds its lower edge or, with right, its upper one."""
    below = places(boundaries, x, right=not right)
    is_decreasing = len(boundaries) > 1 and boundaries[0] > boundaries[-1]
    return len(boundaries) - below if is_decreasing else below
