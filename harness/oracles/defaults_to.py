"""A parameter has its documented default, going by the signature or by a call that passes it."""

from dataclasses import dataclass

from harness.compare.policies import CLOSE
from harness.compare.walk import first_difference
from harness.docs.signature import Literal, Parameter, parse_literal, same_default
from harness.model.expectation import Blame, Evidence, Mismatch
from harness.model.observation import Inspected, Raised, Returned
from harness.model.values import Opaque
from harness.oracles.documented import Documented, untrue


@dataclass(frozen=True)
class DefaultsTo(Documented):
    name: str
    stated: Literal
    real: Parameter | None
    omitted: Returned | None = None  # what a call gives without the argument

    def check(self, evidence: Evidence) -> Mismatch | None:
        name, value, observed = self.name, self.stated.value, evidence.observed
        real = self.real.default if self.real else None
        # Two objects, such as optimizers, cannot be compared.
        if isinstance(observed, Returned) and self.omitted and not _is_object(observed):
            other = first_difference(self.omitted.value, observed.value, CLOSE)
            changes = f"passing {name}={value!r} changes the result: {other}"
            return untrue(changes) if other else None
        # Any other error may only mean that the value does not suit the rest of this call.
        if isinstance(observed, Raised) and observed.type == "TypeError" and self.real:
            return untrue(f"{name} defaults to {real}, and {value!r} is refused")
        holds = self.by_signature() if isinstance(observed, Inspected) else None
        if holds is None:
            return Mismatch(f"a call could not tell {value!r} from the default", Blame.UNDECIDED)
        if holds:
            return None
        return untrue(
            f"{name} defaults to {real}, not {value!r}" if real else f"{name} has no default"
        )

    def by_signature(self) -> bool | None:
        """Whether it is the real default. None where only a call can tell."""
        if self.real is None:
            return self.stated.bare or None
        if self.real.default is None:
            return self.stated.bare
        real = parse_literal(self.real.default)
        # A bare word may name a constant or another parameter.
        if self.stated.bare or (real and same_default(self.stated.value, real.value)):
            return True
        return None if real is None or None in (real.value, self.stated.value) else False


def _is_object(observed: Returned) -> bool:
    return isinstance(observed.value, Opaque)
