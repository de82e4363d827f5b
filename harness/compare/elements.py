"""Compares the elements of two tensors of one shape."""

import numpy as np

from harness.compare.policies import Policy, Scale
from harness.compare.precision import COARSEST_FIRST, precision_for
from harness.model.describe import MAX_SHOWN
from harness.model.difference import Aspect, Difference
from harness.model.dtypes import ANY_DTYPE, Array, cast, precision_of
from harness.model.values import (
    MAX_LISTED,
    Inputs,
    Tensor,
)

_LARGEST = {"bfloat16": 3.3e38, "float16": 65504.0, "float32": 3.4e38}


def element_difference(
    wanted: Tensor, got: Tensor, policy: Policy, inputs: Inputs
) -> Difference | None:
    if wanted.is_filled and got.is_filled:
        wanted, got = (Tensor(one.dtype, one.elements.flat[:1]) for one in (wanted, got))
    is_free = ANY_DTYPE in (wanted.dtype, got.dtype) and not policy.signed_zeros
    if is_free and not wanted.is_long and wanted.elements.tolist() == got.array.tolist():
        return None  # the usual case, kept quick
    precision = precision_for(wanted, got, policy, inputs)
    for start in range(0, wanted.size, MAX_LISTED):  # a block at a time, to bound the memory
        written, seen = (
            Tensor(one.dtype, one.elements.flat[start : start + MAX_LISTED])
            for one in (wanted, got)
        )
        candidates = roundings(written, seen.dtype, precision)
        apart = np.logical_and.reduce(
            [_apart(written, candidate, seen, policy, precision) for candidate in candidates]
        )
        if positions := np.flatnonzero(apart)[:MAX_SHOWN].tolist():
            at = positions[0]
            what = (
                f"element {start + at} is {seen.array.item(at)!r}, not {candidates[0].item(at)!r}"
            )
            return Difference(Aspect.ELEMENTS, what, tuple(start + one for one in positions))
    return None


def roundings(written: Tensor, returned: str, precision: str | None) -> list[Array]:
    """What a correct result may hold for the written numbers. Whole numbers are kept exactly."""
    if written.dtype != ANY_DTYPE or precision is None:
        return [written.array]
    held = precision_of(returned) or precision
    # A result that is wider than the inputs may carry their rounding, or none.
    dtypes = {precision, max(held, precision, key=COARSEST_FIRST.index)}
    finest_first = sorted(dtypes, key=COARSEST_FIRST.index, reverse=True)
    return [_rounded(written.numbers(), dtype) for dtype in finest_first]


def _rounded(numbers: list[complex], dtype: str) -> Array:
    rounded = np.array(numbers, object)
    fractions = [at for at, number in enumerate(numbers) if not isinstance(number, int)]
    wide = rounded[fractions].astype(np.complex128)
    reals, imaginaries = (cast(part, dtype).tolist() for part in (wide.real, wide.imag))
    for at, real, imaginary in zip(fractions, reals, imaginaries, strict=True):
        rounded[at] = complex(real, imaginary) if isinstance(numbers[at], complex) else real
    return rounded


def _apart(
    written: Tensor, held: Array, got: Tensor, policy: Policy, precision: str | None
) -> Array:
    """For each element, whether the two are further apart than the policy allows."""
    tolerance = policy.tolerances.get(precision or "", 0)
    with np.errstate(all="ignore"):  # even widening warns, of a signalling NaN
        one, other = _widened(held), _widened(got.array)
        finite = np.isfinite(one) & np.isfinite(other)
        allowed = tolerance * _scale(policy, written, one, other)
        by_parts = _same_part(one.real, other.real, allowed, policy)
        by_parts &= _same_part(one.imag, other.imag, allowed, policy)
        near = by_parts & ~(finite & (abs(one - other) > allowed))
        if not policy.types:
            near |= _excused_by_dtype(written, got, one, other)
    if object in (held.dtype, got.array.dtype) and not tolerance:
        # Only Python compares a whole number of any size with a float exactly.
        near &= ~finite | (held.astype(object) == got.array.astype(object))
    return np.asarray(~near)


def _widened(array: Array) -> Array:
    """The array as long doubles, which hold every 64-bit integer and overflow far later."""
    if array.dtype != object:
        return array.astype(np.clongdouble)
    wide = np.zeros(array.shape, np.clongdouble)
    wide.real = [np.longdouble(number.real) for number in array]
    wide.imag = [np.longdouble(number.imag) for number in array]
    return wide


def _scale(policy: Policy, written: Tensor, one: Array, other: Array) -> Array:
    ours, theirs = _finite_size(one), _finite_size(other)
    if policy.scale is Scale.FLOORED:  # an answer near zero is what is left of terms near one
        return np.asarray(np.maximum(policy.floor, np.maximum(ours, theirs)))
    if policy.scale is Scale.EITHER:
        return np.where((one == 0) | (other == 0), 1, np.maximum(ours, theirs))
    # A number that only underflows to zero earns no absolute tolerance.
    return np.where(written.elements == 0, 1, ours)


def _finite_size(array: Array) -> Array:
    """Each element's magnitude, leaving out a part that is NaN or infinite."""
    parts = (np.where(np.isfinite(part), part, 0) for part in (array.real, array.imag))
    return np.asarray(np.hypot(*parts))


def _same_part(one: Array, other: Array, allowed: Array, policy: Policy) -> Array:
    same = (one == other) | (np.isnan(one) & np.isnan(other)) | (abs(one - other) <= allowed)
    if policy.nan_for_infinity:
        same |= (np.isnan(one) & np.isinf(other)) | (np.isinf(one) & np.isnan(other))
    if policy.signed_zeros:
        same &= (one != 0) | (other != 0) | (np.signbit(one) == np.signbit(other))
    return np.asarray(same)


def _excused_by_dtype(wanted: Tensor, got: Tensor, one: Array, other: Array) -> Array:
    """The elements that differ in what no standard fixes, or by a narrower dtype's overflow."""
    excused = np.zeros(one.shape, bool)
    if "complex" in wanted.dtype + got.dtype:  # which parts of a non-finite number are NaN
        excused |= ~np.isfinite(one) & ~np.isfinite(other)
    if wanted.dtype != got.dtype:
        largest = min(_LARGEST.get(precision_of(t.dtype) or "", np.inf) for t in (wanted, got))
        excused |= np.minimum(abs(one), abs(other)) > largest
    return excused
