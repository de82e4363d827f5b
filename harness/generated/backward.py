"""Compares a framework's automatic differentiation with the derivative of the formula."""

import contextlib
import functools
import itertools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from harness.formulas.derivative import WEIGHTS, Derivative, Estimate, Slot
from harness.formulas.fault import Comparison, Fault, Miss, gravest
from harness.formulas.formula import Undefined, operand
from harness.formulas.reference import Reference, placed
from harness.formulas.sensitivity import jittered
from harness.formulas.tolerance import BOUND, FORMATS
from harness.generated.column import Column
from harness.generated.forward import forward_trial
from harness.generated.trial import Attempt, Direction, Trial
from harness.model.observation import Raised, Returned
from harness.model.symptom import Symptom
from harness.model.values import Tensor, Value, items_of, seen_through
from harness.programs.derived import gradient_program
from harness.sampling.blueprint import Blueprint, Style
from harness.sampling.draw import Sample
from harness.sampling.numbers import Bounds, numbers

MAX_ELEMENTS = 400  # that are differentiated one by one
_ALONE_IN = ("plain", "broadcast")  # the groups in which each input also comes alone
_NO_DERIVATIVE = re.compile(
    r"(?i)not (?:yet )?(?:implemented|differentiable|support|defined)|unsupported|no derivative"
    r"|cannot have requires_grad|n.t support"
)


class Backward(Direction):
    why_untried = "it takes no input on which its forward pass is right"
    error_symptom = Symptom.NO_KERNEL

    @property
    def text(self) -> str:
        return f"the derivative of {self.check.formula.text}"

    def first(self, columns: Sequence[Column]) -> Iterator[Trial]:
        for blueprint in self.plan.first():
            yield from self._in_every_way(blueprint, columns)

    def rest(
        self, columns: Sequence[Column], passed: Sequence[Attempt], samples: int
    ) -> Iterator[Trial]:
        is_main = self.dtype == "float64"
        quick = [column for column in columns if not column.worker.profile.compiles]
        usual = [column for column in columns if column in quick or not column.usual]
        for blueprint in self.plan.backward(is_main):
            takers = usual if is_main and blueprint.is_core else quick
            yield from self._on_all(blueprint, takers, self._in_every_way)

    def control(self, refused: Attempt) -> Blueprint | None:
        """A backward pass that works on a plain input has no excuse where the forward one works."""
        blueprint, error = refused.trial.blueprint, refused.observed
        if isinstance(error, Raised) and _NO_DERIVATIVE.search(error.message):
            return None
        plain = self.plan.first()[0]
        return replace(
            plain, with_respect_to=blueprint.with_respect_to, entry_point=blueprint.entry_point
        )

    def at_kinks(self, columns: Sequence[Column]) -> list[Trial]:
        """An input on which the formula has no derivative, if the usual places have one."""
        trials = self.trials(self.plan.at_kinks(), columns)
        wanted = items_of(trials[0].wanted()) if trials else None
        has_kink = any(
            isinstance(one, Tensor) and np.isnan(one.array).any() for one in wanted or ()
        )
        return trials * has_kink

    def _in_every_way(self, blueprint: Blueprint, columns: Sequence[Column]) -> Iterator[Trial]:
        """All inputs together and each alone, through each of a framework's entry points."""
        names = self.check.differentiated
        alone = names if len(names) > 1 and blueprint.group in _ALONE_IN else ()
        if not (prepared := self._prepare(blueprint, columns)):
            return
        slopes, forwards = prepared
        for forward in forwards:
            ways = range(len(forward.column.worker.profile.dialect.gradients))
            for name, way in itertools.product((None, *alone), ways):
                varied = replace(blueprint, with_respect_to=name, entry_point=way)
                yield from self._one_way(slopes, replace(forward.sample, blueprint=varied), forward)

    def trials(self, blueprint: Blueprint, columns: Sequence[Column]) -> list[Trial]:
        if not (prepared := self._prepare(blueprint, columns)):
            return []
        slopes, forwards = prepared
        return [
            one for forward in forwards for one in self._one_way(slopes, forward.sample, forward)
        ]

    def _prepare(
        self, blueprint: Blueprint, columns: Sequence[Column]
    ) -> tuple["_Slopes", list[Trial]] | None:
        """The formula's gradient, and the forward calls that have to be right first."""
        try:
            sample, reference, calls = self._draw(blueprint, columns)
            slopes = _Slopes(self, sample, reference)
        except Undefined:
            return None
        return slopes, [forward_trial(column, sample, call, reference) for column, call in calls]

    def _one_way(self, slopes: "_Slopes", sample: Sample, forward: Trial) -> list[Trial]:
        blueprint, call = sample.blueprint, forward.call
        chosen = [
            at
            for at, slot in enumerate(slopes.slots)
            if blueprint.with_respect_to in (None, slot.name) and slot.name in call.inputs
            if not forward.column.spelling.copies(slot.name)
        ]
        if not chosen:
            return []
        slots = tuple(slopes.slots[at] for at in chosen)
        entry_point = forward.column.worker.profile.dialect.gradients[blueprint.entry_point]
        program = gradient_program(call.program, slots, slopes.outputs, entry_point, WEIGHTS)
        backward = call._replace(program=program, inputs={**call.inputs, WEIGHTS: slopes.weights})
        compare = functools.partial(slopes.compare, chosen)
        wanted = functools.partial(slopes.shown, chosen)
        return [Trial(forward.column, sample, backward, compare, wanted, forward)]


