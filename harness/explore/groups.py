"""Gathers hits into groups, one for each fault of an op on a target, and ranks the groups."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from harness.explore.anomalies import SYMPTOMS
from harness.explore.seed_call import Hit
from harness.explore.shared_code import overlap
from harness.inputs.mutation import CAUSES, kind_of, label_of
from harness.inputs.tensors import (
    tensors_in,
)
from harness.model.observation import (
    Crashed,
    Raised,
    message_of,
)

_RANK = {symptom: rank for rank, symptom in enumerate(SYMPTOMS)}
# An input that goes unchecked crashes, gives garbage or is accepted, as memory happens to lie.
_UNCHECKED = ("crash", "hang", "unstable", "in-place", "value", "accepts", "shape")
_OF_SIZE = {"non-finite", "extreme-value"}  # a step later, a huge value is an infinite one

_TYPES_AND_NON_LETTERS = re.compile(
    r"\b(?:nan|inf|bool|byte|char|short|long|half|double|u?int|b?float|complex\w*)\d*\b|[^a-z]"
)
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
        return bool(self.known), _RANK[lead.symptom], lead.anomaly.tied, lead.seed_call.name


def group_hits(hits: Iterable[Hit]) -> list[Group]:
    """Group hits by fault, worst first.

    The function, method and in-place forms of an op share their groups.
    """
    by_input: dict[Key, list[Hit]] = defaultdict(list)
    for hit in hits:
        unchecked = hit.symptom in _UNCHECKED
        key: Key = hit.stem, "" if unchecked else hit.symptom, hit.cause
        if hit.symptom == "refuses" and hit.cause != "dtype":
            key = _wording(hit)
        by_input[hit.variant.target, *key].append(hit)
    leads = {key: min(alike, key=_preference) for key, alike in by_input.items()}
    shared = {key: (key[0], *_fault_across_ops(lead)) for key, lead in leads.items()}
    ops: dict[Key, set[str]] = defaultdict(set)
    for key, lead in leads.items():
        ops[shared[key]].add(lead.stem)
    by_fault: dict[Key, list[Hit]] = defaultdict(list)
    for key, lead in leads.items():
        if shared[key][1:] and len(ops[shared[key]]) > 1:
            by_fault[shared[key]] += by_input[key]
        else:
            by_fault[key[0], *(_fault_of_the_op(lead) or key[1:])] += by_input[key]
    return _ranked(by_fault.values())


def join_related(groups: Iterable[Group], share_code: Callable[[Hit, Hit], bool]) -> list[Group]:
    """Merge the groups of ops that share code and fail alike.

    A group is compared only with the first of each merged group. Otherwise a chain of similar
    pairs could link two unrelated ops.
    """
    joined: dict[Group, list[Hit]] = {}
    for group in groups:
        alike = (head for head in joined if _fail_alike(head, group))
        head = next((head for head in alike if share_code(head.lead, group.lead)), group)
        joined.setdefault(head, []).extend(group.hits)
    return _ranked(joined.values())


def _fail_alike(first: Group, second: Group) -> bool:
    one, other = first.lead, second.lead
    if one.variant.target != other.variant.target:
        return False
    both_of_size = {one.cause, other.cause} <= _OF_SIZE
    symptoms = {one.symptom, other.symptom}
    if symptoms == {"value", "precision"}:  # through float32, a huge float64 overflows
        return any(hit.symptom == "value" and hit.kind == "huge" for hit in (one, other))
    if symptoms == {"value", "unstable"}:
        return one.stem == other.stem and both_of_size
    if symptoms == {"crash", "unstable"}:  # reading out of bounds gives either
        return one.stem == other.stem or one.kind == other.kind
    if len(symptoms) > 1:
        return False
    if one.symptom == "refuses":  # other wording means another check, unless the op is the same
        return (one.stem, one.kind) == (other.stem, other.kind)
    if one.symptom == "precision" or one.kind == other.kind or both_of_size:
        return True
    ones, others = ({hit.kind for hit in group.hits} for group in (first, second))
    return overlap(ones, others) >= 0.5


def _ranked(gathered: Iterable[list[Hit]]) -> list[Group]:
    groups = [Group(_representatives(alike)) for alike in gathered]
    return sorted(groups, key=lambda group: group.rank)


def _wording(hit: Hit) -> Key:
    """A key for a refusal's wording, since one check can refuse many inputs to many ops."""
    words = _TYPES_AND_NON_LETTERS.sub("", message_of(hit.result.observed).lower())
    return "", hit.symptom, words


