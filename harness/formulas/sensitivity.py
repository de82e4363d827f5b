"""How far rounding the inputs moves a formula's result.

The formula is evaluated on pairs of copies of the inputs. Each element of one copy is moved by a
random relative amount of up to one epsilon, and its twin by the opposite amount. Where the formula
is smooth both move the result alike. Beside a jump, as `floor` has, only one of them crosses it,
so the smaller of the two changes leaves jumps out. The unit of error is the root mean square of
those changes.
"""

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


def measure(problem: Problem, position: int, wanted: Array, pairs: int) -> Sensitivity:
    epsilon = FORMATS[problem.precision].epsilon

    def moved(turn: int, step: float) -> Array:
        try:
            arrays = problem.compute(jittered(problem.operands, turn, step)).arrays
        except Undefined:
            return wanted
        found = arrays[position] if position < len(arrays) else None
        if found is None or found.shape != wanted.shape:
            return wanted
        return found.astype(wanted.dtype, copy=False)

    def distance(copy: Array) -> Array:
        return np.asarray(abs(copy - wanted))

    squares = widest = np.zeros(wanted.shape, np.longdouble)
    lowest = highest = wanted
    for turn in range(pairs):
        up, down = moved(turn, epsilon), moved(turn, -epsilon)
        rise, fall = distance(up), distance(down)
        smooth = np.fmin(rise, fall)
        squares = squares + np.where(np.isfinite(smooth), smooth, 0) ** 2
        widest = np.fmax(widest, np.fmax(rise, fall))
        lowest, highest = np.fmin(lowest, np.fmin(up, down)), np.fmax(highest, np.fmax(up, down))
    # An input that sits exactly on a jump, such as floor(3), was not rounded there: it binds.
    nudged = np.fmax(distance(moved(0, _NUDGE)), distance(moved(0, -_NUDGE)))
    on_jump = (nudged > 0) & (4 * nudged >= widest)
    return Sensitivity(
        np.where(on_jump, 0, np.sqrt(squares / pairs)),
        np.where(on_jump, wanted, lowest),
        np.where(on_jump, wanted, highest),
    )
