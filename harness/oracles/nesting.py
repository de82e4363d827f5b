"""What the oracles that hold other expectations share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from harness.model.difference import Difference
from harness.model.encoding import Json
from harness.model.expectation import Expectation, Oracle
from harness.model.values import (
    Inputs,
)
from harness.oracles.base import (
    ResultOracle,
)
from harness.oracles.registry import decode_expectation, encode_expectation, expectation_from_spec


@dataclass(frozen=True)
class NestingOracle(ResultOracle):
    expectations: tuple[Expectation, ...]

    def encode(self) -> Json:
        return [encode_expectation(part) for part in self.expectations]

    @classmethod
    def decode(cls, data: Json) -> Oracle:
        return cls(tuple(map(decode_expectation, data)))

    @classmethod
    def from_spec(cls, written: Any) -> Oracle:
        return cls(tuple(map(expectation_from_spec, written)))

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        return type(self)(tuple(part.resolve(inputs) for part in self.expectations))

    @property
    def parts(self) -> Sequence[Expectation]:
        return self.expectations


def describe_part(part: Expectation, marked: Sequence[Difference] = ()) -> str:
    return f"({part.describe(marked) if part else 'anything'})"