def _fault_across_ops(lead: Hit) -> Key:
    """A key for a fault that several ops may share. Empty if the hit suggests none."""
    if lead.result.verdict == "unsupported" and (
        rare := _RARE_DTYPE.search(label_of(lead.mutations))
    ):
        return "", "no kernel", rare[0].rstrip("0123456789")
    if lead.symptom == "refuses":  # ops that are built on one kernel name it in the same words
        return _wording(lead)
    if lead.symptom == "unstable" and lead.cause == "empty":
        return "", "leaves the result of an empty input uninitialised"
    if _signal(lead) == "SIGFPE" and lead.kind == "integer-limit":
        return "", "divides the least integer by -1"
    if lead.symptom == "value" and {c.kind for c in lead.mutations} == {"dtype", "scalar-range"}:
        return "", "converts a scalar with loss"
    if lead.symptom == "hang" and label_of(lead.mutations).endswith(f" is {2**63 - 1}"):
        return "", "takes as many steps as it is told to"
    # Plain arguments are parsed and checked by code that many ops share.
    if lead.symptom in ("crash", "hang", "accepts", "shape", "value") and _is_a_plain_argument(
        lead
    ):
        label = re.sub(r"^(?:ax[ei]s|dims?) ", "axis ", label_of(lead.mutations))
        return "", lead.symptom, label.replace("ends in", "is"), _signal(lead)
    if lead.symptom == "changes-input" and isinstance(lead.result.observed, Raised):
        return "", "writes before it checks", CAUSES[lead.kind]
    if lead.symptom == "changes-input" and lead.kind == "negative-index":
        return "", "wraps indices in place"
    return ()


def _signal(hit: Hit) -> str:
    observed = hit.result.observed
    return observed.signal or "" if isinstance(observed, Crashed) else ""


def _fault_of_the_op(lead: Hit) -> Key:
    """A key for a fault that several kinds of input to one op may show. Empty if none."""
    if lead.symptom in ("crash", "unstable") and lead.cause != "non-finite":
        divides = _signal(lead) == "SIGFPE"
        return lead.stem, "division" if divides else "bounds"
    # One formula, or one missing check, shows at several edges.
    if lead.symptom in ("hang", "unstable", "in-place", "value", "accepts", "shape"):
        return lead.stem, lead.symptom
    return ()


def _is_a_plain_argument(hit: Hit) -> bool:
    plain = len(hit.mutations) == 1 and not any(tensors_in(hit.base[hit.mutations[0].argument]))
    return plain and hit.kind in ("extreme-attribute", "empty-list", "repeated", "wrong-type")


def _preference(hit: Hit) -> tuple[int, ...]:
    """A sort key for hits: new before known, worse before milder, and then the plainest."""
    roundabout = len(hit.mutations) + (hit.kind != kind_of(hit.mutations))
    return bool(hit.known), _RANK[hit.symptom], roundabout, hit.anomaly.tied, not hit.variant.main


def _representatives(hits: list[Hit]) -> list[Hit]:
    """The worst and simplest hit for each API and kind of input."""
    chosen: dict[tuple[str, str], Hit] = {}
    for hit in sorted(hits, key=_preference):
        # One is enough where the input does not matter, or where each would cost a deadline.
        by_kind = hit.cause and hit.symptom != "hang"
        chosen.setdefault((hit.variant.api, hit.kind if by_kind else ""), hit)
    return list(chosen.values())
