"""An expectation as conditions in Python, for a test that runs without the harness."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import NamedTuple

import numpy as np

from harness.compare.elements import roundings
from harness.compare.policies import CLOSE, EXACT, Policy, Scale
from harness.compare.precision import narrowed_to, precision_for
from harness.compare.samples import margin_of, slack_of, widest_gap
from harness.compare.walk import as_tensor
from harness.model.describe import MAX_SHOWN
from harness.model.dtypes import ANY_DTYPE
from harness.model.expectation import Expectation, Oracle
from harness.model.observation import Sharing
from harness.model.source import array_source, is_brief, plain_source, value_source
from harness.model.symptom import Symptom
from harness.model.values import (
    Digest,
    Inputs,
    NdArray,
    Opaque,
    Tensor,
    Value,
    View,
    items_of,
    number_of,
    seen_through,
)
from harness.oracles.after import After
from harness.oracles.base import LiteralOracle, watchable
from harness.oracles.distribution import Distribution
from harness.oracles.documented import Documented
from harness.oracles.dtype import HasDtype
from harness.oracles.formula import FollowsFormula
from harness.oracles.full_precision import FullPrecision, fills_float32
from harness.oracles.like import Like
from harness.oracles.memory import MemoryOracle
from harness.oracles.one_of import OneOf
from harness.oracles.outputs import Outputs
from harness.oracles.overwrites import Overwrites
from harness.oracles.shape import HasShape
from harness.oracles.signed_zeros import SignedZeros
from harness.oracles.stable import Stable
from harness.oracles.stays_in_view import StaysInView
from harness.oracles.sums_to import SumsTo
from harness.oracles.unchanged import Unchanged
from harness.oracles.unordered import Unordered
from harness.report.scripts.call import CallText, tensors_in

_EPSILON = {"bfloat16": 2**-7, "float16": 2**-10, "float32": 2**-23, "float64": 2**-52}


class Untestable(Exception):
    """The expectation names no right answer that a script could hold."""


class Condition(NamedTuple):
    expression: str
    shown: str  # the expression to print where it is false


Conditions = Iterator[Condition]


@dataclass(frozen=True)
class Subject:
    """The result, one of its outputs, or an input after the call."""

    expression: str
    seen: Value  # what the run observed there
    text: CallText
    changed: Inputs  # by the run
    expectation: Expectation

    @property
    def inputs(self) -> Inputs:
        return narrowed_to(self.text.call.program.op.dtypes, self.text.call.inputs)

    def item(self, position: int) -> "Subject":
        seen = next(iter((items_of(self.seen) or ())[position:]), None)
        return replace(self, expression=f"{self.expression}[{position}]", seen=seen)

    def input(self, name: str) -> "Subject":
        if name not in self.text.variables:
            raise Untestable
        return replace(self, expression=self.text.variables[name], seen=self.changed.get(name))

    def such_that(self, condition: str) -> Condition:
        return Condition(condition, self.expression)


def conditions_for(expectation: Expectation, subject: Subject) -> Conditions:
    for oracle in expectation:
        yield from _conditions(oracle, replace(subject, expectation=expectation))


@singledispatch
def _conditions(oracle: Oracle, subject: Subject) -> Conditions:
    raise Untestable


@_conditions.register
def _returns(oracle: Documented | Stable, subject: Subject) -> Conditions:
    yield from ()  # the test's own steps see to these


@_conditions.register
def _literal(oracle: LiteralOracle, subject: Subject) -> Conditions:
    yield from _equal(oracle.wanted, subject, oracle.policy)


@_conditions.register
def _unordered(oracle: Unordered, subject: Subject) -> Conditions:
    if not isinstance(wanted := oracle.wanted, Tensor):
        raise Untestable
    yield from _layout(subject, wanted.dtype, wanted.shape)
    elements = f"np.array(array_of({subject.expression}).tolist())"
    ordered = plain_source(np.sort(wanted.array.ravel().tolist()).tolist())
    yield subject.such_that(f"holds(np.sort({elements}, axis=None), {ordered})")


@_conditions.register
def _signed_zeros(oracle: SignedZeros, subject: Subject) -> Conditions:
    literal = subject.expectation.find(LiteralOracle)
    for wanted, place in _tensors(literal.wanted if literal else None, subject):
        for at, number in enumerate(wanted.numbers()):
            for part in ("real", "imag")[: 1 + isinstance(number, complex)]:
                if (zero := getattr(number, part)) == 0:
                    got = f"array_of({place.expression}).flat[{at}].{part}"
                    yield place.such_that(f"np.copysign(1, {got}) == {math.copysign(1, zero):.0f}")


@_conditions.register
def _dtype(oracle: HasDtype, subject: Subject) -> Conditions:
    yield from _layout(subject, oracle.dtype, None)


@_conditions.register
def _shape(oracle: HasShape, subject: Subject) -> Conditions:
    yield from _layout(subject, None, tuple(map(int, oracle.shape)))


@_conditions.register
def _like(oracle: Like, subject: Subject) -> Conditions:
    if not isinstance(model := seen_through(subject.inputs.get(oracle.name)), Tensor):
        raise Untestable
    yield from _layout(subject, model.dtype, model.shape)


@_conditions.register
def _sums_to(oracle: SumsTo, subject: Subject) -> Conditions:
    yield subject.such_that(f"array_of({subject.expression}).sum() == {oracle.total}")


@_conditions.register
def _outputs(oracle: Outputs, subject: Subject) -> Conditions:
    yield _count(subject, len(oracle.parts))
    for position, part in enumerate(oracle.parts):
        yield from conditions_for(part, subject.item(position))


@_conditions.register
def _one_of(oracle: OneOf, subject: Subject) -> Conditions:
    choices = (
        " and ".join(one.expression for one in conditions_for(part, subject))
        for part in oracle.parts
    )
    yield subject.such_that("(\n    " + "\n    or ".join(choices) + "\n)")


@_conditions.register
def _after(oracle: After, subject: Subject) -> Conditions:
    for name, wanted in oracle.wanted.items():
        yield from _equal(wanted, subject.input(name), oracle.policy)


@_conditions.register
def _unchanged(oracle: Unchanged, subject: Subject) -> Conditions:
    for name in filter(subject.text.variables.__contains__, oracle.names):
        yield from _equal(watchable(subject.inputs, name), subject.input(name), EXACT)


@_conditions.register
def _overwrites(oracle: Overwrites, subject: Subject) -> Conditions:
    written, result = subject.input(oracle.name), subject.expression
    yield written.such_that(f"dtype_of({written.expression}) == dtype_of({result})")
    yield written.such_that(f"holds({written.expression}, array_of({result}))")


@_conditions.register
def _stays_in_view(oracle: StaysInView, subject: Subject) -> Conditions:
    for name, view in subject.inputs.items():
        if isinstance(view, View):
            outside = np.ones(view.base.shape, bool)
            view.select(outside)[...] = False
            base, places = subject.input(f"{name}.base"), np.flatnonzero(outside).tolist()
            kept = plain_source(view.base.array[outside].tolist())
            yield base.such_that(f"holds(array_of({base.expression}).ravel()[{places}], {kept})")


@_conditions.register
def _memory(oracle: MemoryOracle, subject: Subject) -> Conditions:
    given = subject.input(oracle.name).expression
    for output in [*tensors_in(subject.expression, subject.seen)] or [subject.expression]:
        shares = subject.text.dialect.shares_memory.format(output, given)
        is_view = oracle.sharing is Sharing.ALL
        words = repr(f"{output} is {'a copy' if is_view else 'a view'} of {given}")
        yield Condition(shares if is_view else f"not ({shares})", words)


@_conditions.register
def _full_precision(oracle: FullPrecision, subject: Subject) -> Conditions:
    for seen, place in _tensors(subject.seen, subject):
        numbers = seen.numbers() if seen.dtype == "float64" else []
        for at in [at for at, number in enumerate(numbers) if fills_float32(number)][:1]:
            got = f"array_of({place.expression}).flat[{at}]"
            yield place.such_that(f"float(np.float32({got})) != {got}")


@_conditions.register
def _distribution(oracle: Distribution, subject: Subject) -> Conditions:
    """The share of the elements at the place where the run's sample was furthest off."""
    sample, elements, law = subject.seen, f"array_of({subject.expression})", oracle.law
    if not isinstance(sample, Digest) or not sample.steps:
        return
    values, margin = np.array([step[0] for step in sample.steps]), margin_of(sample)
    with np.errstate(all="ignore"):
        strays = values[~law.allows(values, slack_of(sample, values))]
    if gap := widest_gap(sample, law.shares, law.shares, margin):
        is_low = gap.side == "below"
        share = f"np.mean({elements} {'<' if is_low else '<='} {plain_source(float(gap.value))})"
        bound = f">= {gap.wanted:.6f} - " if is_low else f"<= {gap.wanted:.6f} + "
        yield Condition(f"{share} {bound}{margin:.6f}", share)
    elif strays.size:
        stray = float(strays[-1])
        sign = "<=" if stray < law.low else ">=" if stray >= law.high else "=="
        found = f"{elements} {sign} {plain_source(stray)}" if stray == stray else None
        share = f"np.mean({found or f'{elements} != {elements}'})"
        yield Condition(f"{share} == 0", share)


