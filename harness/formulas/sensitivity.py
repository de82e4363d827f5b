"""How far rounding the inputs moves a formula's result.

The formula is evaluated on pairs of copies of the inputs. Each element of one copy is moved by a
random relative amount of up to one epsilon, and its twin by the opposite amount. Where the formula
is smooth both move the result alike. Beside a jump, as `floor` has, only one of them crosses it,
so the smaller of the two changes leaves jumps out. The unit of error is the root mean square of
those changes.
"""

import functools
import itertools
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.formulas.formula import Operands, Undefined, map_operands
from harness.formulas.noise import uniform
from harness.formulas.problem import Problem
from harness.formulas.tolerance import FORMATS
from harness.model.dtypes import Array

# Far below any dtype's epsilon, and still visible in a long double.
_NUDGE = 2.0**-60


@dataclass
class Sensitivity:
    """For each element of one output."""

    unit: Array
    # The extremes among the copies, which rounding may carry a result to across a jump.
    lowest: Array
    highest: Array


def jittered(operands: Operands, turn: int, step: float) -> Operands:
    """A copy in which each float is moved by a half to a whole relative step, up or down."""
    seeds = itertools.count()

    def move(array: Array) -> Any:
        draws = uniform(f"rounding {turn} {next(seeds)}", array.size).reshape(array.shape)
        return array + np.where(np.isfinite(array), array, 0) * (step * (draws - (draws < 0.5)))

    return map_operands(operands, move)


class Gauge:
    """Measures one output's sensitivity. A finer measurement builds on the coarser ones."""

    def __init__(self, problem: Problem, position: int, wanted: Array, has_jumps: bool) -> None:
        self._problem, self._position, self._wanted = problem, position, wanted
        self._has_jumps = has_jumps
        self._pairs = 0
        self._squares = self._widest = np.zeros(wanted.shape, np.longdouble)
        self._lowest = self._highest = wanted
        self._measured: dict[int, Sensitivity] = {}

    def measure(self, pairs: int) -> Sensitivity:
        """The estimate from the first so many pairs, which is a power of two."""
        while pairs not in self._measured:
            self._add_pair()
            if self._pairs.bit_count() == 1:
                self._measured[self._pairs] = self._estimate()
        return self._measured[pairs]

    def _estimate(self) -> Sensitivity:
        # An input that sits exactly on a jump, such as floor(3), was not rounded there.
        binds = (self._nudged > 0) & (4 * self._nudged >= self._widest)
        return Sensitivity(
            np.where(binds, 0, np.sqrt(self._squares / self._pairs)),
            np.where(binds, self._wanted, self._lowest),
            np.where(binds, self._wanted, self._highest),
        )

    def _add_pair(self) -> None:
        epsilon = FORMATS[self._problem.precision].epsilon
        up, down = self._moved(self._pairs, epsilon), self._moved(self._pairs, -epsilon)
        rise, fall = abs(up - self._wanted), abs(down - self._wanted)
        smooth = np.fmin(rise, fall)
        self._squares = self._squares + np.where(np.isfinite(smooth), smooth, 0) ** 2
        self._widest = np.fmax(self._widest, np.fmax(rise, fall))
        self._lowest = np.fmin(self._lowest, np.fmin(up, down))
        self._highest = np.fmax(self._highest, np.fmax(up, down))
        self._pairs += 1

    @functools.cached_property
    def _nudged(self) -> Array:
        if not self._has_jumps:
            return np.zeros(self._wanted.shape)
        changes = (abs(self._moved(0, step) - self._wanted) for step in (_NUDGE, -_NUDGE))
        return np.asarray(np.fmax(*changes))

    def _moved(self, turn: int, step: float) -> Array:
        problem, wanted = self._problem, self._wanted
        try:
            arrays = problem.compute(jittered(problem.operands, turn, step)).arrays
        except Undefined:
            return wanted
        found = arrays[self._position] if self._position < len(arrays) else None
        if found is None or found.shape != wanted.shape:
            return wanted
        return found.astype(wanted.dtype, copy=False)
