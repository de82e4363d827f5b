"""What is wrong with one observation, where no expectation was written."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from harness.model.describe import describe_observation
from harness.model.expectation import NO_EXPECTATION, Expectation, Oracle
from harness.model.observation import Crashed, Observation, Returned, TimedOut, changed_by
from harness.model.result import Result
from harness.model.text import one_line
from harness.model.values import Digest, Inputs, Tensor, Value, leaves
from harness.oracles.same_as import SameAs
from harness.oracles.stable import Stable
from harness.oracles.stays_in_view import StaysInView
from harness.oracles.unchanged import Unchanged
from harness.oracles.undisputed import Undisputed
from harness.oracles.verdict import mismatch

# Worst first: what kills the process or is silently wrong, then what at least shows itself.
SYMPTOMS = {
    "crash": "crashes",
    "hang": "does not answer in time",
    "stray-write": "writes outside a view",
    "unstable": "gives another result on each run",
    "changes-input": "changes an input",
    "layout": "gives another result for a view than for its copy",
    "length": "gives another result for an element in a longer tensor",
    "in-place": "and its out-of-place form disagree",
    "value": "returns wrong values",
    "gradient": "gives a wrong gradient",
    "no-gradient": "silently gives an input no gradient",
    "precision": "returns float64 with only float32's accuracy",
    "accepts": "accepts what others refuse",
    "shape": "returns another shape",
    "dtype": "returns another dtype",
    "refuses": "refuses what others accept",
}

# The symptoms that are worded otherwise where targets differ, and nothing says which is right.
DISPUTES = {
    "value": "return different values",
    "precision": "return float64 values that differ by float32's rounding",
    "shape": "return different shapes",
}
FATAL = ("crash", "hang")
OF_GRADIENTS = ("gradient", "no-gradient")


class Side(NamedTuple):
    """Those who give one of the answers in a disagreement."""

    names: tuple[str, ...]
    answer: str

    def __str__(self) -> str:
        return f"{', '.join(self.names)} {self.answer}"


def side_of(names: Iterable[str], observed: Observation) -> Side:
    return Side(tuple(names), f"-> {one_line(describe_observation(observed)).rstrip('.')}")


class Anomaly(NamedTuple):
    """Something odd about an answer.

    Only an oracle, a crash or a hang says that the answer is wrong. With `sides` it is merely one
    of several that disagree: a majority can be wrong alike, and so can an op's main form.
    """

    symptom: str
    oracle: Oracle | None = None  # the one that it fails
    others: tuple[str, ...] = ()  # the targets that it was compared with
    sides: tuple[Side, ...] = ()

    @property
    def expect(self) -> Expectation:
        oracle = Undisputed() if self.sides else self.oracle
        return Expectation.of(oracle) if oracle else NO_EXPECTATION

    @property
    def is_between_targets(self) -> bool:
        """Whether targets return different results, so that it belongs to none of them."""
        return bool(self.others) and self.symptom in DISPUTES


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


def anomaly_between(
    symptom: str, forms: Mapping[str, Observation], inputs: Inputs
) -> Anomaly | None:
    """Compares two ways, by name, to get one result from the same target.

    Another shape or dtype is no fault: an in-place form can neither broadcast nor promote.
    """
    one, other = forms.values()
    if not isinstance(one, Returned) or not isinstance(other, Returned):
        return None
    comparable = dtypes_of(one.value) == dtypes_of(other.value)
    if not comparable or SameAs(one.value).disagreement(other.value, inputs) != "value":
        return None
    return Anomaly(symptom, sides=tuple(side_of([name], seen) for name, seen in forms.items()))


def dtypes_of(value: Value) -> list[str | None]:
    return [leaf.dtype if isinstance(leaf, Tensor | Digest) else None for leaf in leaves(value)]
