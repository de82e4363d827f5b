"""Chooses a case's control: the nearest inputs that the op should accept.

An error proves a rule only if the same call passes with the rule kept. A spec can write that call
out. Otherwise it is the valid case that differs in the fewest arguments, and then in the fewest
types and dtypes. So what the error case shares with a valid one, such as a mode, stays in.
"""

import contextlib
import functools
from collections import defaultdict
from collections.abc import Hashable, Iterator

from harness.claims.spec import Scenario, Spec, SpecClaim
from harness.model.dtypes import cast
from harness.model.values import (
    DType,
    Inputs,
    Tensor,
    Value,
    dtype_of,
    fingerprint,
    map_leaves,
    retyped,
)
from harness.notation.parse import rewritten_as

MAX_CANDIDATES = 50  # for each value of an argument, which keeps the search linear

_Valid = tuple[SpecClaim, Scenario]


class Controls:
    """Chooses the controls for the cases of one spec."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec

    def with_rule_kept(
        self, claim: SpecClaim, scenario: Scenario, framework: str
    ) -> list[Scenario]:
        """The scenarios that may keep the rule which an error case breaks. One must be accepted.

        There is none for a case that changes nothing in `args`, so that nothing is known valid.
        """
        if scenario.control:
            return [scenario.control]
        valid = self._nearest_valid(claim, scenario, framework)
        return _one_change_at_a_time(scenario, valid) if valid else []

    def _nearest_valid(
        self, claim: SpecClaim, scenario: Scenario, framework: str
    ) -> Scenario | None:
        args = self._spec.args
        changed, from_args = _differing(scenario.inputs, args), _distance(scenario.inputs, args)
        nearer = [
            (distance, other is not claim, valid)
            for other, valid in self._resembling(claim, scenario, framework)
            if (0, 0) < (distance := _distance(scenario.inputs, valid.inputs)) < from_args
        ]
        if nearer:
            *_, valid = min(nearer, key=lambda candidate: candidate[:2])
            return Scenario(valid.id, valid.inputs, recast=valid.recast)
        if not changed or claim.id in self._claims_that_refuse_args:
            return None
        # Text picks a mode. Beside another change, it is the setting and not the fault.
        modes = {n: v for n, v in scenario.inputs.items() if n in changed and isinstance(v, str)}
        return Scenario(scenario.id, {**args, **modes} if len(modes) < len(changed) else args)

    def in_same_dtypes(self, scenario: Scenario) -> Scenario:
        """The spec's valid call, in the scenario's dtypes as far as its values fit them."""
        inputs = dict(self._spec.args)
        for name, value in scenario.inputs.items():
            if isinstance(value, DType):
                inputs[name] = value
            elif name in inputs and (dtype := dtype_of(value)):
                with contextlib.suppress(ValueError):
                    inputs[name] = rewritten_as(inputs[name], dtype)
        return Scenario(scenario.id, inputs, recast=scenario.recast)

    def _resembling(self, claim: SpecClaim, scenario: Scenario, framework: str) -> Iterator[_Valid]:
        """Valid cases of the same call, promised by someone who also promises this claim."""
        spelling = claim.spellings.get(framework)
        for key in _keys(scenario):
            for other, valid in self._valid_cases.get(key, ()):
                is_same_call = other.spellings.get(framework) == spelling
                if is_same_call and other.citations.keys() & claim.citations:
                    yield other, valid

    @functools.cached_property
    def _valid_cases(self) -> dict[Hashable, list[_Valid]]:
        found: dict[Hashable, list[_Valid]] = defaultdict(list)
        for claim in self._spec.claims:
            for scenario in claim.scenarios:
                if scenario.expect and not scenario.expect.expects_error:
                    for key in _keys(scenario):
                        found[key] += [(claim, scenario)] * (len(found[key]) < MAX_CANDIDATES)
        return dict(found)

    @functools.cached_property
    def _claims_that_refuse_args(self) -> set[str]:
        """Where `args` is itself an error case, it is no control for the others."""
        return {
            claim.id
            for claim in self._spec.claims
            for scenario in claim.scenarios
            if scenario.expect.expects_error and not _differing(scenario.inputs, self._spec.args)
        }


def _one_change_at_a_time(case: Scenario, valid: Scenario) -> list[Scenario]:
    """The valid scenario or, if the case departs from it in dtypes and in values, its two halves.

    Undoing both at once would let a refused dtype stand in for a rule about values.
    """
    own_values = _in_dtypes_of(case.inputs, valid.inputs)
    if not _differing(own_values, case.inputs) or not _differing(own_values, valid.inputs):
        return [valid]
    return [
        Scenario(valid.id, own_values, recast=valid.recast),
        Scenario(valid.id, _in_dtypes_of(valid.inputs, case.inputs), recast=case.recast),
    ]


def _in_dtypes_of(inputs: Inputs, model: Inputs) -> Inputs:
    """The inputs, each cast to the dtype that its namesake in `model` has."""
    return {name: _cast(value, dtype_of(model.get(name))) for name, value in inputs.items()}


def _cast(value: Value, dtype: str | None) -> Value:
    if dtype is None or dtype_of(value) in (None, dtype):
        return value

    def nearest(tensor: Tensor) -> Tensor:
        return Tensor(dtype, cast(tensor.array, dtype))

    return map_leaves(value, lambda leaf: retyped(leaf, dtype, nearest) or leaf)


def _keys(scenario: Scenario) -> Iterator[Hashable]:
    """Each argument that a scenario sets, with its value and with its kind of value."""
    for name in sorted(scenario.about):
        yield name, "value", fingerprint(scenario.inputs[name])
        yield name, "kind", _kind(scenario.inputs[name])


def _kind(value: Value) -> Hashable:
    """What kind of value this is: its type and dtype.

    Each text is a kind of its own, since it picks a mode.
    """
    return value if isinstance(value, str) else (type(value).__name__, dtype_of(value))


def _distance(first: Inputs, second: Inputs) -> tuple[int, int]:
    differing = _differing(first, second)
    return len(differing), sum(_kind(first.get(n)) != _kind(second.get(n)) for n in differing)


def _differing(first: Inputs, second: Inputs) -> set[str]:
    shared = first.keys() & second.keys()
    replaced = (name for name in shared if first[name] is not second[name])
    unequal = {name for name in replaced if fingerprint(first[name]) != fingerprint(second[name])}
    return unequal | (first.keys() ^ second.keys())
