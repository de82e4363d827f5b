"""One generated input on one column, and what the two directions share in judging it."""

import abc
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from harness.claims.spec import FormulaCheck
from harness.compare.precision import COARSEST_FIRST
from harness.formulas.fault import Comparison, Fault, gravest
from harness.formulas.formula import Undefined
from harness.formulas.reference import Reference
from harness.generated.column import Column
from harness.model.describe import describe_observation
from harness.model.dtypes import ITEM_SIZES, precision_of
from harness.model.observation import (
    Crashed,
    Observation,
    Raised,
    Returned,
    TimedOut,
    Unsupported,
)
from harness.model.symptom import Symptom
from harness.model.task import Call
from harness.model.values import DType, Value
from harness.sampling.blueprint import Blueprint, Style
from harness.sampling.draw import Sample, draw
from harness.sampling.plan import Plan


@dataclass(eq=False)
class Trial:
    column: Column
    sample: Sample
    call: Call
    compare: Callable[[Returned], Comparison]
    wanted: Callable[[], Value]  # for reports
    prerequisite: "Trial | None" = None  # it is judged only where this one is right

    @property
    def blueprint(self) -> Blueprint:
        return self.sample.blueprint

    def attempt(self, observed: Observation) -> "Attempt":
        """Judge an observation. Of two answers that vary, the worse one counts and is shown."""
        found = self.assess(observed)
        if not (isinstance(observed, Returned) and observed.other and found):
            return Attempt(self, observed, found)
        worst = gravest([found, self.assess(observed.other) or found])
        if worst.fault is not found.fault and isinstance(observed.other, Returned):
            observed = replace(observed.other, varies=True, other=replace(observed, other=None))
        return Attempt(self, observed, worst)

    def assess(self, observed: Observation) -> Comparison | None:
        """None where the observation says nothing about the op."""
        if isinstance(observed, Returned):
            return self.compare(observed)
        if isinstance(observed, Raised):
            return Comparison(Fault(Symptom.REFUSED, f"raised {observed.type}"))
        for kind, symptom in _SYMPTOMS:
            if isinstance(observed, kind):
                return Comparison(Fault(symptom, describe_observation(observed)))
        return None


_SYMPTOMS = (
    (Crashed, Symptom.CRASH),
    (TimedOut, Symptom.TIMEOUT),
    (Unsupported, Symptom.NO_KERNEL),
)


class Attempt(NamedTuple):
    trial: Trial
    observed: Observation
    comparison: Comparison | None

    @property
    def fault(self) -> Fault | None:
        return self.comparison.fault if self.comparison else None

    def renamed(self, symptom: Symptom) -> "Attempt":
        """The same failure under another symptom."""
        assert self.comparison and self.fault
        fault = self.fault._replace(symptom=symptom)
        return self._replace(comparison=self.comparison._replace(fault=fault))


class Direction(abc.ABC):
    """Forward or backward: which trials one claim gives in one dtype."""

    why_untried = "this call can take none of the inputs that its docs cover"
    error_symptom = Symptom.REFUSED  # of an error that no control shows to be a fault

    def __init__(self, check: FormulaCheck, dtype: str) -> None:
        self.check, self.dtype, self.plan = check, dtype, Plan(check.space)

    @property
    @abc.abstractmethod
    def text(self) -> str:
        """What the results are compared with."""

    def first(self, columns: Sequence[Column]) -> Iterator[Trial]:
        for blueprint in self.plan.first():
            yield from self.trials(blueprint, columns)

    def few(self, columns: Sequence[Column]) -> list[Trial]:
        """The trials of a recheck: one plain input for each column."""
        trials: list[Trial] = []
        for blueprint in reversed(self.plan.first()):
            served = {trial.column for trial in trials}
            if left := [column for column in columns if column not in served]:
                trials += self.trials(blueprint, left)
        return trials

    @abc.abstractmethod
    def rest(
        self, columns: Sequence[Column], passed: Sequence[Attempt], samples: int
    ) -> Iterator[Trial]:
        """The trials after the first, of which `passed` are those that were right."""

    @abc.abstractmethod
    def trials(self, blueprint: Blueprint, columns: Sequence[Column]) -> list[Trial]:
        """One blueprint on each column that can take it. The formula is evaluated once for all."""

    def _on_all(
        self,
        blueprint: Blueprint,
        columns: Sequence[Column],
        make: Callable[[Blueprint, Sequence[Column]], Iterable[Trial]],
    ) -> list[Trial]:
        """A blueprint's trials. A column that cannot take its options gets others."""
        trials = list(make(blueprint, columns))
        for stand_in in self.plan.stand_ins(blueprint) if self.check.space.options else ():
            served = {trial.column for trial in trials}
            if left := [column for column in columns if column not in served]:
                trials += make(stand_in, left)
        return trials

    def _draw(
        self, blueprint: Blueprint, columns: Sequence[Column]
    ) -> tuple[Sample, Reference, list[tuple[Column, Call]]]:
        """An input, the formula's result and each column's call. Raises Undefined."""
        sample = draw(self.check.space, blueprint, self.dtype)
        calls = [(column, call) for column in columns if (call := column.call(sample))]
        if not calls:
            raise Undefined("no column takes the input")
        return sample, self._reference(sample), calls

    @abc.abstractmethod
    def control(self, refused: Attempt) -> Blueprint | None:
        """For an input that raised, a nearby one. If that returns, the error is a fault."""

    def _reference(self, sample: Sample) -> Reference:
        formula = self.check.formula
        operands = {
            n: sample.operands[n] for n in formula.expression.names & sample.operands.keys()
        }
        return Reference(
            formula,
            dict(sorted(operands.items())),
            self.dtype,
            self._precision(sample),
            formula.is_elementwise,
            sample.promises_nan or formula.is_arithmetic(operands),
            sample.blueprint.style in (Style.TINY, Style.HUGE),
            may_saturate=formula.may_saturate,
        )

    def _precision(self, sample: Sample) -> str:
        """The coarsest float dtype that the inputs have or ask for, never the result's."""
        asked = (value.name for value in sample.inputs.values() if isinstance(value, DType))
        floats = list(filter(None, map(precision_of, [self.dtype, *asked])))
        otherwise = "float16" if ITEM_SIZES[self.dtype] == 1 else "float32"
        return min(floats, key=COARSEST_FIRST.index, default=otherwise)
