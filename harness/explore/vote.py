"""Finds the disagreements among targets that made the same call.

The majority only picks the answers that a disagreement is reported from, so that it is found once
and not from every side. It says nothing of who is right.
"""

from collections.abc import Mapping
from typing import NamedTuple

from harness.explore.anomalies import Anomaly, Side, dtypes_of, side_of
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
        groups = _agreeing({name: observations[name] for name in self._values}, inputs)
        largest = max(groups, key=len, default=[])
        tied = sum(len(group) == len(largest) for group in groups) > 1
        self._majority = Majority(tuple(largest), tied)

    def anomaly_of(self, target: str, observed: Observation, must_refuse: bool) -> Anomaly | None:
        """The anomaly, if any, by which one of a target's variants stands out from the others.

        `must_refuse` says that the input is plainly invalid, so that it takes only as many refusals
        as answers to make an answer odd. Otherwise all the other targets must refuse.
        """
        answering = tuple(name for name in self._values if name != target)
        refusing = tuple(name for name in self._refusing if name != target)
        # Between two targets, a difference is reported from the second.
        quorum = 1 if len(self._voters) == 2 and target != self._voters[0] else 2
        if isinstance(observed, Raised | Unsupported):
            agreed = all(name in self._majority.targets for name in answering)
            if len(answering) >= quorum and agreed and not refusing and not must_refuse:
                return Anomaly("refuses", others=answering)
        elif isinstance(observed, Returned):
            if must_refuse:
                outvoted = len(refusing) > len(answering)
            else:
                outvoted = len(refusing) >= quorum and not answering
            if outvoted:
                return Anomaly("accepts", others=refusing)
            value = observed.value
            return self._other_value(target, value) or self._other_dtype(value, answering, quorum)
        return None

    def _other_value(self, target: str, value: Value) -> Anomaly | None:
        others = tuple(name for name in self._majority.targets if name != target)
        # One target against another settles nothing while the rest refuse the input.
        if not others or (len(self._majority.targets) == 1 and self._refusing):
            return None
        symptom = SameAs(self._values[others[0]]).disagreement(value, self._inputs)
        if symptom == "precision" and self._majority.tied:
            return None  # either side may be the inexact one
        return Anomaly(symptom, others=others) if symptom else None

    def _other_dtype(self, value: Value, answering: tuple[str, ...], quorum: int) -> Anomaly | None:
        """An anomaly if the dtype is narrower than all others give. A wider one loses nothing."""
        theirs = [dtypes_of(self._values[name]) for name in answering]
        if len(theirs) < quorum or any(t != theirs[0] for t in theirs):
            return None
        for own, other in zip(dtypes_of(value), theirs[0], strict=False):
            if own and other and _is_narrower(own, other):
                return Anomaly("dtype", others=answering)
        return None


def sides_among(
    observations: Mapping[str, Observation], inputs: Inputs, by_dtype: bool = False
) -> tuple[Side, ...]:
    """Who gives which answer, in the order of the run."""
    groups = _agreeing(observations, inputs, by_dtype)
    return tuple(side_of(names, observations[names[0]]) for names in groups)


def _agreeing(
    observations: Mapping[str, Observation], inputs: Inputs, by_dtype: bool = False
) -> list[list[str]]:
    def agree(one: Observation, other: Observation) -> bool:
        if not isinstance(one, Returned) or not isinstance(other, Returned):
            return not isinstance(one, Returned) and not isinstance(other, Returned)
        if by_dtype and dtypes_of(one.value) != dtypes_of(other.value):
            return False
        return not SameAs(one.value).disagreement(other.value, inputs)

    groups: list[list[str]] = []
    for name, observed in observations.items():
        group = next((group for group in groups if agree(observations[group[0]], observed)), None)
        if group is None:
            groups.append(group := [])
        group.append(name)
    return groups


def _is_narrower(own: str, other: str) -> bool:
    families = ("bool", "int", "float", "complex")
    ranks = [
        (next(at for at, family in enumerate(families) if family in dtype), ITEM_SIZES[dtype])
        for dtype in (own, other)
    ]
    return ranks[0] < ranks[1]
