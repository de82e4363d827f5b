"""Fourier transforms as the sums that define them, so that no FFT judges another."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Lengths = Sequence[int] | int | None

_QUARTER_TURN = np.arctan2(np.longdouble(1), np.longdouble(0))


@functools.lru_cache(maxsize=64)
def _matrix(n: int, sign: int) -> Array:
    """exp(sign * 2 pi i j k / n) in row j and column k, which is exact at each quarter turn."""
    steps = np.arange(n)
    quarters, rest = np.divmod(4 * steps, n)
    roots = np.exp(1j * (_QUARTER_TURN * rest / n)) * np.array([1, 1j, -1, -1j])[quarters]
    return np.asarray(roots[sign * steps[:, None] * steps % n])


def _fitted(lanes: Array, n: int) -> Array:
    """The last axis cut to n elements, or filled up with zeros."""
    result = np.zeros((*lanes.shape[:-1], n), np.clongdouble)
    result[..., : lanes.shape[-1]] = lanes[..., :n]
    return result


def _along(x: Array, n: int, axis: int, sign: int, mirrored: bool = False) -> Array:
    """The unscaled transform of one axis, which if mirrored holds half of a Hermitian signal."""
    lanes = _fitted(x.swapaxes(axis, -1), n)
    if mirrored:
        lanes[..., n // 2 + 1 :] = lanes[..., 1 : (n + 1) // 2][..., ::-1].conj()
    return np.asarray((lanes @ _matrix(n, sign)).swapaxes(axis, -1))


def _plan(x: Array, s: Lengths, axes: Lengths, mirrored: bool = False) -> list[tuple[int, int]]:
    """The length and the axis of each transform, with the defaults filled in."""
    lengths = [s] if isinstance(s, int) else s
    if axes is None:
        axes = range(-len(lengths or x.shape), 0)
    chosen = [axes] if isinstance(axes, int) else axes
    if lengths is None:
        lengths = [x.shape[axis] for axis in chosen]
        if mirrored:
            lengths = [*lengths[:-1], 2 * (lengths[-1] - 1)]
    if not x.size or min(lengths) < 1:
        raise ValueError("a transform has at least one point")
    return list(zip(lengths, chosen, strict=True))


def _scale(plan: list[tuple[int, int]], norm: str, inverse: bool) -> Any:
    power = {"backward": int(inverse), "ortho": 0.5, "forward": int(not inverse)}[norm]
    return np.prod([n for n, _ in plan], dtype=np.longdouble) ** -power


def whole(x: Array, s: Lengths, axes: Lengths, norm: str, inverse: bool = False) -> Array:
    """The transform with all its frequencies."""
    plan = _plan(x, s, axes)
    for n, axis in plan:
        x = _along(x, n, axis, 1 if inverse else -1)
    return np.asarray(x * _scale(plan, norm, inverse))


def to_half(x: Array, s: Lengths, axes: Lengths, norm: str, inverse: bool = False) -> Array:
    """The transform of a real signal, without the negative frequencies of the last axis."""
    n, axis = _plan(x, s, axes)[-1]
    return whole(x, s, axes, norm, inverse).take(range(n // 2 + 1), axis)


def from_half(x: Array, s: Lengths, axes: Lengths, norm: str, inverse: bool = False) -> Array:
    """The real transform of a Hermitian signal, of which the last axis holds one half."""
    plan = _plan(x, s, axes, mirrored=True)
    for position, (n, axis) in enumerate(plan, 1):
        x = _along(x, n, axis, 1 if inverse else -1, mirrored=position == len(plan))
    return np.asarray(x.real * _scale(plan, norm, inverse))


def blended(z: Array) -> Array:
    """A real tensor that depends on both parts, through which a gradient can be checked."""
    return np.asarray(z.real + 2 * z.imag)


def frequencies(n: int, d: float, onesided: bool = False) -> Array:
    """The frequency of each output of a transform of n samples that lie d apart."""
    cycles = np.arange(n // 2 + 1) if onesided else (np.arange(n) + n // 2) % n - n // 2
    return np.asarray(cycles / (np.longdouble(d) * n))


def shifted(x: Array, axes: Lengths, direction: int) -> Array:
    """Each axis rotated by half its length, rounded down."""
    for axis in range(x.ndim) if axes is None else np.atleast_1d(axes):
        n = x.shape[axis]
        x = x.take((np.arange(n) - direction * (n // 2)) % max(n, 1), axis)
    return x
