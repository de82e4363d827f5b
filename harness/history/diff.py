"""What changed between two targets' results, in one run or in two."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from harness.divergence import DEATHS, value_difference, values_vary
from harness.history.changes import results_of
from harness.model.observation import Observation
from harness.model.result import FINDINGS, Result, Run, TargetInfo

Movement = Literal["regression", "fix", "verdict", "observation", "added", "removed"]
_NO_VERDICT = frozenset({"error", "skipped"})


class Moved(NamedTuple):
    before: Result | None
    after: Result | None


class Reworded(NamedTuple):
    """A cited part of a docstring. None where that version has no such part."""

    place: str
    before: str | None
    after: str | None
    claims: list[str]


@dataclass
class Diff:
    """A target is None if it is in only one of the runs."""

    before: TargetInfo | None
    after: TargetInfo | None
    results: dict[Movement, list[Moved]] = field(default_factory=lambda: defaultdict(list))
    docs: list[Reworded] = field(default_factory=list)
    unchanged: int = 0

    @property
    def changed(self) -> bool:
        return bool(self.results or self.docs or not (self.before and self.after))


def diff_targets(old: Run, before: TargetInfo | None, new: Run, after: TargetInfo | None) -> Diff:
    diff = Diff(before, after)
    if before is None or after is None:
        return diff
    earlier = {result.label: result for result in results_of(old, before)}
    later = {result.label: result for result in results_of(new, after)}
    shared = set()
    for label in sorted(earlier.keys() | later.keys()):
        first, second = earlier.get(label), later.get(label)
        if first and second:
            shared.add(first.claim)
        if movement := _movement(first, second):
            diff.results[movement].append(Moved(first, second))
        else:
            diff.unchanged += 1
    if before.framework == after.framework:
        diff.docs = _reworded(before, after, sorted(shared))
    return diff


def _movement(before: Result | None, after: Result | None) -> Movement | None:
    if before is None or after is None:
        return "added" if after else "removed"
    if before.verdict == after.verdict:
        return None if _same_observation(before, after) else "observation"
    if not _NO_VERDICT.isdisjoint((before.verdict, after.verdict)):
        return "verdict"
    if {before.verdict, after.verdict} == {"pass", "undocumented"}:
        return "verdict"
    if _works(before) != _works(after):
        return "fix" if _works(after) else "regression"
    if after.verdict in DEATHS and before.verdict not in DEATHS:
        return "regression"
    if before.verdict in DEATHS and after.verdict == "undocumented":
        return "fix"
    # With the same behaviour, a new finding means only that the docs now make the promise.
    worse = after.verdict in FINDINGS and before.verdict == "differs"
    return "regression" if worse and not _same_observation(before, after) else "verdict"


def _works(result: Result) -> bool:
    answered = result.verdict == "undocumented" and result.observed.get("status") == "returned"
    return answered or result.verdict == "pass"


def _same_observation(before: Result, after: Result) -> bool:
    """Exactly, but for what changes from run to run, such as the signal that ends a crash."""
    first, second = before.observed, after.observed
    if first.get("status") != second.get("status") or first.get("type") != second.get("type"):
        return False
    if first.get("status") not in (None, "returned", "raised"):
        return True
    if values_vary(before, after):
        return not value_difference(first.get("value"), second.get("value"), layout_only=True)
    return _essence(first) == _essence(second)


def _essence(observed: Observation) -> str:
    """As JSON, which tells 1 from 1.0 and True, and 0.0 from -0.0."""
    kept = {key: value for key, value in observed.items() if key not in ("message", "bases")}
    return json.dumps(kept, sort_keys=True)


def _reworded(before: TargetInfo, after: TargetInfo, claims: list[str]) -> list[Reworded]:
    earlier: dict[str, str] = {}
    later: dict[str, str] = {}
    citing: dict[str, set[str]] = defaultdict(set)
    for claim in claims:
        for texts, target in ((earlier, before), (later, after)):
            for citation in target.docs.get(claim, []):
                if citation.text:
                    place = f"{citation.api}, {citation.part}"
                    texts[place] = " ".join(citation.text.split())  # rewrapping changes nothing
                    citing[place].add(claim)
    return [
        Reworded(place, earlier.get(place), later.get(place), sorted(own))
        for place, own in sorted(citing.items())
        if earlier.get(place) != later.get(place)
    ]
