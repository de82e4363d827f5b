"""The gradient of a formula, by central differences in long double.

The gradient is that of the sum of each float output times a tensor of weights. Two step sizes
give two estimates, whose disagreement measures the error. It is also what exposes a kink or a
jump within reach of the steps: there the gradient is NaN, which binds no framework.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from harness.formulas.formula import Formula, Operands, Outputs, Undefined
from harness.model.dtypes import Array

WEIGHTS = "cotangents"  # the operand that holds them
_STEP = np.longdouble(2) ** -16
_SCALE_AT_ZERO = 2.0**-6  # elsewhere the step is relative to the element
_NOISE = 2.0**-50  # of a formula's value, since some of its functions work in float64
_KINK = 1e-6  # of a derivative's size: smooth ones disagree far less
_MULTIPLES = (1, -1, 2, -2)


class Slot(NamedTuple):
    """A tensor among the inputs: an argument, or one item of a list."""

    name: str
    item: int | None = None

    def __str__(self) -> str:
        return self.name if self.item is None else f"{self.name}[{self.item}]"

    def of(self, operands: Operands) -> Any:
        return operands[self.name] if self.item is None else operands[self.name][self.item]

    def replaced(self, operands: Operands, array: Array) -> Operands:
        if self.item is None:
            return {**operands, self.name: array}
        items = list(operands[self.name])
        items[self.item] = array
        return {**operands, self.name: type(operands[self.name])(items)}


class Estimate(NamedTuple):
    gradient: Array
    uncertainty: Array
    magnitude: Array  # of the terms that a backward pass adds up for it


@dataclass(frozen=True)
class Derivative:
    formula: Formula
    slots: Sequence[Slot]
    outputs: Sequence[int]  # the positions of those that are weighted
    fineness: int = 1  # a power of two, by which the steps are divided

    def __call__(self, operands: Operands) -> Outputs:
        return self.outputs_of(self.estimates(operands))

    def outputs_of(self, estimates: Sequence[Estimate]) -> Outputs:
        return Outputs([one.gradient for one in estimates], True)

    def estimates(self, operands: Operands) -> list[Estimate]:
        with np.errstate(all="ignore"):
            centre = self._weighted(operands)
            estimate = self._all_at_once if self.formula.is_elementwise else self._one_by_one
            return [estimate(operands, slot, centre) for slot in self.slots]

    def _weighted(self, operands: Operands) -> Array:
        """The weighted outputs: added element by element, or else laid end to end."""
        arrays, terms = self.formula(operands).arrays, []
        for position, weights in zip(self.outputs, operands[WEIGHTS], strict=True):
            array = arrays[position] if position < len(arrays) else None
            if array is None or array.shape != weights.shape:
                raise Undefined("the result's shape depends on the values")
            terms.append(array * weights)
        if self.formula.is_elementwise:
            return np.asarray(sum(terms))
        return np.concatenate([np.ravel(term) for term in terms])

    def _change(self, operands: Operands, slot: Slot, array: Array, centre: Array) -> Array:
        try:
            return np.asarray(self._weighted(slot.replaced(operands, array)) - centre)
        except Undefined:
            return np.full_like(centre, np.nan)

    def _all_at_once(self, operands: Operands, slot: Slot, centre: Array) -> Estimate:
        x = slot.of(operands)
        step = _step_for(x) / self.fineness
        changes = [self._change(operands, slot, x + k * step, centre) for k in _MULTIPLES]
        slope, uncertainty = _slope(changes, step, abs(centre))
        return Estimate(*(_summed_to(one, x.shape) for one in (slope, uncertainty, abs(slope))))

    def _one_by_one(self, operands: Operands, slot: Slot, centre: Array) -> Estimate:
        x = slot.of(operands)
        step = np.ravel(_step_for(x)) / self.fineness
        changes = np.zeros((len(_MULTIPLES), x.size), np.longdouble)
        for row, multiple in enumerate(_MULTIPLES):
            for at in range(x.size):
                moved = np.array(x, order="C")
                moved.flat[at] += multiple * step[at]
                changes[row, at] = self._change(operands, slot, moved, centre).sum()
        slope, uncertainty = _slope(list(changes), step, abs(centre).sum())
        magnitude = np.full(x.shape, abs(slope).max(initial=0))
        return Estimate(slope.reshape(x.shape), uncertainty.reshape(x.shape), magnitude)


def _step_for(x: Array) -> Array:
    """A power of two, so that adding it is exact."""
    return np.asarray(np.ldexp(_STEP, np.frexp(np.where(x == 0, _SCALE_AT_ZERO, abs(x)))[1] - 1))


def _slope(changes: Sequence[Array], step: Array, size: Array) -> tuple[Array, Array]:
    up, down, far_up, far_down = changes
    near, far = (up - down) / (2 * step), (far_up - far_down) / (4 * step)
    # A smooth curve bends four times as much over twice the step, and a kink only twice as much.
    bend = abs(4 * (up + down) - (far_up + far_down)) / step
    disagreement, noise = abs(near - far) + bend, 8 * _NOISE * size / step
    is_smooth = np.isfinite(disagreement) & (
        disagreement <= _KINK * np.maximum(abs(near), 1) + noise
    )
    slope = np.where(is_smooth, (4 * near - far) / 3, np.nan)
    return slope, np.where(is_smooth, disagreement + noise, 0)


def _summed_to(array: Array, shape: tuple[int, ...]) -> Array:
    """Undo broadcasting."""
    extra = array.ndim - len(shape)
    ones = tuple(extra + axis for axis, length in enumerate(shape) if length == 1)
    return np.asarray(array.sum((*range(extra), *ones))).reshape(shape)
