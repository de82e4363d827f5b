"""How many units of error are rounding, how many are lost digits, and how many are wrong.

docs/formulas.md gives the reasons for these figures.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from harness.model.dtypes import Array

BOUND = 8  # units, before the allowance for long sums
MARGIN = 8  # times the bound: a miss that another processor's rounding could undo
PLAINLY_CLOSE = 4  # ulps, which are within the bound whatever the conditioning


class Format(NamedTuple):
    epsilon: float
    smallest: float  # normal number
    largest: float


def _format(name: str) -> Format:
    limits = np.finfo(name)
    return Format(float(limits.eps), float(limits.smallest_normal), float(limits.max))


FORMATS = {name: _format(name) for name in ("float16", "float32", "float64")}
FORMATS["bfloat16"] = Format(2.0**-7, FORMATS["float32"].smallest, (2 - 2.0**-7) * 2.0**127)


def ulp_of(wanted: Array, precision: str) -> Array:
    """The spacing of a dtype's numbers around each element, and no less than at its smallest."""
    epsilon, smallest, _ = FORMATS[precision]
    exponent = np.frexp(np.maximum(abs(wanted), smallest))[1]
    return np.asarray(np.ldexp(np.longdouble(epsilon / 2), exponent))


def longest_sum(inputs: Sequence[Array], output_size: int) -> int:
    """An upper estimate of the terms that one output element adds up.

    That is an input's longest axis, or all of it that one output or one leading index takes in.
    """
    return max(
        (
            max(*array.shape, array.size // max(1, min(array.shape[0], output_size)))
            for array in inputs
            if array.ndim
        ),
        default=1,
    )


def rounding_bound(terms: int) -> float:
    """In units. The errors of a sum's steps add up like a random walk."""
    return BOUND + math.sqrt(max(0, terms - 1))


def lost_digits_bound(
    wanted: Array, unit: Array, precision: str, terms: int, largest: float
) -> Array:
    """The largest error that is still only inaccurate.

    It covers a sum whose every step rounds the same way, float64 that went through float32, and
    an answer that keeps half of its digits, counted from 1 where it is smaller.
    """
    epsilon = FORMATS[precision].epsilon
    coarse = max(epsilon, FORMATS["float32"].epsilon)
    worst_case = max(4 * rounding_bound(terms), terms) * unit * (coarse / epsilon)
    worst_case += (terms - 1) * coarse * largest
    return np.asarray(np.maximum(worst_case, math.sqrt(coarse) * np.maximum(1, abs(wanted))))
