"""`outputs`: there are several outputs, and each meets an expectation of its own."""

import dataclasses
from collections.abc import Sequence

from harness.model.difference import Difference, inside
from harness.model.expectation import Evidence, Mismatch, gravest
from harness.model.observation import Observation
from harness.model.values import (
    Value,
    items_of,
)
from harness.notation.schema_types import (
    described,
    nested_expectations,
)
from harness.oracles.nesting import NestingOracle, describe_part


class Outputs(NestingOracle):
    key = "outputs"
    schema = described(nested_expectations(0), "One expectation for each of several outputs.")

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        items = items_of(got)
        if items is None or len(items) != len(self.parts):
            count = "one output" if items is None else f"{len(items)} outputs"
            return Mismatch(f"{count}, not {len(self.parts)}")
        return gravest(
            dataclasses.replace(
                found,
                reason=f"output {position}: {found.reason}",
                differences=tuple(one.below(position) for one in found.differences),
            )
            for position, (part, item) in enumerate(zip(self.parts, items, strict=True))
            for found in part.mismatches(item, evidence.observed, evidence.inputs)
        )

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        parts = (describe_part(part, inside(marked, at)) for at, part in enumerate(self.parts))
        return f"outputs {', '.join(parts)}"

    def pinned(self, value: Value, observed: Observation) -> Value:
        outputs = zip(self.parts, items_of(value) or (), strict=False)
        return [part.pinned(output, observed) for part, output in outputs]

    @property
    def pins_value(self) -> bool:
        return any(part.pins_value for part in self.parts)
