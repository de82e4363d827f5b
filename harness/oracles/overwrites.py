"""An in-place spelling of an op leaves the result in the input that it works on."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import About, Evidence, Mismatch, Oracle
from harness.model.observation import Returned, changed_by
from harness.model.samples import sampled
from harness.model.values import Digest, Tensor, same_value, seen_through
from harness.oracles.after import After


@dataclass(frozen=True)
class Overwrites(Oracle):
    key = "overwrites"
    about = About.INPUTS

    name: str

    def check(self, evidence: Evidence) -> Mismatch | None:
        if isinstance(evidence.value, Digest) and evidence.value.steps:
            after = changed_by(evidence.observed).get(self.name, evidence.inputs.get(self.name))
            is_held = same_value(sampled(seen_through(after)), evidence.value)
            return None if is_held else Mismatch(f"{self.name} does not become the result")
        if not isinstance(evidence.observed, Returned) or not isinstance(evidence.value, Tensor):
            return None
        found = After({self.name: evidence.value}).check(evidence)
        return found and dataclasses.replace(found, differences=())

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"{self.name} becomes the result"

    @property
    def watched(self) -> Sequence[str]:
        return [self.name]
