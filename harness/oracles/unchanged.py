"""`unchanged`: the call leaves some inputs as they were, even if it fails."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import About, Evidence, Expectation, Mismatch, Oracle
from harness.model.observation import (
    changed_by,
)
from harness.model.values import (
    Inputs,
)
from harness.notation.schema_types import (
    ArgumentOrBase,
    OneOrMore,
    described,
)
from harness.oracles.base import (
    watchable,
)


@dataclass(frozen=True)
class Unchanged(Oracle):
    key = "unchanged"
    about = About.INPUTS
    schema = described(OneOrMore[ArgumentOrBase], "Arguments that the call must not alter.")

    names: Sequence[str]

    def check(self, evidence: Evidence) -> Mismatch | None:
        changed = [name for name in self.names if name in changed_by(evidence.observed)]
        return Mismatch(f"changed {', '.join(changed)}") if changed else None

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"{', '.join(self.names)} unchanged"

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        for name in self.names:
            watchable(inputs, name)
        return self

    @property
    def watched(self) -> Sequence[str]:
        return self.names
