"""The answer is one that no other target, and no other form of the call, contradicts."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import Evidence, Mismatch, Oracle


@dataclass(frozen=True)
class Undisputed(Oracle):
    """What the explorer holds the sides of a disagreement to. It names no right answer.

    It is given only once the disagreement has been seen, so every side misses it alike.
    """

    key = "undisputed"

    def check(self, evidence: Evidence) -> Mismatch | None:
        return Mismatch("another answer contradicts it")

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "answers that agree; nothing says which of them is right"
