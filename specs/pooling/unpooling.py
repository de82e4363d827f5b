"""The partial inverse of max pooling, over the last `rank` axes."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def _geometry(x: Array, rank: int, kernel: Any, stride: Any, padding: Any) -> Array:
    """Four rows: the kernel, the stride, the padding and the output's length along each axis."""
    kernel, stride, padding = (np.full(rank, one) for one in (kernel, stride or kernel, padding))
    lengths = (np.array(x.shape[-rank:]) - 1) * stride - 2 * padding + kernel
    if lengths.min() < 1:
        raise ValueError("no pooling gives so short a result")
    return np.array([kernel, stride, padding, lengths])


def within_windows(draws: Array, rank: int, kernel: Any, stride: Any, padding: Any) -> Array:
    """Flat positions that a pooling could have returned: one inside each of its windows."""
    kernel, stride, padding, lengths = _geometry(draws, rank, kernel, stride, padding)
    offsets = np.unravel_index(draws % kernel.prod(), kernel)
    places = np.indices(draws.shape[-rank:])
    chosen = [places[i] * stride[i] - padding[i] + offsets[i] for i in range(rank)]
    return np.asarray(np.ravel_multi_index(chosen, lengths, "clip"))


def scatter(
    x: Array, rank: int, indices: Array, kernel: Any, stride: Any, padding: Any, target: Any
) -> Array:
    """Zeros, with each element of x at its flat position within its channel."""
    lengths = (target or _geometry(x, rank, kernel, stride, padding)[-1])[-rank:]
    outer = x.shape[:-rank]
    planes = np.zeros((*outer, math.prod(lengths)), x.dtype)
    places = indices.reshape(*outer, -1).astype(np.int64)
    np.put_along_axis(planes, places, x.reshape(*outer, -1), -1)
    return planes.reshape(*outer, *lengths)
