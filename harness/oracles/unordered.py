"""`unordered`: the result has some elements, in any order."""

import dataclasses

from harness.compare.policies import EXACT
from harness.model.expectation import Evidence, Expectation, Mismatch, Oracle
from harness.model.values import Inputs, Tensor, Value
from harness.notation.schema_types import Wanted, described
from harness.oracles.base import LiteralOracle, literal_mismatch


class Unordered(LiteralOracle):
    key = "unordered"
    schema = described(Wanted, "Like equals, with the elements in any order.")
    policy = EXACT
    wording = "{} in any order"

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        found = literal_mismatch(_sorted(self.wanted), _sorted(got), EXACT, evidence.inputs)
        return found and dataclasses.replace(found, differences=())  # the positions have moved

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        if not isinstance(self.wanted, Tensor):
            raise ValueError("`unordered` takes a tensor, such as {int64: [0, 1]}")
        return self


def _sorted(value: Value) -> Value:
    if not isinstance(value, Tensor) or value.is_long:
        return value
    numbers = sorted(value.numbers(), key=lambda n: (1, 0, 0) if n != n else (0, n.real, n.imag))
    return Tensor.of(value.dtype, value.shape, numbers)
