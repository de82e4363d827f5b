"""Arguments and results. Python's numbers, text, lists, tuples and slices are themselves."""

from __future__ import annotations

import hashlib
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Union

import numpy as np

from harness.model.dtypes import ANY_DTYPE, COMPLEX_PARTS, FLOATS, ITEM_SIZES, STORAGE, Array, cast

MAX_LISTED = 65_536  # elements; a longer tensor is written as one repeated element, or a digest
MAX_KEPT = 256  # elements of a generated tensor that a result file lists
MAX_ELEMENTS = 2**25
_SKETCH_BLOCKS = 16
Step = tuple[float, int, int]  # a value, how many elements are smaller, and how many no larger
# The numpy dtypes that keep every digit of the numbers in a spec.
_AS_WRITTEN: dict[str, Any] = {
    **STORAGE,
    **dict.fromkeys(FLOATS, np.float64),
    **dict.fromkeys(COMPLEX_PARTS, np.complex128),
    ANY_DTYPE: object,
}


@dataclass(frozen=True, eq=False)
class Tensor:
    """A framework's tensor. Nothing writes to its arrays.

    `elements` may have more digits than the dtype holds: a spec's 0.1 is shown as 0.1, and is
    still 0.1 when a case casts it to float64. `array` is what the framework gets.
    """

    dtype: str
    elements: Array

    @classmethod
    def of(cls, dtype: str, shape: Sequence[int], numbers: Iterable[complex]) -> Tensor:
        """A tensor of numbers that fit the dtype, in row-major order."""
        return cls(dtype, np.array(list(numbers), _AS_WRITTEN[dtype]).reshape(shape))

    @classmethod
    def filled(cls, dtype: str, shape: Sequence[int], number: complex) -> Tensor:
        """A tensor of one repeated number, which takes no more memory than that number."""
        return cls(dtype, np.broadcast_to(np.array(number, _AS_WRITTEN[dtype]), tuple(shape)))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.elements.shape

    @property
    def size(self) -> int:
        return self.elements.size

    @property
    def is_long(self) -> bool:
        return self.elements.size > MAX_LISTED

    @property
    def is_filled(self) -> bool:
        """Whether it is long, and holds its one element once."""
        return self.elements.size > MAX_LISTED and not any(self.elements.strides)

    @property
    def is_all_zero(self) -> bool:
        # `any` would warn of a signalling NaN, which garbage may hold.
        return not np.count_nonzero(self.elements)

    @property
    def array(self) -> Array:
        if self.dtype == ANY_DTYPE:
            return self.elements
        if self.is_filled:
            return np.broadcast_to(cast(self.elements.flat[:1], self.dtype), self.shape)
        return cast(self.elements, self.dtype)

    def numbers(self) -> list[Any]:
        """The elements as Python numbers, in row-major order. Only one, where it is filled."""
        flat = self.elements.flat[:1] if self.is_filled else self.elements.ravel()
        numbers: list[Any] = flat.tolist()
        return numbers

    def __eq__(self, other: object) -> bool:
        """Whether the dtype, shape and stored values are the same. NaN equals NaN."""
        if not isinstance(other, Tensor) or (self.dtype, self.shape) != (other.dtype, other.shape):
            return False
        ours, theirs = self.array, other.array
        if self.is_filled and other.is_filled:
            ours, theirs = ours.flat[:1], theirs.flat[:1]
        return ours.tobytes() == theirs.tobytes() or bool(
            ((ours == theirs) | ((ours != ours) & (theirs != theirs))).all()
        )

    def __hash__(self) -> int:
        return hash((self.dtype, self.shape))

    def __reduce__(self) -> tuple[Any, ...]:
        # As bytes: the two sides of a pipe may have numpy versions that pickle arrays differently.
        held = self.elements.flat[:1] if self.is_filled else self.elements
        return _from_bytes, (self.dtype, self.shape, held.dtype.str, held.tobytes())


def _from_bytes(dtype: str, shape: tuple[int, ...], layout: str, data: bytes) -> Tensor:
    flat = np.frombuffer(data, layout)
    is_whole = flat.size == math.prod(shape)
    return Tensor(dtype, flat.reshape(shape) if is_whole else np.broadcast_to(flat[0], shape))


