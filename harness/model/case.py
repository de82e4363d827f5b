"""One task for one target, with what is expected of it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal

from harness.model.observation import Observation
from harness.model.task import Task

# The keys of a spec's `expect`, holding model values. Empty for a probe.
Expectation = dict[str, Any]


@dataclass
class Case:
    id: str
    api: str
    task: Task | None  # None where `known_outcome` says why nothing runs
    expect: Expectation
    promised: bool = False  # the target's own documentation makes the claim
    check: str = "spec"
    implementation: Literal["real", "reimplemented"] = "real"
    adaptations: tuple[str, ...] = ()
    where: str | None = None
    known_outcome: Observation | None = None
    repro: str | None = None  # a routine's own script; a call's is generated
