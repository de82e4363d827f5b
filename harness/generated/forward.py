"""Compares what an op returns with its formula."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from harness.formulas.fault import Comparison, Fault, gravest
from harness.formulas.formula import Undefined
from harness.formulas.reference import Reference
from harness.generated.column import Column
from harness.generated.keywords import keyword_blueprints, with_keywords
from harness.generated.trial import Attempt, Direction, Trial
from harness.model.observation import Returned
from harness.model.symptom import Symptom
from harness.model.task import Call
from harness.model.traits import Trait
from harness.model.values import Tensor, leaves, seen_through
from harness.programs.derived import OUT
from harness.sampling.blueprint import Blueprint
from harness.sampling.draw import Sample
from harness.sampling.shrink import without_size_or_layout


class Forward(Direction):
    @property
    def text(self) -> str:
        return f"the formula {self.check.formula.text}"

    def rest(
        self, columns: Sequence[Column], passed: Sequence[Attempt], samples: int
    ) -> Iterator[Trial]:
        # A graph mode compiles each call anew, so it gets only the plain inputs.
        eager = [column for column in columns if column.worker.profile.mode == "eager"]
        compiling = [c for c in eager if c.worker.profile.compiles and not c.usual]
        eager = [column for column in eager if not column.worker.profile.compiles]
        if compiling and self.dtype == self.check.main_dtype:
            for blueprint in (*self.plan.each_option(), *self.plan.few(self.dtype)):
                yield from self._on_all(blueprint, compiling, self.trials)
        for blueprint in self.plan.forward(self.dtype, self.dtype == self.check.main_dtype):
            takers = [column for column in eager if blueprint.is_core or not column.usual]
            yield from self._on_all(blueprint, takers, self.trials)
        for plain in (attempt for attempt in passed if attempt.trial.column in eager):
            for blueprint in keyword_blueprints(plain, self.dtype == self.check.main_dtype):
                yield from self.trials(blueprint, [plain.trial.column])
        for blueprint in self.plan.random(samples):
            yield from self.trials(blueprint, columns)

    def few(self, columns: Sequence[Column]) -> list[Trial]:
        """In the main dtype, the usual spelling also gets one input of each common kind."""
        trials = super().few(columns)
        if self.dtype == self.check.main_dtype:
            usual = [c for c in columns if not c.usual and c.worker.profile.mode == "eager"]
            for blueprint in self.plan.few(self.dtype) if usual else ():
                trials += self._on_all(blueprint, usual, self.trials)
        return trials

    def control(self, refused: Attempt) -> Blueprint | None:
        """A documented keyword must be taken, and no docs imply a limit of size or layout."""
        blueprint = refused.trial.blueprint
        if blueprint.keyword:
            return replace(blueprint, keyword=None)
        is_about_size = blueprint.group in ("length", "large", "view")
        return without_size_or_layout(self.check.space, blueprint) if is_about_size else None

    def trials(self, blueprint: Blueprint, columns: Sequence[Column]) -> list[Trial]:
        try:
            sample, reference, calls = self._draw(blueprint, columns)
        except Undefined:
            return []
        if 0 in blueprint.free and not _has_empty_tensor(sample, reference):
            return []  # its domains leave that axis out, and the name would mislead
        trials = []
        for column, plain in calls:
            varied = with_keywords(column, blueprint, plain, reference)
            if varied and _can_hold_result(plain, reference):
                trials.append(forward_trial(column, sample, *varied))
        return trials


def forward_trial(column: Column, sample: Sample, call: Call, reference: Reference) -> Trial:
    is_in_place = Trait.IN_PLACE in (column.spec.traits or ())
    writes = call.program.writes.union(
        column.spelling.state.values(), call.program.names[:is_in_place]
    )
    compare = functools.partial(_compare, reference, writes, bool(sample.blueprint.out))
    return Trial(column, sample, call, compare, reference.shown)


def _compare(
    reference: Reference, writes: frozenset[str], has_out: bool, observed: Returned
) -> Comparison:
    found = reference.compare(observed.value)
    if has_out and not found.fault:
        written = (
            reference.compare(observed.changed[OUT]).fault if OUT in observed.changed else None
        )
        if written or OUT not in observed.changed:
            reason = f"in out, {written.reason}" if written else "out is not written to"
            return Comparison(Fault(Symptom.IGNORED_OUT, reason), found.ulps)
    if altered := [name for name in observed.changed if name.removesuffix(".base") not in writes]:
        fault = Fault(Symptom.CHANGED_INPUT, f"changed {', '.join(altered)}")
        return gravest([found, Comparison(fault)])
    return found


def _has_empty_tensor(sample: Sample, reference: Reference) -> bool:
    given = (one for one in leaves(list(sample.inputs.values())) if isinstance(one, Tensor))
    return any(one is not None and not one.size for one in (*given, *reference.outputs.arrays))


def _can_hold_result(call: Call, reference: Reference) -> bool:
    """Whether the input that an in-place call overwrites has the result's shape."""
    held = (seen_through(call.inputs[name]) for name in call.program.writes)
    result = reference.outputs.arrays[:1]
    return all(getattr(one, "shape", None) == np.shape(array) for one in held for array in result)  # type: ignore[arg-type]
