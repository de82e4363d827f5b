"""`raises`: the call raises one of some exception classes, or a subclass."""

import builtins
from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.expectation import About, Evidence, Mismatch, Oracle
from harness.model.observation import (
    Raised,
)
from harness.notation.schema_types import (
    ErrorName,
    OneOrMore,
    described,
)
from harness.oracles.forbidden import ACCEPTED


@dataclass(frozen=True)
class Raises(Oracle):
    key = "raises"
    about = About.ERROR
    schema = described(OneOrMore[ErrorName], "This exception class or a subclass.")

    classes: Sequence[str]

    def check(self, evidence: Evidence) -> Mismatch | None:
        error = evidence.observed
        if not isinstance(error, Raised):
            return ACCEPTED
        if {*map(class_name, (error.type, *error.bases))} & {*map(class_name, self.classes)}:
            return None
        return Mismatch(f"raised {error.type}, not {' or '.join(self.classes)}")

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"raises {' or '.join(self.classes)}"


def class_name(name: str) -> str:
    """One name for a class and its aliases.

    IOError is OSError, and a framework may export its `_LinAlgError` as LinAlgError.
    """
    return str(getattr(getattr(builtins, name, None), "__name__", name)).lstrip("_")
