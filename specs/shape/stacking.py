"""The shapes that the stacking and splitting ops give their inputs and pieces."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Shape = tuple[int, ...]


def raised(x: Array, rank: int) -> Array:
    """x with at least some rank up to 3. A vector becomes a row, and a matrix gains a last axis."""
    shape = x.shape
    while len(shape) < rank:
        shape = (*shape, 1) if len(shape) == 2 else (1, *shape)
    return x.reshape(shape)


def each_raised(tensors: Sequence[Array], rank: int) -> list[Array]:
    """Each tensor with at least some rank."""
    return [raised(one, rank) for one in tensors]


def as_columns(tensors: Sequence[Array]) -> list[Array]:
    """The tensors, with each that is no matrix as one column."""
    return [one.reshape(one.size, 1) if one.ndim < 2 else one for one in tensors]


def lengths_between(cuts: Sequence[int], length: int) -> list[int]:
    """The lengths of the pieces between some ascending positions on an axis."""
    ends = [0, *(min(cut, length) for cut in cuts), length]
    return [end - start for start, end in itertools.pairwise(ends)]


def common_shape(*shapes: Sequence[int]) -> Shape:
    """Lined up from the last axis, the length that is not 1, or else 1."""
    common = []
    for lengths in itertools.zip_longest(*(shape[::-1] for shape in shapes), fillvalue=1):
        others = set(lengths) - {1}
        if len(others) > 1:
            raise ValueError("the shapes do not broadcast")
        common.append(others.pop() if others else 1)
    return tuple(common[::-1])


def padded(tensors: Sequence[Array], batch_first: bool, value: float, side: str) -> Array:
    """The sequences side by side, each filled up with a value to the length of the longest."""
    longest = max(len(one) for one in tensors)
    result = np.full((len(tensors), longest, *tensors[0].shape[1:]), value, tensors[0].dtype)
    for row, one in zip(result, tensors, strict=True):
        start = longest - len(one) if side == "left" else 0
        row[start : start + len(one)] = one
    return result if batch_first else result.swapaxes(0, 1)
