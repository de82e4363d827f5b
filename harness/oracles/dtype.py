"""`dtype`: the result has a dtype, or that of an argument."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import Evidence, Expectation, Mismatch, Oracle
from harness.model.values import (
    Inputs,
    Value,
    dtype_of,
)
from harness.notation.parse import parse_dtype
from harness.notation.schema_types import (
    DtypeOrArgument,
    described,
)
from harness.oracles.base import (
    ResultOracle,
    layout_mismatch,
)


@dataclass(frozen=True)
class HasDtype(ResultOracle):
    key = "dtype"
    schema = described(DtypeOrArgument, "This dtype, or that of this argument.")

    dtype: str  # until it is resolved, perhaps an argument's name

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        return layout_mismatch(got, self.dtype, None)

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"dtype {self.dtype}"

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        dtype = dtype_of(inputs[self.dtype]) if self.dtype in inputs else parse_dtype(self.dtype)
        if dtype is None:
            raise ValueError(f"`{self.dtype}` has no dtype in this case; name a dtype instead")
        return self if dtype == self.dtype else HasDtype(dtype)
