"""`forbidden`: the docs rule the input out, and name no error."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import About, Blame, Evidence, Mismatch, Oracle
from harness.model.observation import (
    Raised,
)
from harness.notation.schema_types import (
    Flag,
    described,
)

ACCEPTED = Mismatch("accepted the input", Blame.ACCEPTED)


@dataclass(frozen=True)
class Forbidden(Oracle):
    key = "forbidden"
    about = About.ERROR
    schema = described(Flag, "Any error: the docs rule the input out.")

    def check(self, evidence: Evidence) -> Mismatch | None:
        return None if isinstance(evidence.observed, Raised) else ACCEPTED

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "an error"
