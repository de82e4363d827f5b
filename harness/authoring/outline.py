"""Gathers what a draft spec is made from: each framework's call, and how it fared in a trial."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from harness.authoring.counterparts import counterpart, other_spelling, pass_documented
from harness.authoring.names import namesakes, similar_names
from harness.authoring.starting_call import StartingCall
from harness.authoring.trial import Trial
from harness.catalog.apis import Api
from harness.model.observation import Returned
from harness.model.values import Tensor, Value, leaves

_MAX_SPELLINGS = 8


@dataclass
class Outline:
    calls: list[StartingCall]  # one for each framework that has the op; the lead's comes first
    also: list[StartingCall] = field(default_factory=list)
    lacking: dict[str, list[str] | None] = field(default_factory=dict)  # similar names, if in doubt
    confirmed: set[str] = field(default_factory=set)  # the APIs that gave the lead's result
    state: dict[str, Value] = field(default_factory=dict)

    @property
    def lead(self) -> StartingCall:
        return self.calls[0]


def outline_of(
    lead: StartingCall, installed: Mapping[str, Sequence[Api] | None], trial: Trial
) -> Outline:
    """`installed` holds each framework's APIs, or None for one that could not be asked."""
    pass_documented(lead)
    outline = Outline([lead])
    for framework, apis in installed.items():
        if framework == lead.framework:
            continue
        found = [
            pair
            for pair in namesakes(lead.api, apis or ())
            if (pair[1].kind == "class") == lead.is_class
        ]
        if found:
            outline.calls.append(counterpart(*found[0], outline.calls))
        elif apis and lead.is_class and all(api.kind != "class" for api in apis):
            outline.lacking[framework] = None
        else:
            outline.lacking[framework] = similar_names(lead.api, apis or ())
    if lead.operands:
        trial.find_operands(outline.calls)
        outline.state = trial.find_state(outline.calls)
    results = {call.api: trial.result(call) for call in outline.calls}
    for usual in () if outline.state else outline.calls:
        for call in _other_spellings(usual, installed.get(usual.framework) or ()):
            results[call.api] = trial.result(call)
            outline.also += [call] if results[call.api] else []
    # New layers draw their own weights, so only their shapes can agree.
    outline.confirmed = {
        api
        for api, result in results.items()
        if _agree(result, results[lead.api], by_shape=bool(outline.state))
    }
    return outline


def _other_spellings(usual: StartingCall, apis: Sequence[Api]) -> Iterator[StartingCall]:
    others = [pair for pair in namesakes(usual.api, apis) if pair[0] != usual.api]
    for name, api in others[:_MAX_SPELLINGS]:
        if call := other_spelling(name, api, usual):
            yield call


def _agree(one: Returned | None, other: Returned | None, by_shape: bool) -> bool:
    if one is None or other is None:
        return False
    ours, theirs = (
        [leaf.array for leaf in leaves(result.value) if isinstance(leaf, Tensor)]
        for result in (one, other)
    )
    return [a.shape for a in ours] == [b.shape for b in theirs] and all(
        by_shape or np.allclose(a, b, rtol=1e-3, equal_nan=True)
        for a, b in zip(ours, theirs, strict=True)
    )
