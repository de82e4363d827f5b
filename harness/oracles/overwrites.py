"""An in-place spelling of an op leaves the result in the input that it works on."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import About, Evidence, Mismatch, Oracle
from harness.model.observation import Returned
from harness.model.values import Tensor
from harness.oracles.after import After


@dataclass(frozen=True)
class Overwrites(Oracle):
    key = "overwrites"
    about = About.INPUTS

    name: str

    def check(self, evidence: Evidence) -> Mismatch | None:
        if not isinstance(evidence.observed, Returned) or not isinstance(evidence.value, Tensor):
            return None
        found = After({self.name: evidence.value}).check(evidence)
        return found and dataclasses.replace(found, differences=())

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"{self.name} becomes the result"

    @property
    def watched(self) -> Sequence[str]:
        return [self.name]
