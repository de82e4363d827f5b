"""`raises`, as the audit holds an API to one item under "Raises" in its docs."""

from dataclasses import dataclass

from harness.model.expectation import Blame, Evidence, Mismatch
from harness.model.observation import Raised
from harness.oracles.raises import Raises


@dataclass(frozen=True)
class PromisedError(Raises):
    """The first of `classes` is the item's own. Other items that may apply add theirs."""

    condition: str  # in the words of the docs
    harmless: bool = False  # to accept the input, as a list for a tensor is

    def check(self, evidence: Evidence) -> Mismatch | None:
        if super().check(evidence) is None:
            return None
        error = evidence.observed
        done = f"raises {error.type}" if isinstance(error, Raised) else "raises no error"
        reason = f"it {done} where the docs promise {self.classes[0]}: {self.condition}"
        is_refused = isinstance(error, Raised)
        return Mismatch(
            reason,
            Blame.WRONG if is_refused else Blame.ACCEPTED,
            self_contained=True,
            cause=reason,
            minor=is_refused or self.harmless,
        )
