"""The call gives the same result on every run."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import Evidence, Mismatch, Oracle
from harness.model.observation import (
    Returned,
)


@dataclass(frozen=True)
class Stable(Oracle):
    key = "stable"

    def check(self, evidence: Evidence) -> Mismatch | None:
        varies = isinstance(evidence.observed, Returned) and evidence.observed.varies
        return Mismatch("the result changes from run to run") if varies else None

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "the same result on every run"
