"""Runs the groups' representatives again with every check, and makes the run's results of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.explore.bench import Bench
from harness.explore.change import label_of
from harness.explore.examine import Answers, oddities
from harness.explore.groups import Group, group_hits, join_kin
from harness.explore.kinship import Kinship
from harness.explore.subject import Hit, Member, Trial, differing
from harness.judge.oddities import FATAL, SYMPTOMS, Oddity, oddity_alone
from harness.model.observation import alike
from harness.model.result import Claim, Result

MAX_ALSO = 4


@dataclass
class Finding:
    """A group as the reports show it: a row of the matrix, and its results."""

    id: str
    group: Group
    claim: Claim
    results: list[Result]


def confirm(bench: Bench, hits: Sequence[Hit]) -> list[Finding]:
    """Hits that do not recur are dropped."""
    trials = {hit: _trials(hit) for hit in hits}
    results = iter(bench.run([t for own in trials.values() for t in own.values()], screening=False))
    beside = {}
    for hit, own in trials.items():
        answers = {member: next(results) for member in own}
        if _recurs(hit, answers):
            hit.result = answers[hit.member]
            beside[hit] = [r for r in answers.values() if r.target != hit.member.target]
    groups, taken = group_hits(beside), Counter[str]()
    kinship = Kinship(bench.engine, [group.lead for group in groups])
    return [_finding(group, beside, taken) for group in join_kin(groups, kinship.are_kin)]


def _trials(hit: Hit) -> dict[Member, Trial]:
    """The hit, and the same call on the other targets."""
    inputs = hit.inputs
    others = [member for member in hit.subject.members if member.main]
    if hit.symptom == "hang":
        others = []  # they often hang too, and are then findings themselves
    trials = {
        member: trial
        for member in [*others, hit.member]
        if (trial := hit.subject.trial(member, inputs, differing(hit.base, inputs)))
    }
    case = trials[hit.member].case
    case.expect = hit.oddity.expect
    if hit.symptom in FATAL:  # the runner has confirmed it in a process of its own
        case.settled = hit.result.observed
    return trials


def _recurs(hit: Hit, answers: Answers) -> bool:
    """The fuller checks can show that a wrong value is garbage, or comes with a crash."""
    result = answers[hit.member]
    alone = oddity_alone(result, hit.member.writes, hit.member.habits.may_vary)
    if alone and alone.symptom == "unstable" and hit.kind == "subnormal":
        return False
    if alone and alone.symptom in (*FATAL, "unstable"):
        hit.oddity = alone
        return True
    if hit.symptom == "changes-input":  # what it leaves there may be garbage
        return bool(result.observed.get("changed"))
    if hit.oddity.others:  # the search may not have asked them all
        again = oddities(hit.edit, answers, {}).get(hit.member)
        if again is None or again.symptom != hit.symptom:
            return False
        hit.oddity = again
    return hit.symptom != "unstable" and alike(result.observed, hit.result.observed)


def _finding(group: Group, beside: dict[Hit, list[Result]], taken: Counter[str]) -> Finding:
    lead = group.lead
    spec = lead.subject.spec
    name = "-".join(
        filter(None, [lead.member.target, lead.symptom, lead.cause.removeprefix(lead.symptom)])
    )
    row = f"{spec.op}/{name}"
    taken[row] += 1
    row += f"-{taken[row]}" * (taken[row] > 1)
    results = [result for hit in group.hits for result in _results(row, hit, beside[hit])]
    file = f"{spec.family}/{spec.path.name}" if lead.subject.from_spec else ""
    family = f"{list(SYMPTOMS).index(lead.symptom) + 1:02} {lead.symptom}"
    return Finding(row, group, Claim(describe_hit(lead), [], family, spec.summary, file), results)


def _results(row: str, hit: Hit, beside: list[Result]) -> Iterator[Result]:
    api = re.sub(r"^\w+\.", "", hit.member.api)
    case_id, result = f"{row}/{api}[{hit.kind}]", hit.result
    # No documentation was read, so an answer is at worst `differs`.
    if result.verdict in ("undocumented", "pass"):
        result.verdict = "differs"
    result.reason = describe_hit(hit) + _also(hit)
    result.known = hit.known and f"the claim {hit.known} shows it"
    for shown in [result, *(other for other in beside if other.verdict != "error")]:
        shown.id, shown.repro = case_id, shown.repro and shown.repro.replace(shown.id, case_id, 1)
        yield shown


def describe_hit(hit: Hit) -> str:
    what = "has no kernel" if hit.result.verdict == "unsupported" else SYMPTOMS[hit.symptom]
    return f"{hit.member.api} {what}{_company(hit.oddity)}: {label_of(hit.edit)}."


def _company(oddity: Oddity) -> str:
    if not oddity.others:
        return ""
    tie = "; there is no majority, so the earliest target is the reference" * oddity.tied
    return f" (unlike {', '.join(oddity.others)}{tie})"


def _also(hit: Hit) -> str:
    more = f"; and {len(hit.also) - MAX_ALSO} more" * (len(hit.also) > MAX_ALSO)
    return f" Also: {'; '.join(hit.also[:MAX_ALSO])}{more}." if hit.also else ""
