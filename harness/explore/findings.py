"""Runs the groups' representatives again with every check, and makes the run's results of them."""

import dataclasses
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.explore.anomalies import DISPUTES, FATAL, OF_GRADIENTS, SYMPTOMS, anomaly_alone
from harness.explore.cross_check import Answers, anomalies
from harness.explore.groups import Group, group_hits
from harness.explore.seed_call import Hit, Trial, Variant, differing
from harness.explore.trials import TrialRunner
from harness.inputs.mutation import label_of
from harness.model.observation import (
    Returned,
    alike,
    changed_by,
)
from harness.model.result import Claim, Result
from harness.oracles.verdict import judge_again, mismatch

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
    confirmed: dict[Hit, Answers] = {}
    for hit, own in trials.items():
        answers = {variant: next(results) for variant in own}
        if _recurs(hit, answers):
            hit.result, confirmed[hit] = answers[hit.variant], answers
    return [_finding(group, confirmed) for group in group_hits(confirmed)]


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
    if hit.symptom in OF_GRADIENTS:  # it may be garbage, and so need not be the same again
        is_returned = isinstance(result.observed, Returned)
        return is_returned and bool(mismatch(hit.anomaly.expect, result.observed, result.inputs))
    alone = anomaly_alone(result, hit.variant.writes, hit.variant.traits.may_vary)
    if alone and alone.symptom == "unstable" and hit.kind == "subnormal":
        return False
    if alone and alone.symptom in (*FATAL, "unstable"):
        hit.anomaly = alone
        return True
    if hit.symptom == "changes-input":  # what it leaves there may be garbage
        return bool(changed_by(result.observed))
    if hit.anomaly.others:  # the search may not have asked them all
        expected = hit.seed_call.expected(hit.inputs)
        again = anomalies(hit.mutations, answers, {}, expected).get(hit.variant)
        if again is None or again.symptom != hit.symptom:
            return False
        hit.anomaly = again
    return hit.symptom != "unstable" and alike(result.observed, hit.result.observed)


def _finding(group: Group, confirmed: dict[Hit, Answers]) -> Finding:
    lead, row, taken = group.lead, group.key.row, Counter[str]()
    spec = lead.seed_call.spec
    results = []
    for hit in group.hits:
        for name, shown in _cases(hit, confirmed[hit]):
            taken[name] += 1
            case_id = f"{row}/{name}" + f"-{taken[name]}" * (taken[name] > 1)
            results += [dataclasses.replace(result, id=case_id) for result in shown]
    file = f"{spec.family}/{spec.path.name}" if lead.seed_call.from_spec else ""
    family = f"{list(SYMPTOMS).index(lead.symptom) + 1:02} {lead.symptom}"
    return Finding(row, group, Claim(describe_hit(lead), [], family, spec.summary, file), results)


def _cases(hit: Hit, answers: Answers) -> Iterator[tuple[str, list[Result]]]:
    """A hit's cases by name, each with its results. The sides of a dispute are treated alike."""
    variant = hit.variant
    hit.result = _judged(hit, hit.result)
    beside = [r for r in answers.values() if r.target != variant.target and r.verdict != "error"]
    if hit.anomaly.is_between_targets:
        parties = {name for side in hit.anomaly.sides for name in side.names}
        beside = [_judged(hit, r) if r.target in parties else r for r in beside]
    is_shared = hit.anomaly.is_between_targets and variant.main
    name = hit.seed_call.spec.op if is_shared else _short(variant.api)
    yield f"{name}[{hit.kind}]", [hit.result, *beside]
    if hit.symptom == "in-place" and (other := variant.out_of_place) and other in answers:
        yield f"{_short(other.api)}[{hit.kind}]", [_judged(hit, answers[other])]


def _short(api: str) -> str:
    return re.sub(r"^\w+\.", "", api)


def _judged(hit: Hit, result: Result) -> Result:
    # Confirming may have changed the anomaly. No docs were read, so an answer at worst `differs`.
    result = judge_again(result, hit.anomaly.expect)
    sides = "; ".join(map(str, hit.anomaly.sides))
    result.reason = describe_hit(hit) + f" Answers: {sides}." * bool(sides) + _also(hit)
    result.known = hit.known and f"the claim {hit.known} shows it"
    return result


def describe_hit(hit: Hit) -> str:
    anomaly, label = hit.anomaly, label_of(hit.mutations)
    if anomaly.is_between_targets:
        sides = " | ".join(", ".join(side.names) for side in anomaly.sides)
        return f"The targets {DISPUTES[hit.symptom]} ({sides}): {label}."
    what = "has no kernel" if hit.result.verdict == "unsupported" else SYMPTOMS[hit.symptom]
    if hit.seed_call.is_backward and hit.symptom not in OF_GRADIENTS:
        what += " in its backward pass"
    company = f" (unlike {', '.join(anomaly.others)})" * bool(anomaly.others)
    return f"{hit.variant.api} {what}{company}: {label}."


def _also(hit: Hit) -> str:
    more = f"; and {len(hit.also) - MAX_ALSO} more" * (len(hit.also) > MAX_ALSO)
    return f" Also: {'; '.join(hit.also[:MAX_ALSO])}{more}." if hit.also else ""
