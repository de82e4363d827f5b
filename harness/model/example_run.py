"""What a worker saw while it ran an example from the docs."""

from __future__ import annotations

from dataclasses import dataclass

from harness.model.observation import Observation
from harness.model.values import Inputs, Value


@dataclass(frozen=True)
class StatementRun:
    printed: str
    prompted: str  # as an interactive prompt shows it, with the values of expressions
    error: Observation | None = None
    needs: str | None = None  # what the sandbox or the environment denied it


@dataclass(frozen=True)
class RecordedCall:
    step: int
    own: bool  # of the very API, and not of a namesake
    positional: list[Value] | None  # None where an argument has no form as data
    keywords: Inputs
    obstacle: str = ""  # why there is no `positional`
    applied: RecordedCall | None = None  # the first call of the layer that this call built


@dataclass(frozen=True)
class ExampleRun:
    steps: list[StatementRun]
    calls: list[RecordedCall]
