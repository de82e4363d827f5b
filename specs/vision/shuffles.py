"""Rearrangements of channels and pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def to_pixels(x: Array, factor: int) -> Array:
    """Each run of factor squared channels becomes a square of pixels, row by row."""
    *batch, channels, height, width = x.shape
    squares = x.reshape(*batch, channels // factor**2, factor, factor, height, width)
    moved = np.moveaxis(squares, (-4, -3), (-3, -1))
    return moved.reshape(*batch, channels // factor**2, height * factor, width * factor)


def to_channels(x: Array, factor: int) -> Array:
    """Each square of pixels becomes a run of channels, row by row."""
    *batch, channels, height, width = x.shape
    squares = x.reshape(*batch, channels, height // factor, factor, width // factor, factor)
    moved = np.moveaxis(squares, (-3, -1), (-4, -3))
    return moved.reshape(*batch, channels * factor**2, height // factor, width // factor)


def interleave(x: Array, groups: int) -> Array:
    """The first channel of every group, then the second of every group, and so on."""
    return x[:, np.arange(x.shape[1]).reshape(groups, -1).T.ravel()]