@dataclass(frozen=True)
class Digest:
    """A result that is too long to list.

    `sketch` holds, for each of a few blocks of a float tensor, its sum and the sum of its
    magnitudes. Unlike the hash, those survive rounding. A random sample has `steps` in its place.
    """

    dtype: str
    shape: tuple[int, ...]
    digest: str
    sketch: tuple[tuple[float, float], ...] = field(default=(), compare=False)
    steps: tuple[Step, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class View:
    """`base[index]`, then transposed by `axes`."""

    base: Tensor
    index: tuple[int | slice, ...] = ()
    axes: tuple[int, ...] = ()

    def select(self, array: Array) -> Array:
        """The part of an array, shaped like the base, that this view shows."""
        shown = array[(*self.index, ...)]
        return shown.transpose(self.axes) if self.axes else shown


@dataclass(frozen=True)
class NdArray:
    """A numpy array, whatever the framework."""

    tensor: Tensor


@dataclass(frozen=True)
class DType:
    """The framework's object for a dtype."""

    name: str


@dataclass(frozen=True)
class Opaque:
    """A result of which only the name of its type is known."""

    type_name: str
    is_callable: bool = field(default=False, compare=False)  # in memory only


Value = Union[
    None,
    bool,
    int,
    float,
    complex,
    str,
    slice,
    list["Value"],
    tuple["Value", ...],
    Tensor,
    Digest,
    View,
    NdArray,
    DType,
    Opaque,
]
Inputs = Mapping[str, Value]


def items_of(value: Value) -> Sequence[Value] | None:
    """The items of a list or a tuple. None for any other value."""
    return value if isinstance(value, (list, tuple)) else None


def with_items(sequence: Value, items: Iterable[Value]) -> Value:
    """The items as a list or a tuple, whichever `sequence` is."""
    return list(items) if isinstance(sequence, list) else tuple(items)


def number_of(value: Value) -> Any:
    """The value if it is a Python number, or else None."""
    return value if isinstance(value, (int, float, complex)) else None


def seen_through(value: Value) -> Value:
    """The tensor that a view or an ndarray shows. Any other value is returned as it is."""
    if isinstance(value, View):
        return Tensor(value.base.dtype, value.select(value.base.elements))
    return value.tensor if isinstance(value, NdArray) else value


def leaves(value: Value) -> Iterator[Value]:
    """The tensors and plain values inside a value, with views seen through."""
    items = items_of(value)
    if items is None:
        yield seen_through(value)
    for item in items or ():
        yield from leaves(item)


def map_leaves(value: Value, rebuild: Callable[[Value], Value]) -> Value:
    items = items_of(value)
    if items is None:
        return rebuild(value)
    return with_items(value, (map_leaves(item, rebuild) for item in items))


def retyped(leaf: Value, dtype: str, convert: Callable[[Tensor], Tensor]) -> Value:
    """A tensor, a view or a dtype in another dtype, and None for any other value.

    `convert` gives a tensor its new elements.
    """
    if isinstance(leaf, Tensor):
        return convert(leaf)
    if isinstance(leaf, View):
        return View(convert(leaf.base), leaf.index, leaf.axes)
    return DType(dtype) if isinstance(leaf, DType) else None


def dtype_of(value: Value) -> str | None:
    """The dtype of a tensor, a view, a dtype, or the first of a sequence of those."""
    first = next(leaves(value), None)
    if isinstance(first, DType):
        return first.name
    return first.dtype if isinstance(first, (Tensor, Digest)) else None


def size_in_bytes(value: Value) -> int:
    """The size of a tensor, or of the first of several. 0 for any other value."""
    first = next(leaves(value), None)
    if not isinstance(first, (Tensor, Digest)):
        return 0
    return math.prod(first.shape) * ITEM_SIZES[first.dtype]


def same_value(first: Value, second: Value) -> bool:
    """Equality in which NaN equals NaN, and 1, 1.0 and True differ."""
    if type(first) is not type(second):
        return False
    if isinstance(first, (list, tuple)) and isinstance(second, (list, tuple)):
        return len(first) == len(second) and all(map(same_value, first, second))
    return first == second or (first != first and second != second)


def fingerprint(value: Value | Inputs) -> Hashable:
    """A key that two values share only if a call cannot tell them apart, even by a zero's sign."""
    if isinstance(value, Tensor):
        held = value.array.flat[:1] if value.is_filled else value.array
        return value.dtype, value.shape, held.tobytes()
    if isinstance(value, (list, tuple)):
        return type(value), *map(fingerprint, value)
    if isinstance(value, View):
        return fingerprint(value.base), repr(value.index), value.axes
    if isinstance(value, NdArray):
        return NdArray, fingerprint(value.tensor)
    if isinstance(value, Mapping):
        return frozenset((name, fingerprint(item)) for name, item in value.items())
    return repr(value)


def abridged(value: Value, most: int = MAX_LISTED) -> Value:
    """The value with each long tensor reduced to its one repeated element, or to a digest."""
    return map_leaves(value, lambda leaf: _abridge(leaf, most))


def _abridge(value: Value, most: int) -> Value:
    if isinstance(value, View) and most < value.base.size <= MAX_ELEMENTS and most < MAX_LISTED:
        value = seen_through(value)
    if not isinstance(value, Tensor) or value.size <= most or value.is_filled:
        return value
    flat = np.ascontiguousarray(value.array).reshape(-1)
    if value.is_long and ((flat == flat[0]).all() or (flat != flat).all()):
        return Tensor(value.dtype, np.broadcast_to(flat[0], value.shape))
    digest = hashlib.sha256(flat.data).hexdigest()[:16]
    sketched = flat.dtype.kind in "fc" and flat.size <= MAX_ELEMENTS
    blocks = np.array_split(flat, _SKETCH_BLOCKS) if sketched else []
    return Digest(value.dtype, value.shape, digest, tuple(map(_sums, blocks)))


def _sums(block: Array) -> tuple[float, float]:
    # Scaled, so that the sums cannot overflow.
    finite = block[np.isfinite(block)].astype(np.complex128) / (2 * block.size)
    parts = finite.view(np.float64)
    return float(parts.sum()), float(abs(parts).sum())
