"""Images cut into sliding blocks, and blocks added up into images."""

import functools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def _pair(value: Any) -> tuple[int, ...]:
    values = (value,) if isinstance(value, int) else tuple(value)
    return values * 2 if len(values) == 1 else values


@functools.lru_cache(maxsize=64)
def _table(*options: tuple[int, ...]) -> Array:
    lengths, kernel, gaps, padding, strides = options
    top, left, bottom, right = (padding * 2)[:4]
    positions = np.arange(math.prod(lengths)).reshape(lengths)
    padded = np.pad(positions, [(top, bottom), (left, right)], constant_values=-1)
    spans = tuple(gap * (k - 1) + 1 for k, gap in zip(kernel, gaps, strict=True))
    windows = np.lib.stride_tricks.sliding_window_view(padded, spans)
    windows = windows[tuple(slice(None, None, step) for step in (*strides, *gaps))]
    return windows.reshape(-1, math.prod(kernel)).T


def taps(target: Any, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Array:
    """A column for each block, of the flat positions that it covers. The padding is -1."""
    return _table(*map(_pair, (target, kernel, dilation, padding, stride)))


def unfold(x: Array, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Array:
    """A column for each block, which holds one channel after another."""
    table = taps(x.shape[2:], kernel, dilation, padding, stride)
    columns = np.where(table < 0, 0, x.reshape(*x.shape[:2], -1)[..., table])
    return columns.reshape(len(x), -1, table.shape[1])


def fold(x: Array, target: Any, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Array:
    """Each pixel is the sum of the blocks' elements that lie on it."""
    table, lengths = taps(target, kernel, dilation, padding, stride), _pair(target)
    columns = x.reshape(*x.shape[:-2], -1, *table.shape)
    sums = np.zeros((*columns.shape[:-2], math.prod(lengths) + 1), x.dtype)
    places: Any = (..., table)
    np.add.at(sums, places, columns)  # the last element takes the padding
    return sums[..., :-1].reshape(*sums.shape[:-1], *lengths)
