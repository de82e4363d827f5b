"""What x[...] selects, worked out from row-major positions so that numpy does not judge itself."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def span(start: int | None = None, stop: int | None = None, step: int | None = None) -> slice:
    """A slice, which an expression cannot write outside of brackets."""
    return slice(start, stop, step)


def _per_axis(items: Sequence[Any], rank: int) -> list[Any]:
    """The items with each mask as coordinates, and with whole slices for the other axes."""
    spread: list[Any] = []
    for item in items:
        is_mask = isinstance(item, np.ndarray) and item.dtype == bool
        spread += item.nonzero() if is_mask else [item]
    unnamed = rank - sum(item is not None and item is not ... for item in spread)
    if unnamed < 0:
        raise ValueError("there are more indices than axes")
    at = next((at for at, item in enumerate(spread) if item is ...), len(spread))
    return [*spread[:at], *[slice(None)] * unnamed, *spread[at + 1 :]]


def _offsets(item: Any, length: int) -> Array:
    """The coordinates that an int, a slice or an index tensor names on an axis."""
    if isinstance(item, slice):
        return np.arange(*item.indices(length))
    if np.any((item < -length) | (item >= length)):
        raise ValueError("an index is out of range")
    return np.asarray(item + length * (item < 0))


def _places(shape: Sequence[int], items: Sequence[Any]) -> Array:
    """The row-major positions of the selected elements.

    Index tensors broadcast. Their axes take their place if they are neighbours, and else go first.
    """
    items = _per_axis(items, len(shape))
    tensors = [at for at, item in enumerate(items) if isinstance(item, np.ndarray)]
    are_neighbours = bool(tensors) and tensors[-1] - tensors[0] < len(tensors)
    factors: list[Array] = []
    joint, joint_at, axis = np.zeros((), np.int64), 0, 0
    for at, item in enumerate(items):
        if item is None:
            factors.append(np.zeros(1, np.int64))
            continue
        offsets = _offsets(item, shape[axis]) * math.prod(shape[axis + 1 :])
        axis += 1
        if at in tensors:
            joint, joint_at = joint + offsets, len(factors) * are_neighbours
        else:
            factors.append(offsets)
    factors.insert(joint_at, joint)
    places = np.zeros((), np.int64)
    for factor in factors:
        places = np.add.outer(places, factor)
    return np.asarray(places)


def read(x: Array, *items: Any) -> Array:
    """x[items]."""
    return np.asarray(np.take(x, _places(x.shape, items)))


def written(x: Array, value: Any, *items: Any) -> Array:
    """x after x[items] = value, where no element is selected twice."""
    places, result = _places(x.shape, items), x.flatten()
    np.put(result, places, np.broadcast_to(value, places.shape))
    return result.reshape(x.shape)


def on_axis(x: Array, axis: int, item: Any) -> tuple[Any, ...]:
    """The items that apply one item to an axis."""
    if not -x.ndim <= axis < x.ndim:
        raise ValueError(f"rank {x.ndim} has no axis {axis}")
    return (*[slice(None)] * (axis % x.ndim), item)


def on_axes(x: Array, axes: Sequence[int], *bounds: Sequence[int]) -> tuple[slice, ...]:
    """The items that slice some axes, from lists of their starts, stops and perhaps steps."""
    named = {axis % x.ndim: slice(*own) for axis, *own in zip(axes, *bounds, strict=True)}
    return tuple(named.get(axis, slice(None)) for axis in range(x.ndim))
