"""A formula's result for one input, and how a framework's result compares with it."""

import dataclasses
import functools
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from harness.formulas import tolerance
from harness.formulas.formula import (
    FormulaError,
    Operands,
    Outputs,
    Undefined,
    inexact_in,
    map_operands,
)
from harness.formulas.library import CONSTANTS
from harness.formulas.sensitivity import Sensitivity, jittered, measure
from harness.formulas.tolerance import FORMATS
from harness.model.describe import describe_value
from harness.model.dtypes import INTEGER_RANGES, STORAGE, Array, cast, precision_of
from harness.model.symptom import Symptom
from harness.model.values import Tensor, Value, items_of, number_of

# Few pairs of copies settle most results. An estimate from so few can be low by chance.
_PAIRS = (3, 16)
_MANY = 512  # elements, above which each further copy is worth avoiding
_RANGES = {**INTEGER_RANGES, "bool": (0, 1)}


class Miss(NamedTuple):
    """The element that is furthest off."""

    output: int | None  # its position, where there are several
    position: int  # in row-major order
    wanted: complex
    allowed: float


class Fault(NamedTuple):
    symptom: Symptom
    reason: str
    miss: Miss | None = None


class Comparison(NamedTuple):
    fault: Fault | None = None
    ulps: float | None = None  # the worst error, where a float element is finite and bound


