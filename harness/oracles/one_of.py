"""`one_of`: at least one of several expectations holds, as where a tie may go either way."""

from collections.abc import Sequence

from harness.model.difference import Difference
from harness.model.expectation import Blame, Evidence, Expectation, Mismatch, Oracle, gravest
from harness.model.values import (
    Inputs,
    Value,
)
from harness.notation.schema_types import (
    described,
    nested_expectations,
)
from harness.oracles.nesting import NestingOracle, describe_part


class OneOf(NestingOracle):
    key = "one_of"
    schema = described(nested_expectations(2), "Any of these will do.")

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        missed = []
        for part in self.parts:
            if not (found := gravest(part.mismatches(got, evidence.observed, evidence.inputs))):
                return None
            missed.append(found)
        if all(found.blame is not Blame.WRONG for found in missed):
            return Mismatch(missed[0].reason, missed[0].blame, hint=missed[0].hint)
        marginal = any(found.marginal for found in missed)
        return Mismatch("none of the allowed results", marginal=marginal)

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return " or ".join(map(describe_part, self.parts))

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        if not all(self.parts):
            raise ValueError("an empty choice in `one_of` allows anything; fill it in")
        return super().resolve(inputs, expectation)
