"""`signed_zeros`: the zeros of `equals` or `close` have the signs that are written."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.compare.policies import (
    with_signed_zeros,
)
from harness.model.difference import Difference
from harness.model.expectation import Evidence, Expectation, Mismatch, Oracle, gravest
from harness.model.values import (
    Inputs,
    Value,
)
from harness.notation.schema_types import (
    Flag,
    described,
)
from harness.oracles.base import (
    LiteralOracle,
    ResultOracle,
    literal_mismatch,
)
from harness.oracles.close import Close
from harness.oracles.equals import Equals


@dataclass(frozen=True)
class SignedZeros(ResultOracle):
    key = "signed_zeros"
    schema = described(Flag, "Tell -0.0 from 0.0 in equals and close.")

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        return gravest(
            found
            for oracle in _qualified(evidence.expectation)
            for policy in [with_signed_zeros(oracle.policy)]
            if (found := literal_mismatch(oracle.wanted, got, policy, evidence.inputs))
        )

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "zeros with those signs"

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        if not _qualified(expectation):
            raise ValueError("`signed_zeros` needs `equals` or `close` beside it")
        return self


def _qualified(expectation: Expectation) -> list[LiteralOracle]:
    return [oracle for oracle in expectation if isinstance(oracle, Equals | Close)]
