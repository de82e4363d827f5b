"""What is wrong with one observation, where no expectation was written."""

from collections.abc import Collection
from typing import NamedTuple

from harness.model.expectation import NO_EXPECTATION, Expectation, Oracle
from harness.model.observation import Crashed, Observation, Returned, TimedOut, changed_by
from harness.model.result import Result
from harness.model.values import Digest, Inputs, Tensor, Value, leaves
from harness.oracles.same_as import SameAs
from harness.oracles.stable import Stable
from harness.oracles.stays_in_view import StaysInView
from harness.oracles.unchanged import Unchanged
from harness.oracles.verdict import mismatch

# Worst first: what kills the process or is silently wrong, then what at least shows itself.
SYMPTOMS = {
    "crash": "crashes",
    "hang": "does not answer in time",
    "stray-write": "writes outside a view",
    "unstable": "gives another result on each run",
    "changes-input": "changes an input",
    "layout": "gives another result for a view than for its copy",
    "in-place": "disagrees with its out-of-place form",
    "value": "returns other values",
    "precision": "returns float64 with only float32's accuracy",
    "accepts": "accepts what others refuse",
    "shape": "returns another shape",
    "dtype": "returns another dtype",
    "refuses": "refuses what others accept",
}


FATAL = ("crash", "hang")


class Anomaly(NamedTuple):
    symptom: str
    oracle: Oracle | None = None  # the one that it fails; a crash or a hang needs none
    others: tuple[str, ...] = ()  # the targets that it was compared with
    tied: bool = False  # the others were no majority, but include the first target

    @property
    def expect(self) -> Expectation:
        return Expectation.of(self.oracle) if self.oracle else NO_EXPECTATION


def failing(symptom: str, oracle: Oracle, result: Result) -> Anomaly | None:
    """An anomaly with this symptom if the result fails the oracle, or else None."""
    anomaly = Anomaly(symptom, oracle)
    return anomaly if mismatch(anomaly.expect, result.with_variation, result.inputs) else None


def anomaly_alone(result: Result, writes: Collection[str], random: bool) -> Anomaly | None:
    """The anomaly that a result shows with nothing to compare it to, if any.

    `writes` are the inputs that the op may change, and `random` excuses a varying result.
    """
    observed = result.observed
    if isinstance(observed, Crashed | TimedOut):
        return Anomaly("crash" if isinstance(observed, Crashed) else "hang")
    changed = changed_by(observed)
    if changed and (stray := failing("stray-write", StaysInView(), result)):
        return stray
    if result.unstable and not random and (varying := failing("unstable", Stable(), result)):
        return varying
    allowed = writes if isinstance(observed, Returned) else ()
    altered = [name for name in changed if name not in allowed and name in result.inputs]
    return failing("changes-input", Unchanged(altered), result) if altered else None


def anomaly_beside(
    symptom: str, observed: Observation, model: Observation, inputs: Inputs
) -> Anomaly | None:
    """Compares two ways to get one result from the same target.

    Another shape or dtype is no fault: an in-place form can neither broadcast nor promote.
    """
    if not isinstance(observed, Returned) or not isinstance(model, Returned):
        return None
    oracle = SameAs(model.value)
    comparable = dtypes_of(observed.value) == dtypes_of(model.value)
    differs = comparable and oracle.disagreement(observed.value, inputs) == "value"
    return Anomaly(symptom, oracle) if differs else None


def dtypes_of(value: Value) -> list[str | None]:
    return [leaf.dtype if isinstance(leaf, Tensor | Digest) else None for leaf in leaves(value)]
