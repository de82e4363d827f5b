"""A statement of an example prints what the docs show under it."""

from dataclasses import dataclass

from harness.compare.printed import compare_printed
from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import Inspected
from harness.oracles.documented import Documented, untrue


@dataclass(frozen=True)
class Prints(Documented):
    """Judges an observation whose data is the whole output, and whose message is its start."""

    statement: str
    shown: str
    quoted: str  # the start of `shown`
    any_order_or_sign: bool = False  # for results that are not unique, such as eigenvectors

    def check(self, evidence: Evidence) -> Mismatch | None:
        observed = evidence.observed
        assert isinstance(observed, Inspected)
        free = self.any_order_or_sign
        if compare_printed(self.shown, observed.data, any_order_or_sign=free) == "same":
            return None
        return untrue(f"`{self.statement}` prints {observed.message}; the docs show {self.quoted}")
