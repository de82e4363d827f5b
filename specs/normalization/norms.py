"""Formulas of the normalizations. Channels lie along the second axis."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def standardized(x: Array, axes: Sequence[int], eps: float) -> Array:
    """x less its mean over some axes, divided by the root of its biased variance plus eps."""
    if not x.size:
        raise ValueError("no elements have no mean")
    centred = x - x.mean(tuple(axes), keepdims=True)
    return np.asarray(centred / np.sqrt((centred**2).mean(tuple(axes), keepdims=True) + eps))


def batch_norm(
    x: Array,
    mean: Array | None,
    variance: Array | None,
    weight: Array | None,
    bias: Array | None,
    training: bool,
    eps: float,
) -> Array:
    """By the batch's statistics in training, and else by the given ones, which start at 0 and 1."""
    if training:
        return _by_channel(standardized(x, [0, *range(2, x.ndim)], eps), weight, bias)
    centred = x if mean is None else x - _spread(mean, x)
    deviation = np.sqrt((1 if variance is None else _spread(variance, x)) + eps)
    return _by_channel(centred / deviation, weight, bias)


def instance_norm(x: Array, weight: Array | None, bias: Array | None, eps: float) -> Array:
    """Each channel of each sample by itself."""
    return _by_channel(standardized(x, range(2, x.ndim), eps), weight, bias)


def group_norm(
    x: Array, groups: int, weight: Array | None, bias: Array | None, eps: float
) -> Array:
    """Each run of neighbouring channels of each sample by itself."""
    grouped = x.reshape(len(x), groups, -1)
    return _by_channel(standardized(grouped, [2], eps).reshape(x.shape), weight, bias)


def layer_norm(
    x: Array, shape: int | Sequence[int], weight: Array | None, bias: Array | None, eps: float
) -> Array:
    """Over the last axes, with a weight and a bias for each of their elements."""
    return _affine(standardized(x, _last_axes(shape), eps), weight, bias)


def rms_norm(x: Array, shape: int | Sequence[int], weight: Array | None, eps: float) -> Array:
    """x over the root of its mean square along the last axes, plus eps."""
    if not x.size:
        return x
    square = (x**2).mean(_last_axes(shape), keepdims=True)
    return _affine(x / np.sqrt(square + eps), weight, None)


def damped_by_neighbours(x: Array, radius: int, scale: float, beta: float, k: float) -> Array:
    """x over a power of k plus the scaled squares of the channels within a radius."""
    count = x.shape[1]
    squares = np.pad(x**2, [(0, 0), (radius, radius), *[(0, 0)] * (x.ndim - 2)])
    total = sum(squares[:, at : at + count] for at in range(2 * radius + 1))
    return np.asarray(x / (k + scale * total) ** beta)


def channels_first(x: Array) -> Array:
    """The last axis moved to second place."""
    return np.moveaxis(x, -1, 1)


def channels_last(x: Array) -> Array:
    """The second axis moved to the end."""
    return np.moveaxis(x, 1, -1)


def _last_axes(shape: int | Sequence[int]) -> tuple[int, ...]:
    return tuple(range(-1 if isinstance(shape, int) else -len(shape), 0))


def _spread(vector: Array, x: Array) -> Array:
    """A vector with one element a channel, shaped to broadcast against x."""
    return vector.reshape(-1, *[1] * (x.ndim - 2))


def _by_channel(x: Array, weight: Array | None, bias: Array | None) -> Array:
    return _affine(x, *(None if one is None else _spread(one, x) for one in (weight, bias)))


def _affine(x: Array, weight: Array | None, bias: Array | None) -> Array:
    return np.asarray(x * (1 if weight is None else weight) + (0 if bias is None else bias))
