"""A statement of the docs that the audit has already found to be at odds with another source."""

from dataclasses import dataclass

from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import Inspected
from harness.oracles.documented import Documented, untrue


@dataclass(frozen=True)
class Contradicted(Documented):
    """For what reading alone settles: an omission, an expired notice, two texts that differ."""

    finding: str

    def check(self, evidence: Evidence) -> Mismatch | None:
        return untrue(self.finding) if isinstance(evidence.observed, Inspected) else None
