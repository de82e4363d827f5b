"""Rebuilds tensors: in another dtype, in another shape, or behind a view."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from harness.model.dtypes import cast
from harness.model.values import Inputs, Tensor, Value, View, items_of, leaves, map_leaves

PADDING = 7  # what lies between the elements of a strided view


def listed(value: Value) -> Tensor | None:
    """The value, if it is a tensor that is short enough to list."""
    return value if isinstance(value, Tensor) and not value.is_long else None


def tensors_in(value: Value) -> Iterator[Tensor]:
    """The value if it is a listed tensor, or those among its items."""
    if tensor := listed(value):
        yield tensor
    for item in items_of(value) or ():
        yield from tensors_in(item)


def all_tensors(inputs: Inputs) -> list[Tensor]:
    return [found for value in inputs.values() for found in tensors_in(value)]


def size_of(inputs: Inputs) -> int:
    """The number of elements in all the tensors of a call."""
    return sum(leaf.size for leaf in leaves(list(inputs.values())) if isinstance(leaf, Tensor))


def tensor_dtype(value: Value) -> str | None:
    """The dtype of a tensor, or the one dtype of a list of tensors."""
    dtypes = {
        item.dtype if isinstance(item, Tensor) else None for item in items_of(value) or [value]
    }
    return dtypes.pop() if len(dtypes) == 1 else None


def map_tensors(value: Value, rebuild: Callable[[Tensor], Value]) -> Value:
    return map_leaves(value, lambda leaf: rebuild(leaf) if isinstance(leaf, Tensor) else leaf)


def converted(value: Value, dtype: str) -> Value:
    """Each tensor of a value, with the nearest numbers that a dtype holds."""

    def convert(tensor: Tensor) -> Tensor:
        if tensor.is_filled:
            return Tensor.filled(dtype, tensor.shape, cast(tensor.elements.flat[:1], dtype).item())
        return Tensor(dtype, cast(tensor.elements, dtype))

    return map_tensors(value, convert)


def all_ones(value: Value, dtype: str) -> Value:
    """Each tensor of a value, holding only ones, which every dtype has."""
    return map_tensors(value, lambda tensor: Tensor.filled(dtype, tensor.shape, 1))


def replaced(tensor: Tensor, where: slice, number: complex) -> Tensor:
    """The tensor with the nearest thing to a number in some of its elements, in row-major order."""
    elements = tensor.elements.flatten()
    elements[where] = cast(np.array(number), tensor.dtype)
    return Tensor(tensor.dtype, elements.reshape(tensor.shape))


def resized(tensor: Tensor, shape: Sequence[int]) -> Tensor:
    """The tensor's elements, repeated or cut short to fill a shape."""
    elements = tensor.elements if tensor.size else np.ones(1, tensor.elements.dtype)
    return Tensor(tensor.dtype, np.resize(elements, tuple(shape)))


def cropped(tensor: Tensor, axis: int, kept: range) -> Tensor:
    """The slices `kept` of one axis."""
    return Tensor(tensor.dtype, tensor.elements.take(kept, axis))


def strided(tensor: Tensor) -> View:
    """A view that shows the same tensor, with another element before each of its own."""
    base = np.repeat(tensor.elements, 2, axis=-1)
    base[..., ::2] = PADDING
    leading = [slice(None)] * (base.ndim - 1)
    return View(Tensor(tensor.dtype, base), (*leading, slice(1, None, 2)))


def transposed(tensor: Tensor) -> View:
    """A view that shows the same tensor, with its last two axes swapped in memory."""
    rank = len(tensor.shape)
    axes = (*range(rank - 2), rank - 1, rank - 2)
    return View(Tensor(tensor.dtype, tensor.elements.transpose(axes)), (), axes)
