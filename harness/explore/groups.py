"""Gathers hits into groups, one for each fault of an op on a target, and ranks the groups."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from harness.explore.change import CAUSES, kind_of, label_of
from harness.explore.subject import Hit
from harness.explore.tensors import tensors_in
from harness.judge.oddities import SYMPTOMS

_RANK = {symptom: rank for rank, symptom in enumerate(SYMPTOMS)}
# An input that goes unchecked crashes, gives garbage or is accepted, as memory happens to lie.
_UNCHECKED = ("crash", "hang", "unstable", "in-place", "value", "accepts", "shape")

_RARE_DTYPE = re.compile(r"uint(?:16|32|64)|bfloat16")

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
    for key, alike in by_input.items():
        by_fault[key[0], *(_wider_fault(min(alike, key=_preference)) or key[1:])] += alike
    groups = [Group(_representatives(alike)) for alike in by_fault.values()]
    return sorted(groups, key=lambda group: group.rank)


def _wording(hit: Hit) -> Key:
    """One check can refuse many inputs, to many ops, and says so in the same words."""
    message = hit.result.observed["message"]
    words = re.sub(r"\b(?:nan|inf|bool|[a-z]+\d+)\b|[^a-zA-Z]", "", message)
    return "", hit.symptom, words[:100]


def _wider_fault(lead: Hit) -> Key | None:
    """What several kinds of input, or several ops, have in common where they look like this."""
    if lead.result.verdict == "unsupported":
        # Ops that are built on one kernel name it in the same words.
        rare = _RARE_DTYPE.search(label_of(lead.edit))
        return "", "no kernel", rare[0] if rare else lead.result.observed["message"]
    if lead.symptom == "unstable" and lead.cause == "empty":
        return "", "leaves the result of an empty input uninitialised"
    # Plain arguments are parsed and checked by code that many ops share.
    if lead.symptom in ("crash", "accepts", "shape") and _is_a_plain_argument(lead):
        label = re.sub(r"^(?:ax[ei]s|dims?) ", "axis ", label_of(lead.edit)).replace(
            "ends in", "is"
        )
        return "", lead.symptom, label, lead.result.observed.get("signal", "")
    if lead.symptom in ("crash", "unstable") and lead.cause not in ("empty", "non-finite"):
        divides = lead.result.observed.get("signal") == "SIGFPE"
        return lead.stem, "division" if divides else "bounds"
    # One formula, or one missing check, shows at several edges.
    if lead.symptom in ("hang", "in-place", "value", "accepts", "shape"):
        return lead.stem, lead.symptom
    if lead.symptom == "changes-input" and lead.result.observed["status"] == "raised":
        return "", "writes before it checks", CAUSES[lead.kind]
    if lead.symptom == "changes-input" and lead.kind == "negative-index":
        return "", "wraps indices in place"
    return None


def _is_a_plain_argument(hit: Hit) -> bool:
    plain = len(hit.edit) == 1 and not any(tensors_in(hit.base[hit.edit[0].argument]))
    return plain and hit.kind in ("extreme-attribute", "empty-list", "repeated", "wrong-type")


def _preference(hit: Hit) -> tuple[int, ...]:
    """News before the known, worse before milder, and then the plainest way to show it."""
    roundabout = len(hit.edit) + (hit.kind != kind_of(hit.edit))
    return bool(hit.known), _RANK[hit.symptom], roundabout, hit.oddity.tied, not hit.member.main


def _representatives(hits: list[Hit]) -> list[Hit]:
    """The worst and simplest hit for each API and kind of input."""
    chosen: dict[tuple[str, str], Hit] = {}
    for hit in sorted(hits, key=_preference):
        # One is enough where the input does not matter, or where each would cost a deadline.
        by_kind = hit.cause and hit.symptom != "hang"
        chosen.setdefault((hit.member.api, hit.kind if by_kind else ""), hit)
    return list(chosen.values())
