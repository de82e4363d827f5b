"""Compares what a destination's call did with what the source's did, on one trial."""

import dataclasses
from typing import NamedTuple

import numpy as np

from harness.divergence import Divergence
from harness.model.case import Case
from harness.model.observation import Observation, Returned, value_of
from harness.model.result import Result
from harness.model.task import Call
from harness.model.values import Digest, Tensor, Value, items_of, leaves, same_value
from harness.oracles.verdict import judge, result_of
from harness.port.contrast import contrast
from harness.recipes.trial import Trial

_MANY = 12  # distinct values, in which two draws do not agree by chance


class Contrast(NamedTuple):
    before: Result
    after: Result
    found: Divergence | None


def as_result(trial: Trial, target: str, api: str, call: Call, observed: Observation) -> Result:
    """An observation as a result that nobody promises."""
    check = "gradient" if trial.is_gradient else "spec"
    case = Case(trial.names[0], api, call, check=check, random=trial.is_random)
    return result_of(case, target, judge(case, observed))


def compare(trial: Trial, before: Result, after: Result) -> Contrast:
    if trial.is_gradient and isinstance(after.observed, Returned):
        before, after = _with_zeros(before, after), _with_zeros(after, before)
    # A remedy must update all that the source does, even an input that it does not take.
    one = dataclasses.replace(before, check="spec")
    other = dataclasses.replace(after, check="spec", inputs=before.inputs)
    if not trial.is_random:
        return Contrast(before, after, contrast(one, other))
    repeats = [_repeats(result.observed) for result in (before, after)]
    before, after, one, other = map(_first_draw, (before, after, one, other))
    if trial.may_be_fixed and repeats[0]:
        one = dataclasses.replace(one, random=False)
    found = contrast(one, other)
    if not found and repeats[1] and not repeats[0] and _is_rich(value_of(before.observed)):
        found = Divergence("silent", "a second call gives the same values again")
    return Contrast(before, after, found)


def is_telling(trial: Trial, before: Result) -> bool:
    """Whether a match says something about values. A short draw has only its dtype and shape."""
    made = leaves(value_of(before.observed))
    is_fixed = not trial.is_random or (trial.may_be_fixed and _repeats(before.observed))
    return is_fixed or any(isinstance(one, Digest) for one in made)


def _with_zeros(result: Result, other: Result) -> Result:
    """The gradients, with zeros for one that is absent where the other side has a tensor."""
    ours, theirs = (items_of(value_of(one.observed)) or () for one in (result, other))
    filled: Value = [
        Tensor.filled(like.dtype, like.shape, 0)
        if one is None and isinstance(like, Tensor)
        else one
        for one, like in zip(ours, theirs, strict=False)
    ]
    return dataclasses.replace(result, observed=Returned(filled))


def _repeats(observed: Observation) -> bool:
    draws = items_of(value_of(observed))
    return draws is not None and same_value(draws[0], draws[1])


def _first_draw(result: Result) -> Result:
    if not isinstance(result.observed, Returned) or not (draws := items_of(result.observed.value)):
        return result
    return dataclasses.replace(
        result, observed=dataclasses.replace(result.observed, value=draws[0])
    )


def _is_rich(value: Value) -> bool:
    return any(
        len(one.steps) > 1 if isinstance(one, Digest) else np.unique(one.elements).size >= _MANY
        for one in leaves(value)
        if isinstance(one, Tensor | Digest)
    )
