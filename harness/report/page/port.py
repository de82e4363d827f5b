"""The data of the page's Port view, one ordered pair of targets at a time. port.js reads it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, permutations
from typing import Any

from harness.compare.walk import differences
from harness.divergence import is_generated
from harness.model.describe import MARK, describe_observation
from harness.model.difference import Difference as ValueDifference
from harness.model.observation import Returned
from harness.model.result import Run
from harness.model.text import printable
from harness.oracles.formula import FollowsFormula
from harness.port.contrast import policy_for
from harness.port.difference import Difference, Group
from harness.port.pairs import cases_by_op
from harness.port.ported import PortedApi, ported_apis, rank_of
from harness.report import port_wording as words
from harness.report.wording import brief

# The rows of the view's table. An op is in the first that is true of it.
ROWS = {
    "silent": "Another result, with no error",
    "loud": "An error or a crash",
    "lacking": "No such op, or a kernel is missing",
    "exotic": "Differs only on unusual input",
    "alike": "Alike on every input compared",
    "unknown": "Not compared",
}
_MAX_CASES = 6  # links under one difference


def port_pairs(run: Run) -> Iterator[list[dict[str, Any]]]:
    """In the order of `itertools.permutations` of the targets."""
    cases = {target.name: cases_by_op(run, target.name) for target in run.targets}
    for source, destination in permutations(run.targets, 2):
        apis = ported_apis(run, source, destination, cases)
        yield [_op(op, list(own)) for op, own in groupby(apis, lambda one: one.op)]


def _op(name: str, apis: Sequence[PortedApi]) -> dict[str, Any]:
    found = sorted((d for one in apis for d in one.differences_by_claim), key=rank_of)
    causes = [_cause(cause) for cause in words.by_cause(found)]
    alike = sum(one.alike for one in apis)
    return {
        "name": name,
        "spellings": [[*map(printable, one)] for one in dict.fromkeys(words.spellings_of(apis))],
        "causes": sorted(causes, key=lambda cause: list(ROWS).index(cause["row"])),
        "alike": alike,
        "uncompared": sum(one.uncompared for one in apis),
    }


def _cause(spelled: Sequence[Difference]) -> dict[str, Any]:
    first = spelled[0]
    is_lacking = first.group is Group.LOUD and first.kind == "lacking"
    cause: dict[str, Any] = {
        "row": "lacking" if is_lacking else first.group.value,
        "says": printable(words.summary_of(first)),
        "apis": [*map(printable, dict.fromkeys(one.api for one in spelled))],
        "needs": first.oddity,
        "when": printable(first.when),
        "how": brief(first.how),
        "calls": [printable(words.call_of(result)) for result in (first.before, first.after)],
        "cases": first.cases[:_MAX_CASES],
    }
    # The others have nothing to mark, and the page has their inputs among the case's results.
    if first.recipe or first.kind == "silent":
        cause |= {"inputs": brief(words.inputs_of(first), 1000), "outcomes": _marked(first)}
    else:
        cause["gave"] = [brief(words.outcome_of(one)) for one in (first.before, first.after)]
    if first.group is not Group.EXOTIC:
        remedies = {words.recipe_text(one.remedy): one.remedy for one in spelled if one.remedy}
        cause["recipes"] = [
            [printable(text), printable("; ".join(words.conditions_of(recipe)))]
            for text, recipe in remedies.items()
        ]
        cause["none"] = "" if remedies else printable(words.why_no_recipe(first))
    return {key: value for key, value in cause.items() if value}


def _marked(difference: Difference) -> list[list[str]]:
    """Both outcomes, each in pieces of which every second one is marked."""
    sides = difference.before.observed, difference.after.observed
    plain = [describe_observation(observed) for observed in sides]
    if any(MARK in text for text in plain):
        return [[printable(text)] for text in plain]
    marks = _marks(difference)
    return [[*map(printable, describe_observation(one, marks).split(MARK))] for one in sides]


def _marks(difference: Difference) -> Sequence[ValueDifference]:
    before, after = difference.before, difference.after
    one, other = before.observed, after.observed
    if not (isinstance(one, Returned) and isinstance(other, Returned)):
        return []
    if is_generated(after) and (formula := after.expected.find(FollowsFormula)):
        return formula.differences
    policy = policy_for(before)
    marks = list(differences(one.value, other.value, policy))
    for name in one.changed.keys() & other.changed.keys():
        found = differences(one.changed[name], other.changed[name], policy)
        marks += (mark.below(name) for mark in found)
    return marks