@_conditions.register
def _formula(oracle: FollowsFormula, subject: Subject) -> Conditions:
    """Only the fault that was found: a run works out a tolerance for no other element."""
    if oracle.miss:
        output, position, wanted, allowed = oracle.miss
        place = subject if output is None else subject.item(output)
        got = f"array_of({place.expression}).flat[{position}]"
        if output is not None and (place.seen is None or wanted == 0):
            got = f"(0 if {place.expression} is None else {got})"  # an absent gradient
        is_finite = math.isfinite(abs(wanted))
        close = f"abs({got} - ({plain_source(wanted)})) <= {plain_source(float(allowed))}"
        exact = f"holds({got}, {plain_source(wanted)})"
        yield Condition(close if is_finite and allowed else exact, got)
    elif oracle.symptom is Symptom.CHANGED_INPUT:
        yield from _unchanged(Unchanged([n for n in subject.changed if n != "out"]), subject)
    elif oracle.symptom is Symptom.IGNORED_OUT:
        out = subject.input("out")
        buffers = [*tensors_in(out.expression, seen_through(subject.inputs["out"]))]
        outputs = [*tensors_in(subject.expression, subject.seen)] or buffers
        for buffer, returned in zip(buffers, outputs, strict=False):
            yield Condition(f"holds({buffer}, array_of({returned}))", buffer)
    elif oracle.symptom in (Symptom.WRONG_SHAPE, Symptom.WRONG_DTYPE):
        if (items := items_of(oracle.wanted)) is not None:
            yield _count(subject, len(items))
        is_dtype = oracle.symptom is Symptom.WRONG_DTYPE
        for wanted_tensor, place in _tensors(oracle.wanted, subject):
            if place is subject or place.seen is not None:
                dtype, shape = wanted_tensor.dtype, wanted_tensor.shape
                yield from _layout(place, dtype if is_dtype else None, None if is_dtype else shape)


