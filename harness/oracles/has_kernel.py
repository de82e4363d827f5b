"""The docs list this device, so a missing kernel breaks them."""

from dataclasses import dataclass

from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import Unsupported
from harness.oracles.documented import Documented, untrue


@dataclass(frozen=True)
class HasKernel(Documented):
    also_judges = (Unsupported,)

    otherwise: str  # the finding, where there is no kernel

    def check(self, evidence: Evidence) -> Mismatch | None:
        return untrue(self.otherwise) if isinstance(evidence.observed, Unsupported) else None
