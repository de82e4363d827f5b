"""The kinds of fault, and the orders that tell a worker where to plant one."""

import enum
from collections.abc import Mapping
from dataclasses import dataclass

from harness.model.program import Program
from harness.programs.syntax import is_in_place

AXES = ("dim", "dims", "dim0", "dim1", "dim2", "start_dim", "end_dim", "source", "destination")
ASSIGNMENT = "torch.Tensor.__setitem__"


class Kind(enum.Enum):
    """Each value is the name that `--kind` takes."""

    KEEPDIM = "keepdim"
    FLOAT64 = "float64"
    NEGATIVE_AXIS = "negative-axis"
    NAN = "nan"
    OVERWRITE = "overwrite"
    EMPTY = "empty"
    STRIDES = "strides"
    LONG = "long"
    RANK_4 = "rank-4"
    OUT = "out"
    OPTION = "option"
    GRADIENT = "gradient"


WORDS = {
    Kind.KEEPDIM: "Ignores keepdim",
    Kind.FLOAT64: "Rounds float64 to float32",
    Kind.NEGATIVE_AXIS: "Wrong for a negative axis",
    Kind.NAN: "Treats NaN as 0",
    Kind.OVERWRITE: "Overwrites its input",
    Kind.EMPTY: "Fails on empty input",
    Kind.STRIDES: "Ignores strides",
    Kind.LONG: "Wrong above 16 elements",
    Kind.RANK_4: "Wrong at rank 4",
    Kind.OUT: "Ignores out=",
    Kind.OPTION: "Ignores an optional argument",
    Kind.GRADIENT: "Wrong gradient",
}


@dataclass(frozen=True)
class Site:
    """One API, as a fault needs to know it."""

    api: str
    positional: tuple[str, ...] = ()  # its parameters' names, with a method's receiver first
    ignored: str = ""  # the optional argument that is not passed on
    default: object = None  # what takes its place, where other arguments follow it

    @property
    def is_in_place(self) -> bool:
        return is_in_place(self.api) or self.api == ASSIGNMENT


@dataclass(frozen=True)
class Orders:
    kind: Kind | None  # None wraps the ops and plants nothing
    sites: Mapping[str, Site]  # by API


def api_name(program: Program) -> str:
    return program.op.function or f"torch.Tensor.{program.op.name}"
