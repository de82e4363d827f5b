"""`shape`: the result has a shape, or that of an argument."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.compare.walk import as_tensor
from harness.model.difference import Difference
from harness.model.expectation import Evidence, Expectation, Mismatch, Oracle
from harness.model.values import (
    Inputs,
    Value,
)
from harness.notation.schema_types import (
    ShapeOrArgument,
    described,
)
from harness.oracles.base import (
    ResultOracle,
    given_tensor,
    layout_mismatch,
)


@dataclass(frozen=True)
class HasShape(ResultOracle):
    key = "shape"
    schema = described(ShapeOrArgument, "This shape, or that of this argument.")

    shape: list[int] | str  # an argument's name until it is resolved

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        return layout_mismatch(as_tensor(got), None, tuple(map(int, self.shape)))

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"shape {self.shape}"

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        if isinstance(self.shape, str):
            return HasShape(list(given_tensor(inputs, self.shape).shape))
        return self
