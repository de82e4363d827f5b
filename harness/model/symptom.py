"""How one generated input can fail. Result files and baselines hold these words."""

from __future__ import annotations

import enum
from collections.abc import Mapping, Sequence

from harness.model.expectation import Blame


class Symptom(str, enum.Enum):
    """The gravest comes first."""

    CRASH = "crash"
    TIMEOUT = "timeout"
    WRONG_VALUE = "wrong value"
    RACE = "race"  # a wrong value that varies from run to run, and that one thread gets right
    WRONG_SHAPE = "wrong shape"
    WRONG_DTYPE = "wrong dtype"
    CHANGED_INPUT = "changed an input"
    IGNORED_OUT = "ignored out"
    RAISED = "raised"
    NO_GRADIENT = "no gradient"
    NOT_FINITE = "NaN or infinity"  # handled otherwise, where the docs do not say how
    OUT_OF_RANGE = "out of range"  # on the way to a result that is in range
    REFUSED = "refused"
    LOST_DIGITS = "lost digits"
    ROUNDING = "rounding"  # lost digits, yet so few that another processor may keep them
    NO_KERNEL = "no kernel"

    @property
    def rank(self) -> int:
        return _RANKS[self]

    @property
    def blame(self) -> Blame:
        if self is Symptom.NO_KERNEL:
            return Blame.LACKING
        return Blame.WRONG if self.rank <= Symptom.RAISED.rank else Blame.UNPROMISED


_RANKS = {symptom: rank for rank, symptom in enumerate(Symptom)}

# The names of the generated inputs that failed, under each symptom's words.
Failures = Mapping[str, Sequence[str]]
