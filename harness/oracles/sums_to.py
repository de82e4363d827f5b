"""`sums_to`: the elements of the result, which may be random, add up to a count."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import StrictInt

from harness.model.difference import Difference
from harness.model.expectation import Blame, Evidence, Mismatch
from harness.model.values import (
    Digest,
    Tensor,
    Value,
)
from harness.notation.schema_types import (
    described,
)
from harness.oracles.base import (
    ResultOracle,
    layout_mismatch,
)


@dataclass(frozen=True)
class SumsTo(ResultOracle):
    key = "sums_to"
    schema = described(StrictInt, "The elements add up to this count.")

    total: int

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        if isinstance(got, Digest):
            return Mismatch("the result is too long to add up", Blame.UNDECIDED)
        if not isinstance(got, Tensor):
            return layout_mismatch(got, None, None)
        seen = sum(got.numbers()) * (got.size if got.is_filled else 1)
        if seen == self.total:
            return None
        return Mismatch(f"the elements add up to {seen}, not {self.total}")

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"elements that add up to {self.total}"