def _tensors(value: Value, subject: Subject) -> Iterator[tuple[Tensor, Subject]]:
    """Each tensor or number in a value, with the same place in the subject."""
    if isinstance(tensor := as_tensor(value), Tensor):
        yield tensor, subject
    for position, item in enumerate(items_of(value) or ()):
        yield from _tensors(item, subject.item(position))


def _count(subject: Subject, count: int) -> Condition:
    name = subject.expression
    return subject.such_that(f"isinstance({name}, (list, tuple)) and len({name}) == {count}")


def _layout(subject: Subject, dtype: str | None, shape: tuple[int, ...] | None) -> Conditions:
    if dtype not in (None, ANY_DTYPE):
        got = f"dtype_of({subject.expression})"
        yield Condition(f"{got} == {dtype!r}", got)
    if shape is not None:
        got = f"shape_of({subject.expression})"
        yield Condition(f"{got} == {shape}", got)


def _equal(wanted: Value, subject: Subject, policy: Policy) -> Conditions:
    wanted = wanted.tensor if isinstance(wanted, NdArray) else seen_through(wanted)
    if isinstance(wanted, Digest | Opaque):
        raise Untestable
    if (items := items_of(wanted)) is not None:
        yield _count(subject, len(items))
        for position, item in enumerate(items):
            yield from _equal(item, subject.item(position), policy)
    elif isinstance(wanted, Tensor):
        yield from _layout(subject, wanted.dtype, None)
        yield _elements(wanted, subject, policy)
    elif number_of(wanted) is not None:
        yield from _layout(subject, f"Python {type(wanted).__name__}", None)
        yield _elements(Tensor.of(ANY_DTYPE, (), [number_of(wanted) or 0]), subject, policy)
    else:
        relation = "is" if wanted is None else "=="
        source = value_source(wanted, subject.text.dialect)
        yield subject.such_that(f"{subject.expression} {relation} {source}")


def _elements(wanted: Tensor, subject: Subject, policy: Policy) -> Condition:
    seen = as_tensor(subject.seen)
    if not isinstance(seen, Tensor):  # a call that failed says nothing of its precision
        is_whole = all(isinstance(number, int) for number in wanted.numbers())
        seen = Tensor.of("int64" if is_whole and policy is not CLOSE else "bfloat16", (), [0])
    precision = precision_for(wanted, seen, policy, subject.inputs)
    tolerance = policy.tolerances.get(precision or "", 0)
    numbers = wanted.numbers()
    if wanted.dtype != ANY_DTYPE:
        numbers = Tensor(wanted.dtype, wanted.array).numbers()
    elif precision and not wanted.is_filled:
        # The right result may hold the written numbers in more than one precision.
        rounded = [*map(np.ndarray.tolist, roundings(wanted, seen.dtype, precision))]
        if len({*map(str, rounded)}) > 1 or not isinstance(as_tensor(subject.seen), Tensor):
            tolerance = tolerance or _EPSILON[precision] * (str(rounded[-1]) != str(numbers))
        numbers = rounded[0]
    arguments = [subject.expression, _elements_source(wanted, numbers)]
    arguments += [f"{tolerance:g}"] * bool(tolerance)
    arguments += [f"floor={policy.floor}"] * (policy.scale is Scale.FLOORED and bool(tolerance))
    return Condition(f"holds({', '.join(arguments)})", f"array_of({subject.expression})")


def _elements_source(wanted: Tensor, numbers: list[complex]) -> str:
    if not is_brief(wanted):
        raise Untestable
    if wanted.is_filled or not wanted.size:
        return f"np.full({wanted.shape}, {plain_source(numbers[0] if numbers else 0)})"
    if wanted.size > MAX_SHOWN and wanted.dtype != ANY_DTYPE:
        return array_source(Tensor(wanted.dtype, wanted.array))
    return plain_source(np.array(numbers, object).reshape(wanted.shape).tolist())
