"""A statement of an example runs."""

from dataclasses import dataclass

from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import Raised
from harness.oracles.documented import Documented, untrue


@dataclass(frozen=True)
class Runs(Documented):
    subject: str  # the statement, as the finding names it

    def check(self, evidence: Evidence) -> Mismatch | None:
        error = evidence.observed
        if not isinstance(error, Raised):
            return None
        return untrue(f"{self.subject} raises {error.type}: {error.message}".removesuffix(": "))
