"""Gathers hits into groups, one for each fault of an op on a target, and ranks the groups."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from harness.explore.subject import Hit
from harness.judge.oddities import SYMPTOMS

_RANK = {symptom: rank for rank, symptom in enumerate(SYMPTOMS)}
# An input that goes unchecked crashes, gives garbage or is accepted, as memory happens to lie.
_UNCHECKED = ("crash", "hang", "unstable", "in-place", "value", "accepts", "shape")


@dataclass(eq=False)
class Group:
    hits: list[Hit]  # one for each API and kind of input; the first stands for the group

    @property
    def lead(self) -> Hit:
        return self.hits[0]

    @property
    def known(self) -> str | None:
        return self.lead.known if all(hit.known for hit in self.hits) else None

    @property
    def rank(self) -> tuple[bool, int, bool, str]:
        lead = self.lead
        return bool(self.known), _RANK[lead.symptom], lead.oddity.tied, lead.subject.name


def group_hits(hits: Iterable[Hit]) -> list[Group]:
    """Worst first. The function, method and in-place forms of an op share their groups."""
    by_cause: dict[tuple[str, ...], list[Hit]] = defaultdict(list)
    for hit in hits:
        by_cause[hit.member.target, hit.stem, *_cause(hit)].append(hit)
    groups = [Group(_representatives(alike)) for alike in by_cause.values()]
    return sorted(groups, key=lambda group: group.rank)


def _cause(hit: Hit) -> tuple[str, ...]:
    if hit.symptom in _UNCHECKED:
        return "unchecked", hit.cause
    if hit.symptom == "refuses" and hit.cause != "dtype":
        # One check can refuse many kinds of input, and says so in the same words.
        message = hit.result.observed["message"]
        return hit.symptom, re.sub(r"[^a-zA-Z]+|\b(?:nan|inf)\b", "", message)[:40]
    return hit.symptom, hit.cause


def _representatives(hits: list[Hit]) -> list[Hit]:
    """The worst and simplest hit for each API and kind of input."""
    hits = sorted(
        hits,
        key=lambda hit: (
            bool(hit.known),
            _RANK[hit.symptom],
            len(hit.edit),
            hit.oddity.tied,
            not hit.member.main,
        ),
    )
    chosen: dict[tuple[str, str], Hit] = {}
    for hit in hits:
        # Where the input does not matter, one is enough.
        chosen.setdefault((hit.member.api, hit.cause and hit.kind), hit)
    return list(chosen.values())
