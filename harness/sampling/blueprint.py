"""What one generated input is made from."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass, field

from pydantic import ConfigDict


class Style(enum.Enum):
    """The kind of numbers that fill the tensors."""

    EVERYDAY = "everyday"  # up to 4 in size, with every digit in use
    TIES = "ties"  # a few halves and zeros, so that many are equal
    KINKS = "kinks"  # the same short run of those in every tensor
    CONSTANT = "constant"
    TAILS = "tails"  # where an exponential saturates or overflows, or near the domain's ends
    OFFSET = "offset"  # a small spread around a large mean
    TINY = "tiny"
    HUGE = "huge"
    WIDE = "wide"  # whole numbers that need all of the dtype's bits


class Layout(enum.Enum):
    CONTIGUOUS = "contiguous"
    TRANSPOSED = "transposed"
    STRIDED = "strided"  # every other element of the last axis
    SLICED = "sliced"  # it starts one element into each row


class Narrowing(enum.Enum):
    """How one tensor's free axes fall short of the others', so that it has to be broadcast."""

    FEWER_AXES = "fewer-axes"
    ONES = "ones"
    CROSSED = "crossed"  # and the others have length 1 where this one has not
    SCALAR = "scalar"


@dataclass(frozen=True)
class Planted:
    """One number that replaces an element, or many."""

    __pydantic_config__ = ConfigDict(ser_json_inf_nan="strings")

    number: float
    position: int  # in row-major order, wrapping around
    argument: str | None = None  # None for every tensor of data
    step: int | None = None  # if set, it comes again after every so many elements


@dataclass(frozen=True)
class Blueprint:
    """Drawing it gives the same input every time. Any change to it gives another valid input."""

    name: str  # `group/member`, which is also the seed
    free: tuple[int, ...] = ()  # the lengths that `...` stands for
    sizes: Mapping[str, int] = field(default_factory=dict)
    choices: Mapping[str, int] = field(default_factory=dict)  # an optional one not here is left out
    style: Style = Style.EVERYDAY
    planted: Planted | None = None
    layout: Layout = Layout.CONTIGUOUS
    narrowed: tuple[str, Narrowing] | None = None
    period: int = 0  # if set, each tensor repeats its first so many elements
    # For an elementwise op, every tensor repeats the element that it has at this position of a
    # tensor of this shape.
    element: tuple[tuple[int, ...], int] | None = None
    is_threaded: bool = False
    is_core: bool = False  # it runs in every dtype, and not only in the claim's main one
    out: tuple[str, ...] = ()  # the dtypes of the tensors to pass as `out`
    keyword: str | None = None  # a documented parameter to pass, which the spec does not
    with_respect_to: str | None = None  # for a gradient, the one input; None for all
    entry_point: int = 0  # of the framework's ways to ask for a gradient

    @property
    def group(self) -> str:
        return self.name.partition("/")[0]
