"""Ops that only move elements, written with indexing so that numpy does not judge itself."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]
Axes = int | Sequence[int]


def _listed(numbers: Axes) -> list[int]:
    """One number or several, as a list."""
    return list(numbers) if isinstance(numbers, Sequence) else [numbers]


def _from_start(axis: int, rank: int) -> int:
    """An axis as a number from 0."""
    if not -rank <= axis < rank:
        raise ValueError(f"rank {rank} has no axis {axis}")
    return axis % rank


def _distinct(axes: Axes, rank: int) -> list[int]:
    """Some axes as numbers from 0. No docs cover naming none, or one twice."""
    named = [_from_start(axis, rank) for axis in _listed(axes)]
    if not named or len(set(named)) < len(named):
        raise ValueError("the axes are missing or repeat")
    return named


def _on_axis(index: Any, axis: int, rank: int) -> tuple[Any, ...]:
    """An index that applies to one axis."""
    return (*[slice(None)] * _from_start(axis, rank), index)


def _take(x: Array, index: Any, axis: int) -> Array:
    """x indexed along one axis."""
    return np.asarray(x[_on_axis(index, axis, x.ndim)])


def _pairs(pads: Sequence[int]) -> list[tuple[int, int]]:
    """Widths, two at a time."""
    return list(zip(pads[::2], pads[1::2], strict=True))


# Formulas


def reshape(x: Array, shape: Sequence[int], order: str = "C") -> Array:
    """The elements read and placed with the last axis fastest, or for order F the first."""
    if order == "F":
        return reshape(x.T, shape[::-1]).T
    if -1 in shape:
        shape = [x.size // -math.prod(shape) if n == -1 else n for n in shape]
    if math.prod(shape) != x.size:
        raise ValueError("the shape holds another number of elements")
    result = np.empty(shape, x.dtype)
    result.flat[:] = x.flat[:]
    return result


def flatten(x: Array, start: int, end: int) -> Array:
    """The axes from start to end, both included, as one."""
    first, last = _from_start(start, x.ndim), _from_start(end, x.ndim)
    if first > last:
        raise ValueError("the range runs backwards")
    merged = math.prod(x.shape[first : last + 1])
    return reshape(x, (*x.shape[:first], merged, *x.shape[last + 1 :]))


def unflatten(x: Array, axis: int, sizes: Sequence[int]) -> Array:
    """x with several axes in place of one. A size of -1 takes what the others leave."""
    at = _from_start(axis, x.ndim)
    sizes = [x.shape[at] // -math.prod(sizes) if n == -1 else n for n in sizes]
    return reshape(x, (*x.shape[:at], *sizes, *x.shape[at + 1 :]))


def windows(x: Array, axis: int, width: int, step: int) -> Array:
    """The windows that fit on an axis, a step apart, with their elements along a new last axis."""
    at = _from_start(axis, x.ndim)
    if not 0 < width <= x.shape[at]:
        raise ValueError("no window fits")
    starts = np.arange(0, x.shape[at] - width + 1, step)
    return move_axes(_take(x, starts[:, None] + np.arange(width), at), at + 1, -1)


def strided(x: Array, shape: Sequence[int], strides: Sequence[int], offset: int = 0) -> Array:
    """Each element comes from the position that is offset plus its coordinates times strides."""
    grids = np.indices(shape, sparse=True)
    positions = offset + sum(grid * stride for grid, stride in zip(grids, strides, strict=True))
    return np.asarray(x.flat[:][positions])


def squeeze(x: Array, axis: Axes | None) -> Array:
    """x without those of the named axes, or of all, that have length 1."""
    named = range(x.ndim) if axis is None else _distinct(axis, x.ndim)
    return reshape(x, [n for at, n in enumerate(x.shape) if n != 1 or at not in named])


def unsqueeze(x: Array, axis: Axes) -> Array:
    """x with an axis of length 1 at each of some positions in the result."""
    rank = x.ndim + len(_listed(axis))
    new = _distinct(axis, rank)
    return np.asarray(x[tuple(None if at in new else slice(None) for at in range(rank))])


def permute(x: Array, axes: Sequence[int]) -> Array:
    """Axis i of the result is axis axes[i] of x."""
    order = [_from_start(axis, x.ndim) for axis in axes]
    grids = np.indices([x.shape[axis] for axis in order], sparse=True)
    return np.asarray(x[tuple(grids[order.index(axis)] for axis in range(x.ndim))])


def swap_axes(x: Array, first: int, second: int) -> Array:
    """x with two axes exchanged."""
    one, other = _from_start(first, x.ndim), _from_start(second, x.ndim)
    return permute(x, [{one: other, other: one}.get(axis, axis) for axis in range(x.ndim)])


def move_axes(x: Array, source: Axes, destination: Axes) -> Array:
    """Each source axis at its destination, and the others in their order."""
    moved = dict(zip(_distinct(destination, x.ndim), _distinct(source, x.ndim), strict=True))
    others = (axis for axis in range(x.ndim) if axis not in moved.values())
    return permute(x, [moved[at] if at in moved else next(others) for at in range(x.ndim)])


def flip(x: Array, axes: Axes) -> Array:
    """Along each named axis of length n, element i comes from n - 1 - i."""
    for axis in _distinct(axes, x.ndim):
        x = _take(x, x.shape[axis] - 1 - np.arange(x.shape[axis]), axis)
    return x


def rotate(x: Array, turns: int, axes: Sequence[int]) -> Array:
    """Each turn points the first axis along the second, and the second against the first."""
    first, second = _distinct(axes, x.ndim)
    for _ in range(turns % 4):
        x = flip(swap_axes(x, first, second), first)
    return x


def roll(x: Array, shift: Axes, axis: Axes | None) -> Array:
    """Along each axis of length n, element i comes from i - shift, modulo n."""
    if axis is None:
        return reshape(roll(reshape(x, [x.size]), shift, 0), x.shape)
    for places, one in zip(_listed(shift), _distinct(axis, x.ndim), strict=True):
        x = _take(x, (np.arange(x.shape[one]) - places) % max(x.shape[one], 1), one)
    return x


def tile(x: Array, repeats: Sequence[int]) -> Array:
    """Element i comes from i modulo the length. Missing axes and counts are ones in front."""
    x = reshape(x, (*[1] * (len(repeats) - x.ndim), *x.shape))
    for axis, times in enumerate(repeats, -len(repeats)):
        x = _take(x, np.arange(x.shape[axis] * times) % max(x.shape[axis], 1), axis)
    return x


def broadcast(x: Array, shape: Sequence[int]) -> Array:
    """x with new axes in front, and with those of length 1 repeated. -1 keeps a length."""
    x = reshape(x, (*[1] * (len(shape) - x.ndim), *x.shape))
    for axis, wanted in enumerate(shape):
        if wanted not in (-1, x.shape[axis]):
            if x.shape[axis] != 1:
                raise ValueError("only an axis of length 1 can be stretched")
            x = _take(x, np.zeros(wanted, int), axis)
    return x


def repeat(x: Array, repeats: int | Array, axis: int | None) -> Array:
    """Each slice as often as its count says. With no axis, x is flattened first."""
    if axis is None:
        return repeat(reshape(x, [x.size]), repeats, 0)
    ends = np.cumsum(np.zeros(length(x, axis), int) + repeats)
    return _take(x, np.searchsorted(ends, np.arange(ends.max(initial=0)), "right"), axis)


def concat(tensors: Sequence[Array], axis: int) -> Array:
    """The tensors one after another along an axis."""
    ends = list(itertools.accumulate((length(one, axis) for one in tensors), initial=0))
    result = np.empty(resized(tensors[0].shape, axis, ends[-1]), np.result_type(*tensors))
    for one, (start, end) in zip(tensors, itertools.pairwise(ends), strict=True):
        result[_on_axis(slice(start, end), axis, result.ndim)] = one
    return result


def stack(tensors: Sequence[Array], axis: int) -> Array:
    """The tensors one after another along a new axis."""
    return concat([unsqueeze(one, axis) for one in tensors], axis)


def unbind(x: Array, axis: int) -> tuple[Array, ...]:
    """Each slice along an axis, without that axis."""
    return tuple(_take(x, at, axis) for at in range(length(x, axis)))


def cut(x: Array, lengths: Sequence[int], axis: int) -> tuple[Array, ...]:
    """Consecutive pieces of the given lengths."""
    if sum(lengths) != length(x, axis) or min(lengths) < 0:
        raise ValueError("the lengths do not make up the axis")
    ends = itertools.accumulate(lengths, initial=0)
    return tuple(_take(x, slice(start, end), axis) for start, end in itertools.pairwise(ends))


def cut_evenly(x: Array, pieces: int, axis: int) -> tuple[Array, ...]:
    """So many pieces, of which the first ones share any remainder."""
    each, rest = divmod(length(x, axis), pieces)
    return cut(x, [each + (at < rest) for at in range(pieces)], axis)


def cut_every(x: Array, each: int, axis: int) -> tuple[Array, ...]:
    """Pieces of one length, and a last one for any remainder. An empty axis has no one answer."""
    whole, rest = divmod(length(x, axis), each)
    return cut(x, [each] * whole + [rest] * (rest > 0), axis)


def pad(x: Array, pads: Sequence[int], value: Any) -> Array:
    """x within a border of one value. The first pair of widths belongs to the last axis."""
    for done, widths in enumerate(_pairs(pads)):
        axis = -1 - done
        before, after = (np.full(resized(x.shape, axis, n), value, x.dtype) for n in widths)
        x = concat([before, x, after], axis)
    return x


def extend(x: Array, pads: Sequence[int], mode: str) -> Array:
    """x within a border of its own elements. The first pair of widths belongs to the last axis."""
    for done, (before, after) in enumerate(_pairs(pads)):
        last = x.shape[-1 - done] - 1
        at = np.arange(-before, last + 1 + after)
        sources = {
            "reflect": last - abs(last - abs(at)),
            "replicate": np.clip(at, 0, last),
            "circular": at % (last + 1),
        }
        x = _take(x, sources[mode], -1 - done)
    return x


# Parts of domains


def bordered(x: Array, pads: Axes, mode: str, value: float, layout: str) -> Array:
    """A batch within a border on all axes but that of its channels, which a layout may put last."""
    if layout.endswith("C"):
        return move_axes(bordered(move_axes(x, -1, 1), pads, mode, value, "NC*"), 1, -1)
    widths = [pads] * 2 * (x.ndim - 2) if isinstance(pads, int) else list(pads)
    if mode in ("reflect", "circular") and within(widths, x, mode == "reflect") != tuple(widths):
        raise ValueError("the border is wider than the docs allow")
    return pad(x, widths, value) if mode == "constant" else extend(x, widths, mode)


def length(x: Array, axis: int | None) -> int:
    """The length of an axis, or with none the number of elements."""
    return x.size if axis is None else int(x.shape[_from_start(axis, x.ndim)])


def resized(shape: Shape, axis: int, new: int) -> Shape:
    """A shape with another length on one axis."""
    at = _from_start(axis, len(shape))
    return (*shape[:at], new, *shape[at + 1 :])


def scaled(shape: Shape, axis: int, factor: int) -> Shape:
    """A shape with one axis so many times as long."""
    return resized(shape, axis, shape[_from_start(axis, len(shape))] * factor)


def capped(shape: Shape, axis: int, greatest: int) -> Shape:
    """A shape with one axis no longer than a limit."""
    return resized(shape, axis, min(shape[_from_start(axis, len(shape))], greatest))


def replaced(shape: Shape, one: int, other: int | None = None) -> Shape:
    """A shape with another length for each 1 and, if given, for each of the others."""
    return tuple(one if n == 1 else n if other is None else other for n in shape)


def cycled(rank: int, steps: int) -> Shape:
    """All the axes in order, starting so many steps in."""
    return tuple((axis + steps) % rank for axis in range(rank))


def from_end(axes: Sequence[int], rank: int) -> Shape:
    """The same axes as negative numbers."""
    return tuple(axis - rank for axis in axes)


def names_longer_axis(x: Array, axis: Axes | None) -> bool:
    """Whether a named axis has another length than 1."""
    return axis is not None and any(length(x, one) != 1 for one in _listed(axis))


def within(pads: Sequence[int], x: Array, spare: int) -> Shape:
    """Widths for all axes but the first two, each at least `spare` short of its axis."""
    used = pads[: 2 * (x.ndim - 2)]
    return tuple(min(width, x.shape[-1 - at // 2] - spare) for at, width in enumerate(used))
