"""Compares the elements of one output with the formula's. docs/formulas.md gives the rules."""

import functools
from typing import Any

import numpy as np

from harness.formulas import tolerance
from harness.formulas.fault import Comparison, Fault, Miss
from harness.formulas.formula import Undefined, inexact_in
from harness.formulas.problem import Problem
from harness.formulas.sensitivity import Gauge, jittered
from harness.formulas.tolerance import FORMATS
from harness.model.dtypes import INTEGER_RANGES, Array, precision_of
from harness.model.symptom import Symptom
from harness.model.values import Tensor

# Few pairs of copies settle most results. An estimate from so few can be low by chance.
_PAIRS = (2, 4, 8, 16)
_MANY = 512  # elements, above which each further copy is worth avoiding
WHOLE_RANGES = {**INTEGER_RANGES, "bool": (0, 1)}


class Output:
    """What is measured for one target's result serves the next one too.

    `slack` is the uncertainty of an estimate, such as a gradient's, and None for a formula's own
    value. Use it under an `np.errstate` that ignores everything.
    """

    def __init__(self, problem: Problem, position: int, wanted: Array, slack: Array | None) -> None:
        self._problem, self._position, self._slack = problem, position, slack
        self.wanted = _widened(wanted)
        self._format = FORMATS[problem.precision]

    def compare(self, got: Tensor) -> Comparison:
        """Compare a tensor of the right shape."""
        wanted = self.wanted
        if not wanted.size:
            return Comparison()
        if precision_of(got.dtype) is None:
            return Comparison(self._compare_whole(got))
        ulps = abs(got.elements - wanted) / self._ulp
        if (worst := ulps.max()) <= tolerance.PLAINLY_CLOSE:
            return Comparison(None, float(worst))
        telling = np.isfinite(ulps) & (abs(wanted) >= self._format.smallest)
        worst = float(min(ulps[telling].max(), 1e300)) if telling.any() else None
        if self._problem.is_elementwise and wanted.size > _MANY and self._slack is None:
            return Comparison(self._compare_furthest(got, ulps), worst)
        return Comparison(self._compare_floats(got), worst)

    @functools.cached_property
    def _ulp(self) -> Array:
        return tolerance.ulp_of(self.wanted, self._problem.precision)

    @functools.cached_property
    def _open(self) -> Array:
        """The elements for which the formula has no one value, such as inf * 0."""
        problem, shape = self._problem, self.wanted.shape
        invalid = np.isnan(self.wanted) & ~problem.reached_by(np.isnan, shape)
        return np.asarray(invalid if problem.is_elementwise else np.full(shape, invalid.any()))

    @functools.cached_property
    def _gauge(self) -> Gauge:
        # A gradient is open wherever it jumps.
        return Gauge(self._problem, self._position, self.wanted, has_jumps=self._slack is None)

    def _compare_whole(self, got: Tensor) -> Fault | None:
        """Whole numbers are exact. What wraps around is left to written cases."""
        seen, wanted = got.elements.astype(np.longdouble), self.wanted
        if not (apart := seen != wanted).any():
            return None
        apart &= ~self._open
        if self._problem.dtype in WHOLE_RANGES:
            ranges = WHOLE_RANGES[got.dtype], WHOLE_RANGES[self._problem.dtype]
            ends = np.array([np.longdouble(end) for pair in ranges for end in pair])
            apart &= (wanted.real >= ends.min()) & (wanted.real <= ends.max())
        elif apart.any():
            jumps = self._gauge.measure(_PAIRS[-1])
            apart &= (seen != jumps.lowest) & (seen != jumps.highest)
        return self._wrong(got, apart, np.zeros(wanted.shape)) if apart.any() else None

    def _compare_furthest(self, got: Tensor, ulps: Array) -> Fault | None:
        """For an elementwise op, look closely only at the elements that are furthest off."""
        apart = np.where(_same(got.elements, self.wanted) | self._open, 0, ulps).astype(float)
        chosen = np.sort(np.argsort(apart, axis=None, kind="stable")[-_MANY:])  # NaN sorts last

        def pick(thing: Any) -> Any:
            is_tensor = isinstance(thing, np.ndarray) and thing.ndim
            return np.broadcast_to(thing, got.shape).flat[chosen] if is_tensor else thing

        picked = {name: pick(one) for name, one in self._problem.operands.items()}
        part = Output(self._problem.with_operands(picked), self._position, pick(self.wanted), None)
        fault = part.compare(Tensor(got.dtype, pick(got.elements))).fault
        if not (fault and fault.miss):
            return fault
        return self._fault(fault.symptom, got, int(chosen[fault.miss.position]), fault.miss.allowed)

    def _compare_floats(self, got: Tensor) -> Fault | None:
        seen, wanted = _widened(got.elements), self.wanted
        # Subnormals may be flushed.
        floor = self._format.smallest + (0 if self._slack is None else self._slack)
        size = np.where(np.isfinite(wanted), abs(wanted), 0)
        error = np.where(self._open | _same(seen, wanted), 0, self._error(seen, wanted, got.dtype))
        bound = tolerance.rounding_bound(self._terms)
        unit = self._format.epsilon * size
        is_costly = wanted.size > _MANY or self._slack is not None
        is_single = self._problem.is_elementwise and len(self._problem.inputs) == 1
        for pairs in (0, *[1] * is_single, *_PAIRS):
            if pairs:
                moved = self._gauge.measure(pairs)
                unit = self._format.epsilon * size + moved.unit
                ends = (self._error(seen, end, got.dtype) for end in (moved.lowest, moved.highest))
                error = np.where(np.fmin(*ends) <= bound * unit, 0, error)
            allowed = bound * unit + floor
            if (error <= allowed).all():
                return None
            if pairs > 2 and is_costly and (error > tolerance.MARGIN * allowed).mean() > 0.25:
                break  # no better estimate would excuse so many
            # A small change that comes from a single number is not low by chance.
            if pairs == 1 and (error <= tolerance.MARGIN * allowed).all():
                is_small = unit <= np.sqrt(self._format.epsilon) * size
                if (is_small | (error <= allowed)).all():
                    break
        inaccurate = floor + tolerance.lost_digits_bound(
            size, unit, self._problem.precision, self._terms, self._problem.largest_input
        )
        if not all(one.size for one in self._problem.inputs):
            inaccurate = allowed  # no digits are lost on no terms: a tiny answer is garbage
        if (error > inaccurate).any():
            return self._wrong(got, np.where(error > inaccurate, error / inaccurate, 0), allowed)
        excess = error / allowed
        symptom = Symptom.LOST_DIGITS if excess.max() > tolerance.MARGIN else Symptom.ROUNDING
        at = int(np.argmax(excess))
        return self._fault(symptom, got, at, np.ravel(allowed)[at])

    def _error(self, seen: Array, wanted: Array, returned: str) -> Array:
        """The distance. An infinity stands for any number that the dtype cannot hold."""
        from_whole = None if precision_of(self._problem.dtype) else precision_of(returned)
        largest = FORMATS[from_whole or self._problem.precision].largest
        if wanted.dtype.kind == "c" or seen.dtype.kind == "c":
            overflowed = ~np.isfinite(seen) & np.isfinite(wanted) & (abs(wanted) >= largest)
            error = np.where(overflowed, 0, abs(seen - wanted))
        else:
            overflowed = np.isinf(seen) & (np.sign(seen) == np.sign(wanted))
            error = np.where(overflowed, np.maximum(0, largest - abs(wanted)), abs(seen - wanted))
        return np.where(np.isnan(error), np.inf, error)

    @functools.cached_property
    def _terms(self) -> int:
        if self._problem.is_elementwise:
            return 1
        terms = tolerance.longest_sum(self._problem.inputs, self.wanted.size)
        return 1 if terms > 1 and self._slack is None and self._only_moves() else terms

    def _only_moves(self) -> bool:
        """Whether it holds only zeros and elements of the inputs, so that nothing is added up.

        The inputs are moved a little first, or the mean of equal elements would pass for that.
        """
        operands = jittered(self._problem.operands, 0, self._format.epsilon)
        held = np.concatenate([[0], *map(np.ravel, inexact_in(operands))])
        try:
            output = self._problem.compute(operands).arrays[self._position]
        except (Undefined, IndexError):
            return False
        return output is not None and bool(np.isin(output.flat[:_MANY], held).all())

    def _wrong(self, got: Tensor, excess: Array, allowed: Array) -> Fault:
        """The fault where some elements, those with an excess, are plainly other than wanted."""
        documented = np.where(self._problem.is_undocumented(got.shape), 0, excess)
        at = int(np.argmax(documented if documented.any() else excess))
        symptom = Symptom.WRONG_VALUE if documented.any() else Symptom.NOT_FINITE
        if documented.any() and self._slack is None and self._problem.leaves_range:
            symptom = Symptom.OUT_OF_RANGE
        return self._fault(symptom, got, at, np.ravel(allowed)[at])

    def _fault(self, symptom: Symptom, got: Tensor, at: int, allowed: float) -> Fault:
        exact = np.ravel(self.wanted)[at]
        number = complex(exact) if self.wanted.dtype.kind == "c" else float(exact)
        if got.dtype in WHOLE_RANGES and isinstance(number, float) and number.is_integer():
            number = bool(exact) if got.dtype == "bool" and exact in (0, 1) else int(exact)
        reason = f"element {at} is {got.elements.item(at)!r}, not {number!r}"
        return Fault(symptom, reason, Miss(None, at, number, float(min(allowed, 1e308))))


def _widened(array: Array) -> Array:
    return array.astype(np.clongdouble if array.dtype.kind == "c" else np.longdouble, copy=False)


def _same(seen: Array, wanted: Array) -> Array:
    """Equal, with NaN equal to NaN. Beside a part that is not finite, a finite one is any."""
    same = (seen == wanted) | (np.isnan(seen) & np.isnan(wanted))
    if wanted.dtype.kind == "c":
        parts = zip((seen.real, seen.imag), (wanted.real, wanted.imag), strict=True)
        real, imaginary = ((a == b) | (np.isfinite(a) & np.isfinite(b)) for a, b in parts)
        same |= np.isinf(wanted) & real & imaginary
    return np.asarray(same)
