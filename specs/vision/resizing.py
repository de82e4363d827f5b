"""Resizing, one axis after another. Output element i is a weighted sum of a few input elements."""

import functools
import math
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Taps = tuple[Array, Array]  # positions and weights, with a row for each output element


def _nearest(length: int, size: int, step: Fraction, shift: Fraction) -> Taps:
    positions = [[min(math.floor((i + shift) * step), length - 1)] for i in range(size)]
    return np.array(positions), np.ones((size, 1))


def _linear(length: int, places: Array) -> Taps:
    places = np.clip(places, 0, length - 1)
    below = np.floor(places)
    positions = np.minimum(below.astype(int)[:, None] + [0, 1], length - 1)
    return positions, np.stack([1 - (places - below), places - below], -1)


def _area(length: int, size: int) -> Taps:
    """Every element that the output's share of the axis touches has the same weight."""
    positions, i = np.arange(length), np.arange(size)[:, None]
    touched = ((positions + 1) * size > i * length) & (positions * size < (i + 1) * length)
    weights = touched.astype(np.longdouble)
    return np.broadcast_to(positions, weights.shape), weights / weights.sum(-1, keepdims=True)


def _filtered(length: int, centres: Array, width: Any, mode: str) -> Taps:
    """Pillow's resampling: a filter as wide as the reduction, whose weights add up to one."""
    positions = np.arange(length)
    t = abs(positions - centres[:, None]) / max(width, 1)
    if mode == "bilinear":
        weights = np.maximum(1 - t, 0)
    elif mode == "bicubic":  # Keys' kernel, with the parameter -1/2
        far = np.where(t < 2, -(t - 1) * (t - 2) ** 2 / 2, 0)
        weights = np.where(t < 1, (1.5 * t - 2.5) * t**2 + 1, far)
    else:
        weights = np.where(t < 3, np.sinc(t) * np.sinc(t / 3), 0)
    return np.broadcast_to(positions, weights.shape), weights / weights.sum(-1, keepdims=True)


@functools.lru_cache(maxsize=64)
def _taps(length: int, size: int, step: Fraction, mode: str, origin: str) -> Taps:
    """`step` is the distance between outputs, in input elements."""
    if mode.startswith("nearest"):
        return _nearest(length, size, step, Fraction(mode == "nearest-exact", 2))
    if mode == "area":
        return _area(length, size)
    i, width = np.arange(size, dtype=np.longdouble), np.longdouble(step.numerator)
    width /= step.denominator
    if origin == "antialiased":
        return _filtered(length, (i + 0.5) * width - 0.5, width, mode)
    if size == 1 or mode == "bicubic":
        raise ValueError("the docs differ on a single output, and name no cubic kernel")
    if origin == "corners":
        return _linear(length, i * (length - 1) / (size - 1))
    return _linear(length, i * width if origin == "first" else (i + 0.5) * width - 0.5)


def resize(
    x: Array,
    mode: str,
    target: Any = None,
    scale: Any = None,
    align: bool = False,
    recompute: bool = False,
    antialias: bool = False,
    align_mode: int = 0,
    layout: str | None = None,
) -> Array:
    """x with its spatial axes resized to `target`, or by the factor `scale`."""
    axes = range(1, x.ndim - 1) if layout and layout.endswith("C") else range(2, x.ndim)
    chosen = {"antialiased": antialias, "corners": align, "first": align_mode, "edges": True}
    origin = next(name for name, is_set in chosen.items() if is_set)
    amounts = np.full(len(axes), scale if target is None else target, float).tolist()
    for axis, amount in zip(axes, amounts, strict=True):
        length = x.shape[axis]
        size = math.floor(length * amount) if target is None else int(amount)
        if size < 1:
            raise ValueError("nothing is left of the axis")
        step = 1 / Fraction(amount) if target is None and not recompute else Fraction(length, size)
        positions, weights = _taps(length, size, step, mode, origin)
        x = (x.swapaxes(axis, -1)[..., positions] * weights).sum(-1).swapaxes(axis, -1)
    return x
