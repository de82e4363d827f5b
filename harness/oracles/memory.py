"""What the oracles about shared memory have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from harness.model.difference import Difference
from harness.model.expectation import About, Blame, Evidence, Expectation, Mismatch, Oracle
from harness.model.observation import (
    Returned,
    Sharing,
)
from harness.model.values import (
    Inputs,
    Value,
)
from harness.oracles.base import (
    ResultOracle,
    given_tensor,
)


@dataclass(frozen=True)
class MemoryOracle(ResultOracle):
    about = About.MEMORY
    sharing: ClassVar[Sharing]

    name: str

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        shares = evidence.observed.shares if isinstance(evidence.observed, Returned) else None
        seen = (shares or {}).get(self.name)
        if seen is None:
            reason = "an empty tensor has no memory, and only a tensor's can be compared"
            return Mismatch(reason, Blame.UNDECIDED)
        return None if seen is self.sharing else Mismatch(describe_sharing(seen, self.name))

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return describe_sharing(self.sharing, self.name)

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        given_tensor(inputs, self.name)
        return self

    @property
    def watched(self) -> Sequence[str]:
        return [self.name]


def describe_sharing(sharing: Sharing, name: str) -> str:
    if sharing is Sharing.SOME:
        return f"only some of the outputs share memory with {name}"
    return f"shares {'no ' * (sharing is Sharing.NONE)}memory with {name}"
