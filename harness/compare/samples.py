"""Whether a sample could come from a distribution, or two samples from the same one.

By the Dvoretzky-Kiefer-Wolfowitz inequality, the distribution function of n independent draws is
anywhere more than d from the true one with a chance of at most 2 exp(-2 n d^2). That holds for any
distribution, continuous or discrete, and so it also holds at the few steps that a sample keeps.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from harness.compare.policies import CLOSE, through_float32
from harness.model.dtypes import Array
from harness.model.values import Digest

FALSE_ALARM = 1e-12  # the chance that a correct sample is off by more than its margin
_TINY = 1e-300
Shares = Callable[[Array], Array]  # of the elements that are no larger than each of some values


class Gap(NamedTuple):
    """A place where a sample's distribution function is off by more than chance allows."""

    side: str  # `below` or `up to`
    value: float
    seen: float
    wanted: float

    def __str__(self) -> str:
        where = f"{self.side} {self.value:.6g}"
        return f"{self.seen:.1%} of the elements are {where}, not {self.wanted:.1%}"


def rounding_of(sample: Digest) -> float:
    """The relative error that an element may have. A parameter may be held in float32."""
    return through_float32(CLOSE).tolerances.get(sample.dtype, 0)


def slack_of(sample: Digest, values: Array) -> Array:
    """How far rounding may have moved each value. Never zero, so that it steps off an atom."""
    slack: Array = np.nan_to_num(abs(values) * max(rounding_of(sample), 1e-12)) + _TINY
    return slack


def margin_of(sample: Digest) -> float:
    """How far the shares of a correct sample may be from the true ones."""
    chance = math.sqrt(math.log(2 / FALSE_ALARM) / (2 * math.prod(sample.shape)))
    return chance + rounding_of(sample)


def widest_gap(sample: Digest, least: Shares, most: Shares, margin: float) -> Gap | None:
    """Where a sample is furthest outside two bounds on a distribution function, beyond a margin."""
    values, below, up_to = np.array(sample.steps).T
    size, slack = math.prod(sample.shape), slack_of(sample, values)
    with np.errstate(all="ignore"):
        floor, ceiling = least(values - slack), most(values + slack)
    too_few, too_many = np.nan_to_num([floor - below / size, up_to / size - ceiling])
    if max(too_few.max(), too_many.max()) <= margin:
        return None
    if too_few.max() > too_many.max():
        at = too_few.argmax()
        return Gap("below", values[at], below[at] / size, floor[at])
    at = too_many.argmax()
    return Gap("up to", values[at], up_to[at] / size, ceiling[at])


def sample_difference(first: Digest, second: Digest) -> str | None:
    """How the second sample is distributed otherwise. None if one distribution could give both."""
    has_nan = [math.isnan(sample.steps[-1][0]) for sample in (first, second)]
    if any(has_nan):
        return None if all(has_nan) else f"{'some' if has_nan[1] else 'no'} elements are NaN"
    margin = margin_of(first) + margin_of(second)
    if gap := widest_gap(second, *_bounds(first), margin):
        return str(gap)
    gap = widest_gap(first, *_bounds(second), margin)
    return str(gap._replace(seen=gap.wanted, wanted=gap.seen)) if gap else None


def _bounds(sample: Digest) -> tuple[Shares, Shares]:
    """The least and the most that a sample's distribution function can be between its steps."""
    values, below, up_to = np.array(sample.steps).T
    size = math.prod(sample.shape)
    least, most = np.append(0, up_to) / size, np.append(below, size) / size
    return (
        lambda at: least[np.searchsorted(values, at, "right")],
        lambda at: most[np.searchsorted(values, at, "right")],
    )
