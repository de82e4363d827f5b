"""The numbers that fill a generated tensor. They need only arithmetic, so all machines agree."""

import math
from dataclasses import dataclass

import numpy as np

from harness.formulas.formula import Undefined
from harness.formulas.noise import uniform
from harness.formulas.tolerance import FORMATS
from harness.model.dtypes import COMPLEX_PARTS, INTEGER_RANGES, Array, cast
from harness.sampling.blueprint import Style

_EVERYDAY = 4
_EVERYDAY_WHOLE = 9
_KINKS = np.array([0, 1, 1, -1, -1, 0.5])
# Around the points where exp saturates or overflows: 11, 89 and 710 in the three precisions.
_TAILS = np.array([4.9, 6, 9, 12, 17, 19.5, 25, 40, 87.3, 89.2, 104, 120, 708, 710.2, 750])


@dataclass(frozen=True)
class Bounds:
    """What a domain says of its numbers."""

    low: float = -math.inf
    high: float = math.inf
    nonzero: bool = False
    open: bool = False  # never at `low` or `high`
    finite: bool = False  # no NaN and no infinity
    nan: bool = False  # the docs say what becomes of NaN
    distinct: bool = False

    def admits(self, number: float) -> bool:
        if not math.isfinite(number) and (self.finite or self.distinct):
            return False
        return math.isnan(number) or bool(self.holds(np.array(number)))

    def holds(self, array: Array) -> Array:
        inside = (array >= self.low) & (array <= self.high)
        if self.open:
            inside &= np.isinf(array) | ((array != self.low) & (array != self.high))
        return np.asarray(inside & (array != 0) if self.nonzero else inside)


def numbers(seed: str, count: int, dtype: str, bounds: Bounds, style: Style) -> Array:
    """A vector in the dtype. Where a style's number is out of bounds, an everyday one stays."""
    if dtype in COMPLEX_PARTS:
        real = numbers(seed, count, COMPLEX_PARTS[dtype], bounds, style)
        imaginary_style = style if style in (Style.TIES, Style.CONSTANT) else Style.EVERYDAY
        imaginary = numbers(f"{seed}j", count, COMPLEX_PARTS[dtype], Bounds(), imaginary_style)
        return cast(real + 1j * imaginary, dtype)
    draws = uniform(seed, count)
    if bounds.distinct:
        if style is not Style.EVERYDAY:
            raise Undefined("its elements are distinct")
        # Each falls in a slice of its own, and the slices are shuffled.
        draws = (np.argsort(draws, kind="stable") + 0.25 + draws / 2) / max(count, 1)
    elif style is Style.CONSTANT:
        draws = np.full(count, uniform(seed, 1)[0])
    draw = _floats if dtype in FORMATS else _whole_numbers
    drawn = draw(draws, dtype, bounds, style)
    if bounds.distinct and len(np.unique(drawn)) < count:
        raise Undefined(f"{dtype} has too few numbers")
    return drawn


def _span(low: float, high: float, reach: float) -> tuple[float, float]:
    """Where everyday numbers lie: between two bounds, or within reach of zero or of one bound."""
    start = low if low > -math.inf else min(-reach, high - reach)
    return start, high if high < math.inf else max(reach, start + reach)


def _floats(draws: Array, dtype: str, bounds: Bounds, style: Style) -> Array:
    start, stop = _span(bounds.low, bounds.high, _EVERYDAY)
    drawn = cast(start + (stop - start) * draws, dtype)
    if bounds.nonzero or math.isfinite(bounds.low) or math.isfinite(bounds.high):
        inside = bounds.holds(drawn.astype(np.float64))
        drawn = np.where(inside, drawn, cast(np.array(0.375 * start + 0.625 * stop), dtype))
    if style in (Style.EVERYDAY, Style.CONSTANT):
        return drawn
    styled = cast(_styled(draws, dtype, bounds, style, start, stop), dtype)
    size = abs(styled.astype(np.float64))
    is_normal = (size == 0) | ((size >= FORMATS[dtype].smallest) & np.isfinite(size))
    return np.where(is_normal & bounds.holds(styled.astype(np.float64)), styled, drawn)


def _styled(
    draws: Array, dtype: str, bounds: Bounds, style: Style, start: float, stop: float
) -> Array:
    epsilon, smallest, largest = FORMATS[dtype]
    signs = np.where(draws * 64 % 1 < 0.5, -1.0, 1.0)
    digits = 1 + draws * 4096 % 1
    if style is Style.KINKS:
        return np.resize(_KINKS, len(draws))
    if style is Style.TIES:
        return np.asarray(np.rint(2 * (start + (stop - start) * draws) * 0.8) / 2)
    if style is Style.OFFSET:
        return np.asarray(min(1000, 1 / (16 * epsilon)) + 2 * draws)
    if style is Style.TINY:
        return np.asarray(
            signs * np.ldexp(digits, (draws * math.frexp(smallest)[1]).astype(int) - 4)
        )
    if style is Style.HUGE:
        return np.asarray(
            signs * np.ldexp(digits, (draws * (math.frexp(largest)[1] - 1)).astype(int))
        )
    # Every tail comes up in turn, on both sides.
    turn = np.arange(len(draws)) * 7 + int(draws[:1].sum() * 30)
    tails = _TAILS[turn // 2 % len(_TAILS)] * np.where(turn % 2, -1, 1) * (1 + draws / 4096)
    gap = np.ldexp(digits, (draws * math.frexp(epsilon)[1]).astype(int) - 2)
    tails = np.where(tails < bounds.low, bounds.low + gap, tails)
    return np.asarray(np.where(tails > bounds.high, bounds.high - gap, tails))


def _whole_numbers(draws: Array, dtype: str, bounds: Bounds, style: Style) -> Array:
    least, most = INTEGER_RANGES.get(dtype, (0, 1))
    low, high = (bounds.low + bounds.open, bounds.high - bounds.open)
    if style is Style.WIDE:
        # Past what a float of the same width holds, and for int64 short of overflowing a sum.
        reach = min(most, 2**56)
    else:
        reach = max(
            len(draws) * bounds.distinct,
            2 if style in (Style.TIES, Style.KINKS) else _EVERYDAY_WHOLE,
        )
    start, stop = _span(low, high, reach)
    first, last = max(math.ceil(start), least), min(math.floor(stop), most)
    if first > last or (bounds.nonzero and first == last == 0):
        raise Undefined(f"{dtype} has no number in the domain")
    drawn = first + np.floor(draws.astype(np.longdouble) * (last - first + 1))
    if last - first > 2**53:  # a draw has only so many bits
        drawn = np.clip(drawn + np.floor(draws * 2**20 % 1 * 16), first, last)
    if style is Style.WIDE:  # a wide number over a small one has a wide quotient
        small = _whole_numbers(draws, dtype, bounds, Style.EVERYDAY)
        drawn = np.where(draws * 1024 % 1 < 1 / 3, small, drawn)
    if bounds.nonzero:
        drawn = np.where(drawn == 0, last or first, drawn)
    return np.asarray(drawn, dtype)