@dataclass
class Reference:
    """Raises Undefined where the formula has no value, or leaves even long double's range."""

    compute: Callable[[Operands], Outputs]
    operands: Operands
    dtype: str  # of the data among the inputs
    precision: str  # the float dtype whose rounding is excused
    is_elementwise: bool = False
    binds_nan: bool = False  # the claim says what becomes of a NaN among the inputs
    is_extreme: bool = False  # the inputs come near the ends of the dtype's range
    slack: Sequence[Array] = ()  # for each output, the uncertainty of the formula's own value
    known: Outputs | None = None  # what `compute` gives, where the caller has it already
    may_saturate: bool = False  # so leaving long double's range does no harm
    outputs: Outputs = field(init=False)

    def __post_init__(self) -> None:
        beyond: Any = "ignore" if self.may_saturate else "raise"
        with np.errstate(all="ignore", over=beyond, under=beyond):
            self.outputs = self.known or self.compute(self.operands)
        self._wanted = [None if one is None else _widened(one) for one in self.outputs.arrays]
        self._moves: dict[int, bool] = {}
        self._ulps: dict[int, Array] = {}
        self._sensitivities: dict[tuple[int, int], Sensitivity] = {}

    def compare(self, value: Value) -> Comparison:
        items = items_of(value) if self.outputs.is_sequence else [value]
        if items is None or len(items) != len(self._wanted):
            count = len(self._wanted)
            said = "one result" if items is None else f"{len(items)} outputs"
            return Comparison(Fault(Symptom.WRONG_SHAPE, f"{said}, not {count} outputs"))
        with np.errstate(all="ignore"):
            found = [self.compare_output(position, item) for position, item in enumerate(items)]
        return found[0] if len(found) == 1 else gravest(found)

    def compare_output(self, position: int, value: Value) -> Comparison:
        """Compare one output, under an `np.errstate` that ignores everything."""
        wanted = self._wanted[position]
        if wanted is None:
            return Comparison()
        got = _as_tensor(value)
        if got is None or got.shape != wanted.shape:
            what = f"shape {list(got.shape)}" if got else describe_value(value)[:80]
            reason = f"{self._place(position)}{what}, not shape {list(wanted.shape)}"
            return Comparison(Fault(Symptom.WRONG_SHAPE, reason))
        if not wanted.size:
            return Comparison()
        if precision_of(got.dtype) is None:
            return Comparison(self._compare_whole(position, wanted, got))
        if position not in self._ulps:
            self._ulps[position] = tolerance.ulp_of(wanted, self.precision)
        ulps = abs(got.elements - wanted) / self._ulps[position]
        if (worst := ulps.max()) <= tolerance.PLAINLY_CLOSE:
            return Comparison(None, float(worst))
        telling = np.isfinite(ulps) & (abs(wanted) >= FORMATS[self.precision].smallest)
        worst = float(min(ulps[telling].max(), 1e300)) if telling.any() else None
        if self.is_elementwise and wanted.size > _MANY and not self.slack:
            return Comparison(self._compare_furthest(position, got, ulps), worst)
        return Comparison(self._compare_floats(position, wanted, got), worst)

    def _compare_furthest(self, position: int, got: Tensor, ulps: Array) -> Fault | None:
        """For an elementwise op, look closely only at the elements that are furthest off."""
        wanted = self._wanted[position]
        assert wanted is not None
        apart = np.where(_same(got.elements, wanted) | self._open(wanted), 0, ulps).astype(float)
        chosen = np.sort(np.argsort(apart, axis=None, kind="stable")[-_MANY:])  # NaN sorts last

        def pick(array: Any) -> Any:
            return np.broadcast_to(array, wanted.shape).flat[chosen] if np.ndim(array) else array

        picked = {
            n: pick(one) if isinstance(one, np.ndarray) else one for n, one in self.operands.items()
        }
        part = dataclasses.replace(self, operands=picked, known=None)
        fault = part.compare_output(position, Tensor(got.dtype, pick(got.elements))).fault
        if not (fault and fault.miss):
            return fault
        at = int(chosen[fault.miss.position])
        return self._fault(fault.symptom, position, at, wanted, got, fault.miss.allowed)

    def shown(self) -> Value:
        """The result as a value, rounded to the precision."""
        tensors = tuple(None if one is None else self._rounded(one) for one in self.outputs.arrays)
        return tensors if self.outputs.is_sequence else tensors[0]

    def _rounded(self, array: Array) -> Tensor:
        dtype = {"b": "bool", "f": self.precision, "c": "complex128"}.get(array.dtype.kind, "int64")
        if array.dtype.kind == "f" and self.dtype in _RANGES:
            is_whole = ((abs(array) < 2**63) & (array == np.rint(array))).all()
            dtype = "int64" if is_whole else dtype
        return Tensor(dtype, cast(array, dtype))

    def _place(self, position: int) -> str:
        return f"output {position}: " if self.outputs.is_sequence else ""

    @functools.cached_property
    def _inputs(self) -> list[Array]:
        return inexact_in(self.operands)

    @functools.cached_property
    def _has_nan(self) -> bool:
        return any(np.isnan(array).any() for array in self._inputs)

    def _open(self, wanted: Array) -> Array:
        """The elements for which the formula has no one value, such as inf * 0."""
        invalid = np.isnan(wanted) & (not self._has_nan)
        return np.asarray(invalid if self.is_elementwise else np.full(wanted.shape, invalid.any()))

    def _sensitivity(self, position: int, wanted: Array, pairs: int) -> Sensitivity:
        if (position, pairs) not in self._sensitivities:
            epsilon = FORMATS[self.precision].epsilon
            self._sensitivities[position, pairs] = measure(
                self.compute, self.operands, position, wanted, epsilon, pairs
            )
        return self._sensitivities[position, pairs]

    def _compare_whole(self, position: int, wanted: Array, got: Tensor) -> Fault | None:
        """Whole numbers are exact. What wraps around is left to written cases."""
        seen = got.elements.astype(np.longdouble)
        apart = seen != wanted
        if not apart.any():
            return None
        lows, highs = zip(
            *(_RANGES[d] for d in (got.dtype, self.dtype) if d in _RANGES), strict=True
        )
        fits = (wanted.real >= np.longdouble(min(lows))) & (
            wanted.real <= np.longdouble(max(highs))
        )
        apart &= ~self._open(wanted) & (fits | (self.dtype not in _RANGES))
        if apart.any() and self.dtype not in _RANGES:
            jumps = self._sensitivity(position, wanted, _PAIRS[-1])
            apart &= (seen != jumps.lowest) & (seen != jumps.highest)
        if not apart.any():
            return None
        at = int(np.argmax(apart))
        return self._fault(self._wrong(), position, at, wanted, got, 0)

    def _compare_floats(self, position: int, wanted: Array, got: Tensor) -> Fault | None:
        seen = _widened(got.elements)
        epsilon, smallest, _ = FORMATS[self.precision]
        floor = smallest + (self.slack[position] if self.slack else 0)  # subnormals may be flushed
        settled = self._open(wanted) | _same(seen, wanted)
        size = np.where(np.isfinite(wanted), abs(wanted), 0)
        error = np.where(settled, 0, self._error(seen, wanted, got.dtype))
        terms = self._terms(position, wanted)
        bound = tolerance.rounding_bound(terms)
        unit = epsilon * size
        for pairs in (0, *_PAIRS):
            if pairs:
                moved = self._sensitivity(position, wanted, pairs)
                unit = epsilon * size + moved.unit
                ends = (self._error(seen, end, got.dtype) for end in (moved.lowest, moved.highest))
                across = np.fmin(*ends) <= bound * unit
                error = np.where(across & (error > bound * unit), 0, error)
            allowed = bound * unit + floor
            if (error <= allowed).all():
                return None
            is_costly = wanted.size > _MANY or self.slack
            if pairs and is_costly and (error > tolerance.MARGIN * allowed).mean() > 0.25:
                break  # no better estimate would excuse so many
        largest = max(
            (abs(a[np.isfinite(a)]).max(initial=0) for a in map(np.asarray, self._inputs)),
            default=0,
        )
        inaccurate = tolerance.lost_digits_bound(size, unit, self.precision, terms, largest) + floor
        if (error > inaccurate).any():
            symptom, excess = self._wrong(), error / inaccurate
        else:
            excess = error / allowed
            symptom = Symptom.LOST_DIGITS if excess.max() > tolerance.MARGIN else Symptom.ROUNDING
        at = int(np.argmax(excess))
        return self._fault(symptom, position, at, wanted, got, float(np.ravel(allowed)[at]))

    def _error(self, seen: Array, wanted: Array, returned: str) -> Array:
        """The distance. An infinity stands for any number that the dtype cannot hold."""
        holder = self.precision if precision_of(self.dtype) else precision_of(returned)
        largest = FORMATS[holder or self.precision].largest
        if wanted.dtype.kind == "c" or seen.dtype.kind == "c":
            overflowed = ~np.isfinite(seen) & np.isfinite(wanted) & (abs(wanted) >= largest)
            error = np.where(overflowed, 0, abs(seen - wanted))
        else:
            overflowed = np.isinf(seen) & (np.sign(seen) == np.sign(wanted))
            error = np.where(overflowed, np.maximum(0, largest - abs(wanted)), abs(seen - wanted))
        return np.where(np.isnan(error), np.inf, error)

    def _terms(self, position: int, wanted: Array) -> int:
        if self.is_elementwise:
            return 1
        terms = tolerance.longest_sum([np.asarray(array) for array in self._inputs], wanted.size)
        return 1 if terms > 1 and not self.slack and self._only_moves(position) else terms

    def _only_moves(self, position: int) -> bool:
        """Whether an output holds only zeros and elements of the inputs, so that nothing is added.

        The inputs are moved a little first, or the mean of equal elements would pass for that.
        """
        if position not in self._moves:
            operands = jittered(self.operands, 0, FORMATS[self.precision].epsilon)
            held = np.concatenate([[0], *map(np.ravel, inexact_in(operands))])
            try:
                output = self.compute(operands).arrays[position]
            except (Undefined, IndexError):
                output = None
            self._moves[position] = output is not None and bool(
                np.isin(output.flat[:_MANY], held).all()
            )
        return self._moves[position]

    def _wrong(self) -> Symptom:
        """What a plainly different answer amounts to on this input."""
        is_complex = any(
            array.dtype.kind == "c" and not np.isfinite(array).all() for array in self._inputs
        )
        if is_complex or (self._has_nan and not self.binds_nan):
            return Symptom.NOT_FINITE
        return Symptom.OUT_OF_RANGE if self._leaves_range else Symptom.WRONG_VALUE

    @functools.cached_property
    def _leaves_range(self) -> bool:
        """Whether the formula as written overflows in the inputs' own dtype.

        An exponential does not count: it overflows on everyday values, so every usable kernel
        steers around that.
        """
        if self.slack:
            return False

        def narrowed(array: Array) -> Any:
            is_complex = array.dtype.kind == "c"
            return array.astype(
                STORAGE[
                    self.dtype
                    if is_complex and "complex" in self.dtype
                    else "complex64"
                    if is_complex
                    else self.precision
                ]
            )

        log = io.StringIO()
        under: Any = "log" if self.is_extreme else "ignore"
        with np.errstate(all="ignore", over="log", under=under, call=log):
            try:
                self.compute(map_operands({**CONSTANTS, **self.operands}, narrowed))
            except (Undefined, FormulaError):
                return False
        return any(" in exp" not in line for line in log.getvalue().splitlines())

    def _fault(
        self, symptom: Symptom, position: int, at: int, wanted: Array, got: Tensor, allowed: float
    ) -> Fault:
        exact = np.ravel(wanted)[at]
        is_whole = (
            precision_of(got.dtype) is None and np.isfinite(exact) and exact == np.rint(exact)
        )
        number = (
            int(exact.real)
            if is_whole
            else complex(exact)
            if wanted.dtype.kind == "c"
            else float(exact)
        )
        shown = bool(number) if got.dtype == "bool" and number in (0, 1) else number
        reason = f"{self._place(position)}element {at} is {got.elements.item(at)!r}, not {shown!r}"
        output = position if self.outputs.is_sequence else None
        return Fault(symptom, reason, Miss(output, at, number, min(allowed, 1e308)))


def gravest(comparisons: Sequence[Comparison]) -> Comparison:
    faults = [one.fault for one in comparisons if one.fault]
    ulps = [one.ulps for one in comparisons if one.ulps is not None]
    return Comparison(
        min(faults, key=lambda f: f.symptom.rank, default=None), max(ulps, default=None)
    )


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


def _as_tensor(value: Value) -> Tensor | None:
    if isinstance(value, Tensor):
        return value
    if (number := number_of(value)) is None:
        return None
    array = np.array(number)
    return Tensor(array.dtype.name, array) if array.dtype != object else None
