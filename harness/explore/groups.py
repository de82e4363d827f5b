"""Gathers hits into groups by target, op, symptom and cause, and ranks the groups."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from harness.explore.anomalies import SYMPTOMS
from harness.explore.seed_call import Hit
from harness.inputs.mutation import kind_of

_RANK = {symptom: rank for rank, symptom in enumerate(SYMPTOMS)}
DISPUTED = "disputed"  # in place of the target, where several return different results


class Key(NamedTuple):
    target: str
    op: str
    symptom: str
    cause: str  # empty where the symptom does not depend on the input

    @property
    def row(self) -> str:
        cause = "" if self.cause == self.symptom else self.cause
        return f"{self.op}/{'-'.join(filter(None, [self.target, self.symptom, cause]))}"


def key_of(hit: Hit) -> Key:
    target = DISPUTED if hit.anomaly.is_between_targets else hit.variant.target
    return Key(target, hit.seed_call.spec.op, hit.symptom, hit.cause)


@dataclass(eq=False)
class Group:
    key: Key
    hits: list[Hit]  # one for each API and kind of input; the first stands for the group

    @property
    def lead(self) -> Hit:
        return self.hits[0]

    @property
    def known(self) -> str | None:
        return self.lead.known if all(hit.known for hit in self.hits) else None

    @property
    def rank(self) -> tuple[bool, int, str]:
        return bool(self.known), _RANK[self.key.symptom], self.key.row


def group_hits(hits: Iterable[Hit]) -> list[Group]:
    """One group for each key, the worst first."""
    by_key: dict[Key, list[Hit]] = defaultdict(list)
    for hit in hits:
        by_key[key_of(hit)].append(hit)
    groups = (Group(key, _representatives(alike)) for key, alike in by_key.items())
    return sorted(groups, key=lambda group: group.rank)


def _representatives(hits: list[Hit]) -> list[Hit]:
    """The plainest hit for each API and kind of input."""
    chosen: list[Hit] = []
    seen: set[Hashable] = set()
    for hit in sorted(hits, key=_preference):
        # One is enough where the input does not matter, or where each would cost a deadline.
        kind = hit.kind if hit.cause and hit.symptom != "hang" else ""
        marks: set[Hashable] = {(hit.variant.target, hit.variant.api, kind)}
        if hit.anomaly.is_between_targets:  # several of its parties may have a hit for it
            marks.add((frozenset(side.names for side in hit.anomaly.sides), kind))
        if seen.isdisjoint(marks):
            chosen.append(hit)
            seen |= marks
    return chosen


def _preference(hit: Hit) -> tuple[bool, int, bool]:
    """A sort key for hits: new before known, and then the plainest."""
    roundabout = len(hit.mutations) + (hit.kind != kind_of(hit.mutations))
    return bool(hit.known), roundabout, not hit.variant.main