class _Slopes:
    """The formula's gradient for one sample. Raises Undefined where it has none."""

    def __init__(self, direction: Direction, sample: Sample, forward: Reference) -> None:
        self._dtype, formula = direction.dtype, direction.check.formula
        self._has_ties = sample.blueprint.style is Style.TIES
        self.slots = [
            slot
            for name in direction.check.differentiated
            if name in sample.inputs and name in forward.operands
            for slot in _slots_of(name, sample.inputs[name])
        ]
        arrays = forward.outputs.arrays
        floats = {at: a for at, a in enumerate(arrays) if a is not None and a.dtype.kind == "f"}
        size = sum(slot.of(forward.operands).size for slot in self.slots)
        if not (size and floats) or (size > MAX_ELEMENTS and not formula.is_elementwise):
            raise Undefined("there is nothing to differentiate, or too much")
        self.outputs = tuple(floats) if forward.outputs.is_sequence else None
        self.weights: list[Value] = [self._weights(sample, at, a.shape) for at, a in floats.items()]
        operands = {**forward.operands, WEIGHTS: operand(self.weights)}
        derivative = self._derivative = Derivative(formula, self.slots, list(floats))
        estimates = self._estimates = derivative.estimates(operands)
        rounding = 4 * BOUND * FORMATS[forward.precision].epsilon
        self._reference = Reference(
            derivative,
            operands,
            self._dtype,
            forward.precision,
            formula.is_elementwise,
            slack=[np.nan_to_num(one.uncertainty + rounding * one.magnitude) for one in estimates],
            known=derivative.outputs_of(estimates),
        )

    def _weights(self, sample: Sample, position: int, shape: tuple[int, ...]) -> Tensor:
        style = (
            Style.TIES if sample.blueprint.style in (Style.TIES, Style.KINKS) else Style.EVERYDAY
        )
        seed, count = f"{sample.blueprint.name} weights {position}", int(np.prod(shape))
        drawn = numbers(seed, count, self._dtype, Bounds(0.5, 2.5), style)
        return Tensor(self._dtype, drawn.reshape(shape))

    def shown(self, chosen: Sequence[int]) -> Value:
        tensors = items_of(self._reference.rounded()) or ()
        return [tensors[at] for at in chosen]

    def compare(self, chosen: Sequence[int], observed: Returned) -> Comparison:
        gradients = items_of(observed.value) or ()
        if len(gradients) != len(chosen):
            return Comparison(
                Fault(Symptom.WRONG_SHAPE, f"{len(gradients)} gradients, not {len(chosen)}")
            )
        pairs = enumerate(zip(chosen, gradients, strict=True))
        return gravest([self._compare_one(at, place, got) for place, (at, got) in pairs])

    def _compare_one(self, at: int, place: int, got: Value) -> Comparison:
        slot, wanted = self.slots[at], self._reference.outputs.arrays[at]
        assert wanted is not None
        if isinstance(got, Tensor) and got.dtype != self._dtype:
            reason = f"the gradient of {slot} has dtype {got.dtype}, not {self._dtype}"
            return Comparison(Fault(Symptom.WRONG_DTYPE, reason))
        stand_in = Tensor(self._dtype, np.zeros(wanted.shape, self._dtype))
        fault = self._reference.compare_output(at, stand_in if got is None else got).fault
        if fault is None:
            return Comparison()
        if fault.miss and fault.symptom is Symptom.WRONG_VALUE:
            is_kink = isinstance(got, Tensor) and self._is_a_joint_kink(at, fault.miss, got)
            if is_kink or not self._is_resolved(at, fault.miss):
                return Comparison()
        is_blank = got is None or (isinstance(got, Tensor) and got.is_all_zero)
        if is_blank and fault.symptom is Symptom.WRONG_VALUE:
            return Comparison(Fault(Symptom.NO_GRADIENT, f"no gradient reaches {slot}"))
        return placed(Comparison(fault), place, f"in the gradient of {slot}, ")

    @functools.cached_property
    def _finer(self) -> list[Estimate]:
        return replace(self._derivative, fineness=1024).estimates(self._reference.operands)

    def _is_resolved(self, at: int, miss: Miss) -> bool:
        """Whether far smaller steps give the same derivative.

        A formula that jumps many times within a step, as `x % y` does for a tiny y, looks flat.
        """
        slope, uncertainty, _ = (np.ravel(one)[miss.position] for one in self._estimates[at])
        finer = np.ravel(self._finer[at].gradient)[miss.position]
        return bool(abs(finer - slope) <= 16 * uncertainty + abs(slope) / 100)

    def _is_a_joint_kink(self, at: int, miss: Miss, got: Tensor) -> bool:
        """Whether a far-off answer is the derivative just beside a point where inputs tie.

        `clip` has every partial derivative where x meets both bounds, and yet no gradient.
        """
        seen = got.elements.flat[miss.position]
        if not self._has_ties or abs(seen - miss.wanted) <= abs(seen) / 4:
            return False
        for turn in range(16):
            with contextlib.suppress(Undefined), np.errstate(all="ignore"):
                beside = self._reference.compute(jittered(self._reference.operands, turn, 2**-8))
                if abs(np.ravel(beside.arrays[at])[miss.position] - seen) <= abs(seen) / 20:  # type: ignore[arg-type]
                    return True
        return False


def _slots_of(name: str, value: Value) -> list[Slot]:
    if (items := items_of(value)) is not None:
        return [Slot(name, at) for at, _ in enumerate(items)]
    return [Slot(name)] * isinstance(seen_through(value), Tensor)
