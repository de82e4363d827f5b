"""Sampling grids. A point lists its coordinates from the last axis, each running from -1 to 1."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def affine(theta: Array, shape: Any, align: bool) -> Array:
    """Each matrix applied to the coordinates of every pixel's centre."""
    lengths = [int(n) for n in shape[2:]]
    if align and 1 in lengths:
        raise ValueError("the two corner pixels of an axis are the same one")
    pixels = np.indices(lengths).astype(theta.dtype)
    centres = [(2 * i + 1 - n) / (n - align) for i, n in zip(pixels, lengths, strict=True)]
    points = np.stack([*centres[::-1], np.ones(lengths)], -1).reshape(-1, len(lengths) + 1)
    return np.asarray(points @ theta.swapaxes(1, 2)).reshape(len(theta), *lengths, len(lengths))


def _brought_inside(places: Array, length: int, outside: str, align: bool) -> Array:
    if outside == "zeros":
        return places
    if outside == "reflection":
        edge, width = (0, length - 1) if align else (-0.5, length)
        places = edge + width - abs((places - edge) % (2 * width) - width)
    return np.minimum(np.maximum(places, 0), length - 1)


def _taps(points: Array, length: int, mode: str, outside: str, align: bool) -> tuple[Array, Array]:
    """The pixels along one axis that each point reads, and their weights."""
    places = ((points * (length - align) + length - 1) / 2)[..., None]
    if mode == "bicubic":  # cubic convolution, with the parameter -3/4
        pixels = np.floor(places) + np.arange(-1, 3)
        t = abs(pixels - places)
        weights = np.where(t < 1, (1.25 * t - 2.25) * t**2 + 1, -0.75 * (t - 1) * (t - 2) ** 2)
        pixels = _brought_inside(pixels, length, outside, align)
    elif mode == "nearest":
        places = _brought_inside(places, length, outside, align)
        if (places % 1 == 0.5).any():
            raise ValueError("no docs say which of two pixels is nearest to their midpoint")
        pixels, weights = np.rint(places), np.ones_like(places)
    else:
        places = _brought_inside(places, length, outside, align)
        pixels = np.floor(places) + np.arange(2)
        weights = 1 - abs(pixels - places)
    is_inside = (pixels >= 0) & (pixels < length)
    return (pixels * is_inside).astype(np.int64), weights * is_inside


def sample(x: Array, grid: Array, mode: str, outside: str, align: bool) -> Array:
    """x interpolated at each point of the grid."""
    points = grid.reshape(len(x), -1, 1, x.ndim - 2)
    positions, weights = np.zeros(points.shape[:3], np.int64), np.ones(points.shape[:3])
    for axis, length in enumerate(x.shape[2:]):
        pixels, shares = _taps(points[..., -1 - axis], length, mode, outside, align)
        positions = (positions[..., None] * length + pixels).reshape(*points.shape[:2], -1)
        weights = (weights[..., None] * shares).reshape(positions.shape)
    read = x.reshape(*x.shape[:2], -1)[np.arange(len(x))[:, None, None], :, positions]
    values = (read * weights[..., None]).sum(2).swapaxes(1, 2)
    return np.asarray(values).reshape(*x.shape[:2], *grid.shape[1:-1])
