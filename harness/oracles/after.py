"""`after`: some inputs have exactly these values after the call."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from harness.compare.policies import (
    EXACT,
    Policy,
)
from harness.model.describe import describe_value
from harness.model.difference import Difference, inside
from harness.model.encoding import Json, decode_inputs, encode_inputs
from harness.model.expectation import About, Blame, Evidence, Expectation, Mismatch, Oracle, gravest
from harness.model.observation import (
    Observation,
    changed_by,
)
from harness.model.values import (
    Inputs,
    Value,
)
from harness.notation.schema_types import (
    ArgumentOrBase,
    Wanted,
    described,
)
from harness.oracles.base import (
    literal_mismatch,
    unexpected_error,
    watchable,
)


@dataclass(frozen=True)
class After(Oracle):
    key = "after"
    about = About.INPUTS
    schema = described(dict[ArgumentOrBase, Wanted], "Arguments' values after the call.")
    policy: ClassVar[Policy] = EXACT
    wording: ClassVar[str] = "{} becomes {}"

    wanted: Inputs

    def check(self, evidence: Evidence) -> Mismatch | None:
        found = (self._check_input(name, evidence) for name in self.wanted)
        return unexpected_error(evidence) or gravest(filter(None, found))

    def _check_input(self, name: str, evidence: Evidence) -> Mismatch | None:
        if name.removesuffix(".base") not in evidence.inputs:
            return Mismatch(f"the call takes no {name}", Blame.UNDECIDED)
        changed = changed_by(evidence.observed)
        now = changed[name] if name in changed else watchable(evidence.inputs, name)
        found = literal_mismatch(self.wanted[name], now, self.policy, evidence.inputs)
        return found and dataclasses.replace(
            found,
            reason=f"{name} afterwards: {found.reason}",
            differences=tuple(one.below(name) for one in found.differences),
        )

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "; ".join(
            self.wording.format(name, describe_value(value, inside(marked, name)))
            for name, value in self.wanted.items()
        )

    def encode(self) -> Json:
        return encode_inputs(self.wanted)

    @classmethod
    def decode(cls, data: Json) -> Oracle:
        return cls(decode_inputs(data))

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        if not self.wanted:
            raise ValueError(f"`{self.key}` is empty; give an argument's value")
        for name in self.wanted:
            watchable(inputs, name)
        return self

    @property
    def watched(self) -> Sequence[str]:
        return list(self.wanted)

    def pinned(self, value: Value, observed: Observation) -> Value:
        return [changed_by(observed).get(name) for name in self.wanted]

    @property
    def pins_value(self) -> bool:
        return True

    @property
    def values(self) -> Sequence[Value]:
        return list(self.wanted.values())
