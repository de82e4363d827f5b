"""Pooling with a window of fixed size, over the last `rank` axes."""

import functools
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
PADDING, BEYOND = -1, -2  # stand for positions in the padding, and past its end


class Axis(NamedTuple):
    length: int
    kernel: int
    stride: int
    gap: int
    before: int = 0
    after: int = 0


def _per_axis(value: Any, rank: int) -> tuple[int, ...]:
    values = (value,) if isinstance(value, int) else tuple(value)
    return values * rank if len(values) == 1 else values


def _axes(x: Array, rank: int, kernel: Any, stride: Any, padding: Any, gap: Any) -> list[Axis]:
    """Padding is a word, a number, one or two numbers an axis, or a pair for every axis of x."""
    sizes = (_per_axis(one, rank) for one in (kernel, stride or kernel, gap))
    axes = [Axis(*one) for one in zip(x.shape[-rank:], *sizes, strict=True)]
    if padding == "same":  # one output a stride, with an odd element at the end
        totals = [max((a.length - 1) // a.stride * a.stride + a.kernel - a.length, 0) for a in axes]
        padding = [half for total in totals for half in (total // 2, total - total // 2)]
    amounts = np.ravel(_per_axis(0 if padding == "valid" else padding, rank)).tolist()[-2 * rank :]
    pairs = (amounts, amounts) if len(amounts) == rank else (amounts[::2], amounts[1::2])
    return [a._replace(before=b, after=c) for a, b, c in zip(axes, *pairs, strict=True)]


def _starts(axis: Axis, ceil: bool) -> range:
    room = axis.before + axis.length + axis.after - axis.gap * (axis.kernel - 1) - 1
    if room < 0 or 2 * max(axis.before, axis.after) > axis.kernel:
        raise ValueError("the window is too long for the input, or too short for the padding")
    return range(-axis.before, room - axis.before + (axis.stride if ceil else 1), axis.stride)


def starts_outside(x: Array, rank: int, kernel: Any, stride: Any, padding: Any, gap: Any) -> bool:
    """Whether rounding up adds a window that starts after the last element."""
    axes = _axes(x, rank, kernel, stride, padding, gap)
    try:
        return any(_starts(axis, True)[-1] >= axis.length for axis in axes)
    except ValueError:
        return False


@functools.lru_cache(maxsize=64)
def _taps(axes: tuple[Axis, ...], ceil: bool) -> Array:
    """Each window's flat positions, along the last axis. No window starts after the input."""
    places = []
    for number, axis in enumerate(axes):
        starts = [start for start in _starts(axis, ceil) if start < axis.length]
        shape = [1] * 2 * len(axes)
        shape[number :: len(axes)] = len(starts), axis.kernel
        places.append(np.add.outer(starts, axis.gap * np.arange(axis.kernel)).reshape(shape))
    places = list(np.broadcast_arrays(*places))
    taps = np.asarray(np.ravel_multi_index(places, [axis.length for axis in axes], "clip"))
    for place, axis in zip(places, axes, strict=True):
        taps[((place < 0) | (place >= axis.length)) & (taps != BEYOND)] = PADDING
        taps[place >= axis.length + axis.after] = BEYOND
    taps = taps.reshape(*taps.shape[: len(axes)], -1)
    if (taps < 0).all(-1).any():
        raise ValueError("a window holds no element")
    return taps


def _windows(x: Array, rank: int, taps: Array, outside: float) -> Array:
    planes = x.reshape(*x.shape[:-rank], math.prod(x.shape[-rank:]))
    return np.where(taps < 0, outside, planes[..., np.maximum(taps, 0)])


def _is_channels_last(layout: str | None) -> bool:
    return layout is not None and layout.endswith("C")


def largest(
    x: Array,
    rank: int,
    kernel: Any,
    stride: Any,
    padding: Any,
    dilation: Any,
    ceil: bool,
    indices: bool = False,
    layout: str | None = None,
) -> Array | tuple[Array, Array]:
    """Each window's largest element, and on request its flat position within its channel."""
    x = np.moveaxis(x, -1, 1) if _is_channels_last(layout) else x
    taps = _taps(tuple(_axes(x, rank, kernel, stride, padding, dilation)), ceil)
    windows = _windows(x, rank, taps, -np.inf)
    values = windows.max(-1)
    if indices:
        chosen = windows.argmax(-1)[..., None]
        return values, np.take_along_axis(np.broadcast_to(taps, windows.shape), chosen, -1)[..., 0]
    return np.moveaxis(values, 1, -1) if _is_channels_last(layout) else np.asarray(values)


def average(
    x: Array,
    rank: int,
    kernel: Any,
    stride: Any,
    padding: Any,
    ceil: bool,
    counts_padding: bool,
    divisor: int | None = None,
    layout: str | None = None,
) -> Array:
    """Each window's sum, over the divisor or else over the number of elements counted."""
    x = np.moveaxis(x, -1, 1) if _is_channels_last(layout) else x
    taps = _taps(tuple(_axes(x, rank, kernel, stride, padding, 1)), ceil)
    if counts_padding and not divisor and (taps == BEYOND).any():
        raise ValueError("no docs say whether the part of a window beyond the padding counts")
    count = divisor or (taps.shape[-1] if counts_padding else (taps >= 0).sum(-1))
    means = _windows(x, rank, taps, 0).sum(-1) / count
    return np.moveaxis(means, 1, -1) if _is_channels_last(layout) else np.asarray(means)


def power_sum(
    x: Array,
    rank: int,
    power: float,
    kernel: Any,
    stride: Any,
    padding: Any,
    ceil: bool,
    layout: str | None = None,
) -> Array:
    """The root of the sum of the powers of each window's elements."""
    x = np.moveaxis(x, -1, 1) if _is_channels_last(layout) else x
    taps = _taps(tuple(_axes(x, rank, kernel, stride, padding, 1)), ceil)
    roots = (_windows(x, rank, taps, 0) ** power).sum(-1) ** (1 / np.longdouble(power))
    return np.moveaxis(roots, 1, -1) if _is_channels_last(layout) else np.asarray(roots)


def repeated(block: Array, counts: tuple[int, ...]) -> Array:
    """Copies of a block side by side, along the last axes."""
    return np.tile(block, counts)


def largest_of_repeated(x: Array, kernel: Any, target: Any) -> Array:
    """Max pooling to any size, of an input in which every window holds the same elements."""
    rank = x.ndim - 2
    first = largest(x, rank, kernel, x.shape[2:], 0, 1, False)
    return np.broadcast_to(first, (*x.shape[:2], *_per_axis(target, rank)))


def unsigned_if(condition: Any, x: Array) -> Array:
    """x, or its absolute values where an option is only defined for those."""
    return abs(x) if condition else x
