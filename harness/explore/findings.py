"""Runs the groups' representatives again with every check, and makes the run's results of them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.explore.anomalies import FATAL, SYMPTOMS, Anomaly, anomaly_alone
from harness.explore.cross_check import Answers, anomalies
from harness.explore.groups import Group, group_hits, join_related
from harness.explore.seed_call import Hit, Trial, Variant, differing
from harness.explore.shared_code import SharedCode
from harness.explore.trials import TrialRunner
from harness.inputs.mutation import label_of
from harness.model.observation import (
    alike,
    changed_by,
)
from harness.model.result import Claim, Result
from harness.oracles.verdict import judge_again

MAX_ALSO = 4


@dataclass
class Finding:
    """A group as the reports show it: a row of the matrix, and its results."""

    id: str
    group: Group
    claim: Claim
    results: list[Result]


def confirm(runner: TrialRunner, hits: Sequence[Hit]) -> list[Finding]:
    """Run the hits again with every check, and group those that recur."""
    trials = {hit: _trials(hit) for hit in hits}
    results = iter(
        runner.run([t for own in trials.values() for t in own.values()], screening=False)
    )
    beside = {}
    for hit, own in trials.items():
        answers = {variant: next(results) for variant in own}
        if _recurs(hit, answers):
            hit.result = answers[hit.variant]
            beside[hit] = [r for r in answers.values() if r.target != hit.variant.target]
    groups, taken = group_hits(beside), Counter[str]()
    shared_code = SharedCode(runner.engine, [group.lead for group in groups])
    return [
        _finding(group, beside, taken) for group in join_related(groups, shared_code.share_code)
    ]


def _trials(hit: Hit) -> dict[Variant, Trial]:
    """The trials that confirm a hit: its own call, and the same call on the other targets."""
    inputs = hit.inputs
    others = [variant for variant in hit.seed_call.variants if variant.main]
    if hit.symptom == "hang":
        others = []  # they often hang too, and are then findings themselves
    trials = {
        variant: trial
        for variant in [*others, hit.variant]
        if (trial := hit.seed_call.trial(variant, inputs, differing(hit.base, inputs)))
    }
    case = trials[hit.variant].case
    case.expect = hit.anomaly.expect
    if hit.symptom in FATAL:  # the runner has confirmed it in a process of its own
        case.known_outcome = hit.result.observed
    return trials


def _recurs(hit: Hit, answers: Answers) -> bool:
    """Whether a hit shows again. Its anomaly is updated if it is garbage, or comes with a crash."""
    result = answers[hit.variant]
    alone = anomaly_alone(result, hit.variant.writes, hit.variant.traits.may_vary)
    if alone and alone.symptom == "unstable" and hit.kind == "subnormal":
        return False
    if alone and alone.symptom in (*FATAL, "unstable"):
        hit.anomaly = alone
        return True
    if hit.symptom == "changes-input":  # what it leaves there may be garbage
        return bool(changed_by(result.observed))
    if hit.anomaly.others:  # the search may not have asked them all
        again = anomalies(hit.mutations, answers, {}).get(hit.variant)
        if again is None or again.symptom != hit.symptom:
            return False
        hit.anomaly = again
    return hit.symptom != "unstable" and alike(result.observed, hit.result.observed)


def _finding(group: Group, beside: dict[Hit, list[Result]], taken: Counter[str]) -> Finding:
    lead = group.lead
    spec = lead.seed_call.spec
    name = "-".join(
        filter(None, [lead.variant.target, lead.symptom, lead.cause.removeprefix(lead.symptom)])
    )
    row = f"{spec.op}/{name}"
    taken[row] += 1
    row += f"-{taken[row]}" * (taken[row] > 1)
    results = [result for hit in group.hits for result in _results(row, hit, beside[hit])]
    file = f"{spec.family}/{spec.path.name}" if lead.seed_call.from_spec else ""
    family = f"{list(SYMPTOMS).index(lead.symptom) + 1:02} {lead.symptom}"
    return Finding(row, group, Claim(describe_hit(lead), [], family, spec.summary, file), results)


def _results(row: str, hit: Hit, beside: list[Result]) -> Iterator[Result]:
    api = re.sub(r"^\w+\.", "", hit.variant.api)
    case_id = f"{row}/{api}[{hit.kind}]"
    # Confirming may have changed the anomaly. No docs were read, so an answer at worst `differs`.
    result = hit.result = judge_again(hit.result, hit.anomaly.expect)
    result.reason = describe_hit(hit) + _also(hit)
    result.known = hit.known and f"the claim {hit.known} shows it"
    for shown in [result, *(other for other in beside if other.verdict != "error")]:
        shown.id = case_id
        yield shown


def describe_hit(hit: Hit) -> str:
    what = "has no kernel" if hit.result.verdict == "unsupported" else SYMPTOMS[hit.symptom]
    return f"{hit.variant.api} {what}{_company(hit.anomaly)}: {label_of(hit.mutations)}."


def _company(anomaly: Anomaly) -> str:
    if not anomaly.others:
        return ""
    tie = "; there is no majority, so the earliest target is the reference" * anomaly.tied
    return f" (unlike {', '.join(anomaly.others)}{tie})"


def _also(hit: Hit) -> str:
    more = f"; and {len(hit.also) - MAX_ALSO} more" * (len(hit.also) > MAX_ALSO)
    return f" Also: {'; '.join(hit.also[:MAX_ALSO])}{more}." if hit.also else ""
