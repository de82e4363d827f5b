"""What a gradient should be: by a formula, or by central differences of a framework's results.

The gradient is that of the sum of the float outputs, each times a tensor of weights.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from harness.formulas.derivative import WEIGHTS, Derivative, Slot
from harness.formulas.formula import Formula, Operands, operand
from harness.model.dtypes import Array
from harness.model.values import Tensor

MULTIPLES = (1, -1, 2, -2)  # of the step
_STEP = 2.0**-10  # so long that a float64 kernel which works in float32 still shows its slope
_NOISE = 2.0**-20  # of such a kernel's results
_KINK = 1e-3  # of a slope: the two step sizes disagree far less on a smooth curve
_PLAINLY_WRONG = 0.01


class Slope(NamedTuple):
    """The gradient of one tensor. It is NaN where it is not known, or where there is none."""

    values: Array
    allowed: Array  # the error


def weights_for(output: Tensor) -> Tensor:
    """Uneven weights, since the plain sum of a softmax or a normalisation has no slope."""
    numbers = 0.5 + np.arange(1, output.size + 1) * 5 % 13 / 8
    return Tensor.of(output.dtype, output.shape, numbers.tolist())


def by_formula(
    formula: Formula, operands: Operands, slots: Sequence[Slot], weights: dict[int, Tensor]
) -> list[Slope]:
    """`weights` are by an output's position. Raises Undefined or FormulaError."""
    weighted = {**operands, WEIGHTS: operand(list(weights.values()))}
    return [
        Slope(slope, _PLAINLY_WRONG * (abs(slope) + size / 100 + 1e-3) + 10 * uncertainty)
        for slope, uncertainty, size in Derivative(formula, slots, list(weights)).estimates(
            weighted
        )
    ]


def step_for(number: float) -> float:
    return _STEP * max(1.0, abs(number))


def by_differences(centre: Array, moved: Sequence[Array], step: float) -> tuple[float, float]:
    """One element's slope and allowed error, from the weighted outputs at each of `MULTIPLES`.

    Where the two step sizes disagree there is a kink or a jump, and the slope is NaN.
    """
    with np.errstate(over="ignore", invalid="ignore"):
        up, down, far_up, far_down = (float((one - centre).sum()) for one in moved)
    near, far = (up - down) / (2 * step), (far_up - far_down) / (4 * step)
    # A smooth curve bends four times as much over twice the step, and a kink only twice as much.
    disagreement = abs(near - far) + abs(4 * (up + down) - (far_up + far_down)) / step
    if not disagreement <= _KINK * max(abs(near), _KINK):
        return np.nan, 0
    noise = _NOISE * float(abs(centre).max(initial=0)) / step
    return near, _PLAINLY_WRONG * (abs(near) + 1e-3) + 10 * disagreement + noise
