"""Gathers hits into groups, one for each fault of an op on a target, and ranks the groups."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from harness.explore.change import kind_of, label_of
from harness.explore.subject import Hit
from harness.judge.oddities import SYMPTOMS

_RANK = {symptom: rank for rank, symptom in enumerate(SYMPTOMS)}
# An input that goes unchecked crashes, gives garbage or is accepted, as memory happens to lie.
_UNCHECKED = ("crash", "hang", "unstable", "in-place", "value", "accepts", "shape")
_EVERYDAY = ("ordinary", "negative", "shape", "repeated")
_EXTREME_AXIS = re.compile(r"(?:ax[ei]s|dim)\w* (?:is|ends in) (-?\d{10,})")

Key = tuple[str, ...]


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
    by_input: dict[Key, list[Hit]] = defaultdict(list)
    for hit in hits:
        unchecked = hit.symptom in _UNCHECKED
        key: Key = hit.stem, "" if unchecked else hit.symptom, hit.cause
        if hit.symptom == "refuses" and hit.cause != "dtype":
            key = _wording(hit)
        by_input[hit.member.target, *key].append(hit)
    by_fault: dict[Key, list[Hit]] = defaultdict(list)
    leads = {key: min(alike, key=_preference) for key, alike in by_input.items()}
    # An op that differs on everyday numbers is defined differently, and so differs at the edges.
    redefined = {
        key[:2] for key, h in leads.items() if h.symptom == "value" and h.cause in _EVERYDAY
    }
    for key, lead in leads.items():
        if lead.symptom == "value" and key[:2] in redefined:
            by_fault[*key[:2], "definition"] += by_input[key]
        else:
            by_fault[key[0], *(_wider_fault(lead) or key[1:])] += by_input[key]
    groups = [Group(_representatives(alike)) for alike in by_fault.values()]
    return sorted(groups, key=lambda group: group.rank)


def _wording(hit: Hit) -> Key:
    """One check can refuse many inputs, to many ops, and says so in the same words."""
    message = hit.result.observed["message"]
    words = re.sub(r"\b(?:nan|inf|bool|[a-z]+\d+)\b|[^a-zA-Z]", "", message)
    return "", hit.symptom, words[:100]


def _wider_fault(lead: Hit) -> Key | None:
    """What several kinds of input, or several ops, have in common where they look like this."""
    if lead.symptom in ("crash", "unstable") and lead.cause not in ("empty", "non-finite"):
        divides = lead.result.observed.get("signal") == "SIGFPE"
        return lead.stem, "division" if divides else "bounds"
    if lead.symptom in ("hang", "shape", "in-place"):
        return lead.stem, lead.symptom
    if lead.symptom == "changes-input" and lead.result.observed["status"] == "raised":
        return _wording(lead)
    # Arguments are parsed in one place for all ops.
    if lead.symptom == "accepts" and (axis := _EXTREME_AXIS.search(label_of(lead.edit))):
        return "axis", axis[1]
    return None


def _preference(hit: Hit) -> tuple[int, ...]:
    """News before the known, worse before milder, and then the plainest way to show it."""
    roundabout = len(hit.edit) + (hit.kind != kind_of(hit.edit))
    return bool(hit.known), _RANK[hit.symptom], roundabout, hit.oddity.tied, not hit.member.main


def _representatives(hits: list[Hit]) -> list[Hit]:
    """The worst and simplest hit for each API and kind of input."""
    chosen: dict[tuple[str, str], Hit] = {}
    for hit in sorted(hits, key=_preference):
        # Where the input does not matter, one is enough.
        chosen.setdefault((hit.member.api, hit.cause and hit.kind), hit)
    return list(chosen.values())
