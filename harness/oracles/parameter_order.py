"""The positional parameters come in the documented order."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from harness.model.expectation import Evidence, Mismatch
from harness.model.observation import (
    Inspected,
)
from harness.oracles.documented import Documented, untrue


class RealOrder(NamedTuple):
    """The data of the observation that `ParameterOrder` judges."""

    readings: list[list[str]]  # of a method, with and without its receiver; the likeliest first
    known: list[str]  # the names whose place can be told


@dataclass(frozen=True)
class ParameterOrder(Documented):
    names: Sequence[str]
    refused: Sequence[str]  # they shift those after them, and are findings of their own

    def check(self, evidence: Evidence) -> Mismatch | None:
        assert isinstance(evidence.observed, Inspected)
        real: RealOrder = evidence.observed.data
        misplaced = [self.misplaced(order, real.known) for order in real.readings]
        if not all(misplaced):
            return None
        order = ", ".join(real.readings[0])
        return untrue(f"{', '.join(misplaced[0])} out of place: the order is ({order})")

    def misplaced(self, order: list[str], known: list[str]) -> list[str]:
        kept = [name for name in self.names if name not in self.refused]
        if kept == order[: len(kept)]:
            return []
        return [n for at, n in enumerate(self.names) if n in known and order[at : at + 1] != [n]]
