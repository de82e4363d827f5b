"""Conditions in Python that compare a part of a result with a value, a dtype or a shape."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from harness.compare.elements import roundings
from harness.compare.policies import CLOSE, Policy, Scale
from harness.compare.precision import narrowed_to, precision_for
from harness.compare.walk import as_tensor
from harness.model.describe import MAX_SHOWN
from harness.model.dtypes import ANY_DTYPE
from harness.model.expectation import Expectation
from harness.model.source import array_source, is_brief, plain_source, value_source
from harness.model.values import (
    Digest,
    Inputs,
    NdArray,
    Opaque,
    Tensor,
    Value,
    items_of,
    number_of,
    seen_through,
)
from harness.report.scripts.call import CallText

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


def places_of(value: Value, subject: Subject) -> Iterator[tuple[Tensor, Subject]]:
    """Each tensor or number in a value, with the same place in the subject."""
    if isinstance(tensor := as_tensor(value), Tensor):
        yield tensor, subject
    for position, item in enumerate(items_of(value) or ()):
        yield from places_of(item, subject.item(position))


def has_length(subject: Subject, count: int) -> Condition:
    name = subject.expression
    return subject.such_that(f"isinstance({name}, (list, tuple)) and len({name}) == {count}")


def has_layout(subject: Subject, dtype: str | None, shape: tuple[int, ...] | None) -> Conditions:
    if dtype not in (None, ANY_DTYPE):
        got = f"dtype_of({subject.expression})"
        yield Condition(f"{got} == {dtype!r}", got)
    if shape is not None:
        got = f"shape_of({subject.expression})"
        yield Condition(f"{got} == {shape}", got)


def equals(wanted: Value, subject: Subject, policy: Policy) -> Conditions:
    wanted = wanted.tensor if isinstance(wanted, NdArray) else seen_through(wanted)
    if isinstance(wanted, Digest | Opaque):
        raise Untestable
    if (items := items_of(wanted)) is not None:
        yield has_length(subject, len(items))
        for position, item in enumerate(items):
            yield from equals(item, subject.item(position), policy)
    elif isinstance(wanted, Tensor):
        yield from has_layout(subject, wanted.dtype, None)
        yield _elements(wanted, subject, policy)
    elif number_of(wanted) is not None:
        yield from has_layout(subject, f"Python {type(wanted).__name__}", None)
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
