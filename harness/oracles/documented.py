"""A statement that the audit read in the docs, and that holds if the thing described works."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.model.difference import Difference
from harness.model.expectation import About, Evidence, Mismatch, Oracle
from harness.oracles.base import (
    unexpected_error,
)


@dataclass(frozen=True)
class Documented(Oracle):
    """Expects that something which the docs describe works.

    The audit's other oracles refine this one. A result file keeps only what each says.
    """

    key = "documented"
    about = About.DOCS

    says: str
    remark: str = field(default="", kw_only=True)  # what a failure's message adds

    def check(self, evidence: Evidence) -> Mismatch | None:
        return unexpected_error(evidence)

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return str(self.says)


def untrue(sentence: str) -> Mismatch:
    return Mismatch(sentence, self_contained=True)
