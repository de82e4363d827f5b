"""Convolutions and their transposes, over any number of axes after the batch and the channels."""

import functools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Lengths = tuple[int, ...]


def _per_axis(value: Any, rank: int) -> Lengths:
    return (value,) * rank if isinstance(value, int) else tuple(value)


def _borders(padding: Any, rank: int) -> list[Lengths]:
    """The amounts before and after each axis, from a number, one or two an axis, or pairs."""
    amounts = _per_axis(0 if padding in ("valid", "VALID") else padding, rank)
    if not isinstance(amounts[0], int):  # pairs, which include the batch and the channels
        return [tuple(pair) for pair in padding[2:]]
    if len(amounts) == rank:
        return [(amount, amount) for amount in amounts]
    return list(zip(amounts[::2], amounts[1::2], strict=True))


def _same_borders(lengths: Lengths, spans: Lengths, strides: Lengths) -> list[Lengths]:
    """The least that leaves one output a stride. An odd element goes at the end."""
    axes = zip(lengths, spans, strides, strict=True)
    totals = (max((n - 1) // step * step + span - n, 0) for n, span, step in axes)
    return [(total // 2, total - total // 2) for total in totals]


def _spans(kernel: Lengths, gaps: Lengths) -> Lengths:
    return tuple(gap * (k - 1) + 1 for k, gap in zip(kernel, gaps, strict=True))


@functools.lru_cache(maxsize=64)
def _taps(lengths: Lengths, kernel: Lengths, strides: Lengths, gaps: Lengths) -> Array:
    """The flat position that each element of the kernel meets, at each of its places."""
    spans = _spans(kernel, gaps)
    if any(span > n for span, n in zip(spans, lengths, strict=True)):
        raise ValueError("the kernel is longer than the padded input")
    positions = np.arange(math.prod(lengths)).reshape(lengths)
    windows = np.lib.stride_tricks.sliding_window_view(positions, spans)
    windows = windows[tuple(slice(None, None, step) for step in (*strides, *gaps))]
    return np.moveaxis(windows.reshape(*windows.shape[: len(lengths)], -1), -1, 0)


def _padded(x: Array, borders: list[Lengths], mode: str) -> Array:
    axes = list(zip(x.shape[2:], borders, strict=True))
    if mode != "zeros":
        modes: dict[str, Any] = {"reflect": "reflect", "replicate": "edge", "circular": "wrap"}
        return np.pad(x, [(0, 0), (0, 0), *borders], modes[mode])
    padded = np.zeros((*x.shape[:2], *(n + sum(both) for n, both in axes)), x.dtype)
    inside: Any = (..., *(slice(before, before + n) for n, (before, _) in axes))
    padded[inside] = x
    return padded


def convolve(
    x: Array,
    weight: Array,
    bias: Array,
    stride: Any,
    padding: Any,
    dilation: Any,
    groups: int,
    mode: str = "zeros",
    layout: str | None = None,
) -> Array:
    """The bias, plus each filter's cross-correlation with the channels of its group."""
    if layout and layout.endswith("C"):
        x = np.moveaxis(x, -1, 1)
        return np.moveaxis(convolve(x, weight, bias, stride, padding, dilation, groups), 1, -1)
    if x.ndim < weight.ndim:
        return convolve(x[None], weight, bias, stride, padding, dilation, groups)[0, ...]
    rank, kernel = x.ndim - 2, weight.shape[2:]
    strides, gaps = _per_axis(stride, rank), _per_axis(dilation, rank)
    if padding in ("same", "SAME"):
        borders = _same_borders(x.shape[2:], _spans(kernel, gaps), strides)
    else:
        borders = _borders(padding, rank)
    padded = _padded(x, borders, mode)
    taps = _taps(padded.shape[2:], kernel, strides, gaps)
    columns = padded.reshape(*x.shape[:2], -1)[..., taps].reshape(len(x), groups, -1, taps[0].size)
    sums = weight.reshape(groups, len(weight) // groups, -1) @ columns
    return np.asarray(sums.reshape(len(x), -1, *taps.shape[1:]) + bias.reshape(-1, *[1] * rank))


def convolve_transposed(
    x: Array,
    weight: Array,
    bias: Array,
    stride: Any,
    padding: Any,
    extra: Any,
    dilation: Any,
    groups: int,
    layout: str | None = None,
) -> Array:
    """Each element adds its multiple of the filters at its place. Then the padding is cut off."""
    options = (weight, bias, stride, padding, extra, dilation, groups)
    if layout and layout.endswith("C"):
        return np.moveaxis(convolve_transposed(np.moveaxis(x, -1, 1), *options), 1, -1)
    if x.ndim < weight.ndim:
        return convolve_transposed(x[None], *options)[0, ...]
    rank, kernel = x.ndim - 2, weight.shape[2:]
    strides, gaps, extras = (_per_axis(one, rank) for one in (stride, dilation, extra))
    if any(more >= step for more, step in zip(extras, strides, strict=True)):
        raise ValueError("output padding only chooses among the lengths that a stride confuses")
    axes = zip(x.shape[2:], strides, _spans(kernel, gaps), extras, strict=True)
    lengths = tuple((n - 1) * step + span + more for n, step, span, more in axes)
    taps = _taps(lengths, kernel, strides, gaps)
    filters = weight.reshape(groups, len(weight) // groups, -1).swapaxes(1, 2)
    terms = filters @ x.reshape(len(x), groups, -1, taps[0].size)
    sums = np.zeros((len(x), len(bias), math.prod(lengths)), terms.dtype)
    places: Any = (..., taps)
    np.add.at(sums, places, terms.reshape(len(x), len(bias), *taps.shape))
    borders = _borders(padding, rank)
    kept = (slice(before, n - after) for n, (before, after) in zip(lengths, borders, strict=True))
    result = sums.reshape(len(x), -1, *lengths)[(slice(None), slice(None), *kept)]
    if not result.size:
        raise ValueError("the padding leaves no output")
    return np.asarray(result + bias.reshape(-1, *[1] * rank))
