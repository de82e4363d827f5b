"""Names the odd one out among targets that made the same call."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from harness.explore.anomalies import Anomaly, dtypes_of
from harness.model.dtypes import ITEM_SIZES
from harness.model.observation import (
    Observation,
    Raised,
    Returned,
    Unsupported,
)
from harness.model.values import (
    Inputs,
    Value,
)
from harness.oracles.forbidden import Forbidden
from harness.oracles.same_as import SameAs


class Majority(NamedTuple):
    """The largest set of targets that agree. On a tie, the one with the earliest target."""

    targets: tuple[str, ...]
    tied: bool


class Vote:
    """What the targets did, in the order of the run. Exception classes are never compared."""

    def __init__(self, observations: Mapping[str, Observation], inputs: Inputs):
        self._inputs = inputs
        self._values = {n: o.value for n, o in observations.items() if isinstance(o, Returned)}
        self._refusing = [name for name, o in observations.items() if isinstance(o, Raised)]
        self._voters = list(observations)
        self._majority = self._find_majority(lambda a, b: not SameAs(a).disagreement(b, inputs))

    def _find_majority(self, agree: Callable[[Value, Value], bool]) -> Majority:
        groups: list[list[str]] = []
        for name, value in self._values.items():
            group = next((group for group in groups if agree(self._values[group[0]], value)), None)
            if group is None:
                groups.append(group := [])
            group.append(name)
        largest = max(groups, key=len, default=[])
        return Majority(tuple(largest), sum(len(group) == len(largest) for group in groups) > 1)

    def anomaly_of(self, target: str, observed: Observation, must_refuse: bool) -> Anomaly | None:
        """The anomaly, if any, by which one of a target's variants stands out from the others.

        `must_refuse` says that the input is plainly invalid, so that it takes only as many refusals
        as answers to make an answer odd. Otherwise all the other targets must refuse.
        """
        answering = tuple(name for name in self._values if name != target)
        refusing = tuple(name for name in self._refusing if name != target)
        # Of two targets, the first is the reference.
        quorum = 1 if len(self._voters) == 2 and target != self._voters[0] else 2
        if isinstance(observed, Raised | Unsupported):
            agreed = all(name in self._majority.targets for name in answering)
            if len(answering) >= quorum and agreed and not refusing and not must_refuse:
                return Anomaly("refuses", SameAs(self._values[answering[0]]), answering)
        elif isinstance(observed, Returned):
            if must_refuse:
                outvoted = len(refusing) > len(answering)
            else:
                outvoted = len(refusing) >= quorum and not answering
            if outvoted:
                return Anomaly("accepts", Forbidden(), refusing)
            value = observed.value
            return self._other_value(target, value) or self._other_dtype(value, answering, quorum)
        return None

    def _other_value(self, target: str, value: Value) -> Anomaly | None:
        others = tuple(name for name in self._majority.targets if name != target)
        # One target against another settles nothing while the rest refuse the input.
        if not others or (len(self._majority.targets) == 1 and self._refusing):
            return None
        oracle = SameAs(self._values[others[0]])
        symptom = oracle.disagreement(value, self._inputs)
        if symptom == "precision" and self._majority.tied:
            return None  # either side may be the inexact one
        return Anomaly(symptom, oracle, others, self._majority.tied) if symptom else None

    def _other_dtype(self, value: Value, answering: tuple[str, ...], quorum: int) -> Anomaly | None:
        """An anomaly if the dtype is narrower than all others give. A wider one loses nothing."""
        theirs = [dtypes_of(self._values[name]) for name in answering]
        if len(theirs) < quorum or any(t != theirs[0] for t in theirs):
            return None
        for own, other in zip(dtypes_of(value), theirs[0], strict=False):
            if own and other and _is_narrower(own, other):
                return Anomaly("dtype", SameAs(self._values[answering[0]]), answering)
        return None


def _is_narrower(own: str, other: str) -> bool:
    families = ("bool", "int", "float", "complex")
    ranks = [
        (next(at for at, family in enumerate(families) if family in dtype), ITEM_SIZES[dtype])
        for dtype in (own, other)
    ]
    return ranks[0] < ranks[1]
