"""One task for one target, with what is expected of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from harness.model.expectation import NO_EXPECTATION, Expectation
from harness.model.finding import NO_FINDING, Finding
from harness.model.observation import Observation
from harness.model.result import REIMPLEMENTED
from harness.model.task import Call, Task


@dataclass(frozen=True)
class ApiFacts:
    """What the installed API and its docs say. It tells a spec's mistake from a framework's."""

    # The keywords passed that neither the API nor its docs know, each with the one likely meant.
    unknown_keywords: Mapping[str, str | None] = field(default_factory=dict)
    unknown_errors: frozenset[str] = frozenset()  # expected classes that neither knows
    fits_signature: bool = True  # the call has as many arguments as one of the signatures takes
    lists_device: bool = False  # among its supported platforms
    may_return_tensor: bool = False  # the docs say so, or do not say what it returns
    exists: bool = True
    other_version: bool = False  # the claim was reviewed on another version
    omits_device: bool = False  # the docs list supported platforms, and this is not one


@dataclass
class Case:
    id: str
    api: str
    task: Task | None  # None where `known_outcome` says why nothing runs
    expect: Expectation = NO_EXPECTATION
    promised: bool = False  # the target's own documentation makes the claim
    check: str = "spec"
    implementation: Literal["real", "reimplemented"] = "real"
    adaptations: tuple[str, ...] = ()
    where: str | None = None
    known_outcome: Observation | None = None  # so the task does not run
    repro: str | None = None  # a routine's own script; a call's is rendered from its program
    # Gives the nearest calls, of which one should be accepted. Few cases need them.
    controls: Callable[[], Sequence[Call]] | None = None
    facts: ApiFacts | None = None
    leaves_out: bool = False  # an argument that its spelling passes
    in_place: str | None = None  # the input that this other spelling of the op overwrites
    ignores: tuple[str, ...] = ()  # inputs that the usual spelling passes, and this one does not
    random: bool = False  # the spec says that the op's values are random
    finding: Finding = NO_FINDING  # what its result says besides, if it turns out to be a finding

    @property
    def label(self) -> str:
        return self.id if self.implementation == "real" else self.id + REIMPLEMENTED
