"""Pooling to a given size, over the last `rank` axes."""

import functools
import math
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Lengths = tuple[int, ...]


def _sizes(x: Array, rank: int, target: Any) -> Lengths:
    """The output's lengths, where None keeps the input's."""
    sizes = (target,) * rank if isinstance(target, int) else target
    return tuple(size or n for size, n in zip(sizes, x.shape[-rank:], strict=True))


def _slices(length: int, size: int, offset: float | None) -> list[slice]:
    """The windows along one axis: those that cover equal shares, or else fractional ones."""
    if offset is None:
        return [slice(i * length // size, -(-(i + 1) * length // size)) for i in range(size)]
    shift = Fraction(str(offset))
    edges = [math.ceil(Fraction(length, size) * (i + shift) - 1) for i in range(size + 1)]
    if size > length or edges[-2] >= length:
        raise ValueError("a window holds no element")
    return [slice(edges[i], edges[i + 1]) for i in range(size)]


@functools.lru_cache(maxsize=64)
def _taps(lengths: Lengths, sizes: Lengths, offset: float | None) -> Array:
    """Each window's flat positions along the last axis, filled up with -1."""
    positions = np.arange(math.prod(lengths)).reshape(lengths)
    axes = [_slices(*pair, offset) for pair in zip(lengths, sizes, strict=True)]
    widest = math.prod(max(one.stop - one.start for one in axis) for axis in axes)
    taps = np.full((*sizes, widest), -1)
    for place in np.ndindex(sizes):
        window = positions[tuple(axis[i] for axis, i in zip(axes, place, strict=True))]
        taps[place][: window.size] = window.ravel()
    return taps


def _windows(x: Array, rank: int, taps: Array, filler: float) -> Array:
    planes = x.reshape(*x.shape[:-rank], math.prod(x.shape[-rank:]))
    return np.where(taps < 0, filler, planes[..., taps])


def average(x: Array, rank: int, target: Any, layout: str | None = None) -> Array:
    """The mean of each window."""
    if layout and layout.endswith("C"):
        return np.moveaxis(average(np.moveaxis(x, -1, 1), rank, target), 1, -1)
    taps = _taps(x.shape[-rank:], _sizes(x, rank, target), None)
    return np.asarray(_windows(x, rank, taps, 0).sum(-1) / (taps >= 0).sum(-1))


def largest(
    x: Array, rank: int, target: Any, indices: bool = False, offset: float | None = None
) -> Array | tuple[Array, Array]:
    """Each window's largest element, and on request its flat position within its channel."""
    taps = _taps(x.shape[-rank:], _sizes(x, rank, target), offset)
    windows = _windows(x, rank, taps, -np.inf)
    if not indices:
        return np.asarray(windows.max(-1))
    chosen = windows.argmax(-1)[..., None]
    positions = np.take_along_axis(np.broadcast_to(taps, windows.shape), chosen, -1)
    return windows.max(-1), positions[..., 0]
