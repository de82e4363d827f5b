"""`like`: the result has the dtype and shape of an argument."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import Blame, Evidence, Expectation, Mismatch, Oracle
from harness.model.values import (
    Inputs,
    Tensor,
    Value,
    seen_through,
)
from harness.notation.schema_types import (
    Argument,
    described,
)
from harness.oracles.base import (
    ResultOracle,
    given_tensor,
    layout_mismatch,
)


@dataclass(frozen=True)
class Like(ResultOracle):
    key = "like"
    schema = described(Argument, "The dtype and shape of this argument.")

    name: str

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        model = seen_through(evidence.inputs.get(self.name))
        if not isinstance(model, Tensor):
            return Mismatch(f"the call takes no {self.name}", Blame.UNDECIDED)
        return layout_mismatch(got, model.dtype, model.shape)

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"the dtype and shape of {self.name}"

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        given_tensor(inputs, self.name)
        return self
