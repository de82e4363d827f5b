"""What one column's inputs have come to so far, and the one result that states it."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.claims.cases import api_of
from harness.formulas.fault import Fault
from harness.generated.column import Column
from harness.generated.trial import Attempt, Direction
from harness.model.case import Case
from harness.model.expectation import Expectation
from harness.model.observation import ANSWERS, DEATHS, Inspected, Observation, Returned, Skipped
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.model.values import MAX_KEPT, abridged, dtype_of
from harness.oracles.formula import FollowsFormula
from harness.oracles.verdict import judge, result_of
from harness.sampling.blueprint import Blueprint
from harness.sampling.blueprint_data import encode_blueprint
from harness.sampling.plan import RANDOM

_REFUSALS = (Symptom.REFUSED, Symptom.NO_KERNEL)
_RECIPES = 300  # of failures, kept in case each has to be repeated alone


def input_name(blueprint: Blueprint, column: Column) -> str:
    """The name by which result files and baselines know an input.

    The random ones share one. So do the empty ones, of which garbage gets some right by chance.
    """
    name = blueprint.group if blueprint.group in (RANDOM, "empty") else blueprint.name
    name += f" to {blueprint.with_respect_to}" if blueprint.with_respect_to else ""
    ways = column.worker.profile.dialect.gradients
    return name + (f" by {ways[blueprint.entry_point][0]}" if blueprint.entry_point else "")


class Survivor(NamedTuple):
    """A fixed input that did not crash, and what it was counted as."""

    blueprint: Blueprint
    was_judged: bool
    symptom: Symptom | None


@dataclass
class Tally:
    """It keeps only one attempt, so its size does not grow with their number."""

    column: Column
    direction: Direction
    case_id: str
    check: str
    tried: int = 0
    ulps: float | None = None
    failures: dict[Symptom, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    failed: list[Blueprint] = field(default_factory=list)
    survivors: list[Survivor] = field(default_factory=list)
    most_telling: Attempt | None = None
    obstacle: Attempt | None = None  # one that could not run, such as for a missing API

    @property
    def api(self) -> str:
        return api_of(self.column.spec, self.column.program, self.column.worker.profile)

    def anew(self) -> "Tally":
        return Tally(self.column, self.direction, self.case_id, self.check)

    def add(self, attempt: Attempt) -> None:
        comparison, blueprint = attempt.comparison, attempt.trial.blueprint
        if not (isinstance(attempt.observed, DEATHS) or blueprint.group == RANDOM):
            symptom = attempt.fault.symptom if attempt.fault else None
            self.survivors.append(Survivor(blueprint, comparison is not None, symptom))
        if comparison is None:
            is_graver = self.obstacle is None or attempt.observed.status == "error"
            self.obstacle = attempt if is_graver else self.obstacle
            return
        self.tried += 1
        if comparison.ulps is not None:
            self.ulps = max(self.ulps or 0, comparison.ulps)
        if comparison.fault:
            self.failures[comparison.fault.symptom][self._name(attempt)] += 1
            self.failed += [blueprint] * (len(self.failed) < _RECIPES)
            self.most_telling = min(self.most_telling or attempt, attempt, key=self._order)

    def suspects(self) -> list[Survivor]:
        """Where an op is known to crash, the inputs that may have done damage and got away."""
        has_crashed = self.failures.get(Symptom.CRASH) or self.case_id in self.column.crashing
        return (
            [one for one in self.survivors if not one.blueprint.is_threaded] if has_crashed else []
        )

    def add_late_crash(self, suspect: Survivor, crash: Attempt) -> None:
        """Count a crash in place of what the input gave before, which garbage decided."""
        self.tried -= suspect.was_judged
        if suspect.symptom:
            self.failures[suspect.symptom] -= Counter([self._name(crash)])
        self.add(crash)

    def forget_failures(self) -> list[Blueprint]:
        """Start their count again, and return the blueprints to try anew."""
        failed, self.failed, self.most_telling = self.failed, [], None
        self.tried -= len(failed)
        self.failures.clear()
        return failed

    def _name(self, attempt: Attempt) -> str:
        return input_name(attempt.trial.blueprint, self.column)

    def _order(self, attempt: Attempt) -> tuple[int, bool, int, int]:
        """The gravest verdict, then one that the baseline lacks, so that it is seen."""
        assert attempt.fault
        symptom = attempt.fault.symptom
        is_accepted = self._name(attempt) in self.column.accepted.get(self.case_id, ())
        verdict = min(symptom.rank, Symptom.WRONG_VALUE.rank) + symptom.blame
        return verdict, is_accepted, symptom.rank, attempt.trial.sample.size

    def result(self, shown: Attempt | None) -> Result:
        """The result, with one failure in full where there is any."""
        obstacle = self.obstacle
        if obstacle and (obstacle.observed.status == "error" or not self.tried):
            return self.without_trying(obstacle.observed, obstacle)
        if not self.tried:
            return self.without_trying(Skipped(self.direction.why_untried))
        if shown:
            assert shown.fault
            result = self._judged(shown.observed, shown, shown.fault)
            blueprint = encode_blueprint(shown.trial.blueprint)
            result.shown = {"symptom": shown.fault.symptom.value, "recipe": blueprint}
        else:
            result = self._judged(Inspected(f"all {self.tried} inputs agree"), None, None)
            result.call = self.column.program.text
        result.tried = self.tried
        result.ulps = self.ulps and float(f"{self.ulps:.2g}")
        ordered = (symptom for symptom in Symptom if self.failures.get(symptom))
        result.failures = {symptom.value: sorted(self.failures[symptom]) for symptom in ordered}
        return result

    def lacking(self, plain: Sequence[Attempt]) -> Result | None:
        """The result if no plain input runs. Only the dtype of the spec's valid call has to."""
        if not plain or any(
            one.fault.symptom not in _REFUSALS if one.fault else one.comparison for one in plain
        ):
            return None
        direction, fault = self.direction, plain[0].fault
        written = (self.column.spec.args.get(name) for name in direction.check.space.data[:1])
        if fault and fault.symptom is Symptom.REFUSED:
            is_due = direction.dtype in map(dtype_of, written)
            fault = fault._replace(symptom=Symptom.RAISED if is_due else Symptom.NO_KERNEL)
        return self.without_trying(plain[0].observed, plain[0], fault)

    def without_trying(
        self, observed: Observation, attempt: Attempt | None = None, fault: Fault | None = None
    ) -> Result:
        """The result of a column whose inputs did not get to run."""
        return self._judged(observed, attempt, fault)

    def _judged(
        self, observed: Observation, attempt: Attempt | None, fault: Fault | None
    ) -> Result:
        column, direction = self.column, self.direction
        oracle = FollowsFormula(direction.text)
        if attempt and fault:
            wanted = abridged(attempt.trial.wanted(), MAX_KEPT)
            oracle = FollowsFormula(direction.text, wanted, fault.symptom, fault.miss, fault)
        data = direction.check.space.data[:1] or ["dtype"]
        case = Case(
            self.case_id,
            self.api,
            attempt.trial.call if attempt else None,
            Expectation.of(oracle),
            column.promised and column.documents_dtype(data[0], direction.dtype),
            self.check,
            facts=column.facts,
            leaves_out=True,
        )
        result = result_of(case, column.worker.target.name, judge(case, observed))
        return abridged_result(result)


def abridged_result(result: Result) -> Result:
    """The result without its long tensors, which only its script needs."""
    result.inputs = {name: abridged(value, MAX_KEPT) for name, value in result.inputs.items()}
    observed = result.observed
    if isinstance(observed, ANSWERS):
        changed = {name: abridged(value, MAX_KEPT) for name, value in observed.changed.items()}
        observed = dataclasses.replace(observed, changed=changed)
    if isinstance(observed, Returned):
        observed = dataclasses.replace(observed, value=abridged(observed.value, MAX_KEPT))
    result.observed = observed
    return result
