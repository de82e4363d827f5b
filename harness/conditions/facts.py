"""What is known of one argument: all of a real input, or the little that source code shows."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final

from harness.model.values import Digest, DType, Tensor, Value, items_of, seen_through


class Kind(enum.Enum):
    TENSOR = enum.auto()
    INT = enum.auto()
    FLOAT = enum.auto()
    BOOL = enum.auto()
    TEXT = enum.auto()
    NONE = enum.auto()
    SEQUENCE = enum.auto()
    DTYPE = enum.auto()
    SLICE = enum.auto()
    OTHER = enum.auto()  # anything else that is known to be no tensor


NO_VALUE: Final = object()
NUMBERS = (Kind.INT, Kind.FLOAT, Kind.BOOL)
_KINDS = {
    **{int: Kind.INT, float: Kind.FLOAT, bool: Kind.BOOL, str: Kind.TEXT, type(None): Kind.NONE},
    slice: Kind.SLICE,
}


@dataclass(slots=True, eq=False)
class Fact:
    """A field that is None is not known."""

    kind: Kind | None = None
    value: Any = NO_VALUE  # a Python constant, a dtype's name, or a tensor's array
    dtype: str | None = None  # of a tensor, or of the first in a sequence
    shape: tuple[int, ...] | None = None
    items: "tuple[Fact, ...] | None" = None  # of a sequence
    is_shared: bool | None = None  # another name can reach the same tensor
    is_spread: bool = False  # its items were passed one by one, as in `zeros(2, 3)`
    is_given: bool | None = True  # False for the default of an argument that is left out


def constant(value: Any) -> Fact:
    """The fact of a Python constant. A list counts as the tuple of its items."""
    if isinstance(value, list | tuple):
        return sequence([constant(item) for item in value])
    return Fact(_KINDS.get(type(value), Kind.OTHER), value)


def fact_of(value: Value) -> Fact:
    """The fact of a real input."""
    value = seen_through(value)
    if isinstance(value, Tensor | Digest):
        array = value.elements if isinstance(value, Tensor) else NO_VALUE
        return Fact(Kind.TENSOR, array, value.dtype, value.shape, is_shared=True)
    if isinstance(value, DType):
        return Fact(Kind.DTYPE, value.name, value.name)
    if items := items_of(value):
        return sequence([fact_of(item) for item in items])
    return constant(value)


def sequence(items: Sequence[Fact]) -> Fact:
    values = tuple(item.value for item in items)
    is_known = all(value is not NO_VALUE for value in values)
    dtype = items[0].dtype if items else None
    return Fact(Kind.SEQUENCE, values if is_known else NO_VALUE, dtype, items=tuple(items))


def left_out(default: Fact | None = None) -> Fact:
    """The fact of an argument that a call does not pass. With no default it counts as None."""
    default = default or constant(None)
    return Fact(default.kind, default.value, default.dtype, is_given=False)
