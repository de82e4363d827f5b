"""Pairs each result of one target with the like result of another, and compares the two."""

import dataclasses
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from harness.divergence import Divergence, are_unrelated_draws, is_generated, ran
from harness.model.observation import Missing, Returned
from harness.model.result import SPEC_CHECKS, Result, Run, op_of, written_id
from harness.model.symptom import Symptom
from harness.model.values import Inputs
from harness.oracles.formula import FollowsFormula
from harness.port.contrast import contrast
from harness.port.oddities import Everyday, Oddity
from harness.programs.styles import Style, counterpart, overwrites, style_of

_SILENT = (
    *(Symptom.WRONG_VALUE, Symptom.RACE, Symptom.WRONG_SHAPE, Symptom.WRONG_DTYPE),
    *(Symptom.CHANGED_INPUT, Symptom.NO_GRADIENT, Symptom.NOT_FINITE, Symptom.OUT_OF_RANGE),
)
_CASE_GROUPS = ("plain/", "option/", "pair/", "rank/", "broadcast/", "view/", "length/", "large/")


@dataclass(eq=False)
class Pair:
    """Two results on one input. For generated inputs, `before` holds the formula's value."""

    before: Result
    after: Result | None
    everyday: Everyday
    found: Divergence | None = None
    is_compared: bool = False
    lacks_op: bool = False  # in any spelling

    @cached_property
    def oddity(self) -> Oddity | None:
        if self.lacks_op:
            return None
        oddity = self.everyday.oddity(self.before.inputs, self.before.observed)
        if oddity or self.before.check not in ("formula", "gradient"):
            return oddity
        if not is_generated(self.before):
            return Oddity.TIES
        assert self.after
        silent = (names for symptom, names in self.after.failures.items() if symptom in _SILENT)
        failing = [name for names in silent for name in names]
        if any(name.startswith(_CASE_GROUPS) for name in failing):
            return None
        return Oddity.TIES if any("ties" in name for name in failing) else Oddity.EXTREME


Cases = dict[str, list[Result]]  # by the id in the spec, the results of all its spellings


def cases_by_op(run: Run, target: str) -> dict[str, Cases]:
    """A target's results. A reimplementation's count only where the framework has no op."""
    own = [r for r in run.results if r.target == target and r.check in (*SPEC_CHECKS, "explore")]
    real = {result.id for result in own if result.implementation == "real"}
    ops: dict[str, Cases] = defaultdict(lambda: defaultdict(list))
    for result in own:
        if result.implementation == "real" or result.id not in real:
            ops[op_of(result.id)][written_id(result.id)].append(result)
    return ops


def pairs_of(source: Cases, destination: Cases) -> Iterator[Pair]:
    """One op's pairs. `after` is None where the destination has nothing like the call."""
    results = [result for spelled in source.values() for result in spelled]
    everyday = Everyday.around(_usual_inputs(results))
    has_op = any(r.api and r.implementation == "real" for own in destination.values() for r in own)
    for case, spelled in source.items():
        others = destination.get(case, [])
        for before in spelled:
            if before.api and ran(before):
                after = _like(before, others, has_op)
                if not is_generated(before):
                    yield _compared(Pair(before, after, everyday, lacks_op=not has_op))
                elif after and before.verdict == "pass":
                    yield _by_formula(Pair(before, after, everyday, lacks_op=not has_op))


def _usual_inputs(results: Sequence[Result]) -> Inputs:
    """Those of the case that is most like all the others in its dtypes and ranks."""

    def layout(result: Result) -> tuple[object, ...]:
        first = next(iter(result.inputs.values()))
        dtypes = {getattr(one, "dtype", None) for one in result.inputs.values()} - {None}
        return frozenset(dtypes), bool(getattr(first, "shape", ()))

    returned = [r for r in results if r.inputs and isinstance(r.observed, Returned)]
    counts = Counter(map(layout, returned))
    return max(returned, key=lambda r: counts[layout(r)]).inputs if returned else {}


def _like(before: Result, others: Sequence[Result], has_op: bool) -> Result | None:
    if not has_op:
        return next(iter(others), None)
    # A claim that leaves a framework out does not say that the framework lacks the op.
    others = [one for one in others if one.api or not isinstance(one.observed, Missing)]
    is_usual = before.id == written_id(before.id) and before.check != "explore"
    if is_usual and style_of(before.api) is not Style.CLASS:
        return next((one for one in others if one.id == before.id), None)
    others.sort(key=lambda one: one.id != before.id)
    spellings = tuple((one.api, one.call or "") for one in others)
    at = counterpart((before.api, before.call or ""), spellings)
    return None if at is None else others[at]


def _compared(pair: Pair) -> Pair:
    before, after = pair.before, pair.after
    if after is None or {"skipped", "error"} & {before.verdict, after.verdict}:
        return pair
    is_other_spelling = not before.id == after.id == written_id(before.id)
    if is_other_spelling and ran(after) and before.inputs.keys() != after.inputs.keys():
        return pair  # one of the two has no place for an argument
    pair.found = contrast(before, after)
    pair.is_compared = bool(pair.found) or (ran(after) and not are_unrelated_draws(before, after))
    if pair.found is None:
        # Two refusals say nothing about what the calls compute.
        pair.is_compared &= isinstance(before.observed, Returned)
    return pair


def _by_formula(pair: Pair) -> Pair:
    """The source met the formula on every generated input, so a miss of it is a difference."""
    before, after = pair.before, pair.after
    assert after
    formula = after.expected.find(FollowsFormula)
    is_like = overwrites(before.api, before.call or "") == overwrites(after.api, after.call or "")
    if not (formula and formula.symptom in _SILENT and is_like):
        return pair
    shown = dataclasses.replace(before, observed=Returned(formula.wanted), inputs=after.inputs)
    shown.call = _with_only(before.call or "", after.inputs)
    return Pair(shown, after, pair.everyday, Divergence("silent", after.reason or ""), True)


def _with_only(call: str, inputs: Inputs) -> str:
    """A call without the keywords whose argument is not among some inputs."""
    return re.sub(r", \w+=([a-z_]+)(?=[,)])", lambda one: one[0] * (one[1] in inputs), call)
