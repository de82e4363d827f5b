"""A name or a label that the docs use exists."""

from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import Missing
from harness.oracles.documented import Documented, untrue


class Exists(Documented):
    also_judges = (Missing,)

    def check(self, evidence: Evidence) -> Mismatch | None:
        return untrue(evidence.observed.message) if isinstance(evidence.observed, Missing) else None
