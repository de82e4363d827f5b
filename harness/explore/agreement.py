"""Whether two results agree up to rounding. Far looser than a spec's `close`, on purpose."""

import cmath
from collections.abc import Iterator, Mapping
from typing import Any

from harness.compare import as_tensor
from harness.model.dtypes import COMPLEX_PARTS
from harness.model.values import Value, is_tensor, items_of, numbers_of, seen_through

# What two sound algorithms may differ by, relative to the largest element of the result.
ROUNDING = {"bfloat16": 1e-1, "float16": 2e-2, "float32": 2e-4, "float64": 1e-9}
_LARGEST = {"bfloat16": 3.3e38, "float16": 65504.0, "float32": 3.4e38}


def leaves(value: Value) -> Iterator[Value]:
    """The tensors and plain values inside a value."""
    items = items_of(value)
    if items is None:
        yield seen_through(value)
    for item in items or ():
        yield from leaves(item)


def precision_of(value: Value) -> str | None:
    dtype = value["tensor"] if is_tensor(value) else None
    dtype = COMPLEX_PARTS.get(str(dtype), dtype)
    return dtype if dtype in ROUNDING else None


def disagreement(first: Value, second: Value, inputs: Mapping[str, Value]) -> str | None:
    """`shape`, `value`, or `precision` where only float32's rounding would excuse it.

    Dtypes are not compared, and neither is what cannot be read, such as an object.
    """
    if first == second:
        return None
    ones, others = list(leaves(first)), list(leaves(second))
    if len(ones) != len(others):
        return "shape"
    given = [leaf for value in inputs.values() for leaf in leaves(value)]
    found = {_between(as_tensor(a), as_tensor(b), given) for a, b in zip(ones, others, strict=True)}
    return next((kind for kind in ("shape", "value", "precision") if kind in found), None)


def _between(first: Value, second: Value, given: list[Value]) -> str | None:
    if not (is_tensor(first) and is_tensor(second)):
        return None
    if first["shape"] != second["shape"]:
        return "shape"
    if "data" not in first or "data" not in second or first["data"] == second["data"]:
        return None
    pairs = list(zip(numbers_of(first), numbers_of(second), strict=True))
    precisions = [found for value in (first, second) if (found := precision_of(value))]
    if not precisions:
        return "value"
    # A narrower result dtype overflows sooner, which is a matter of dtype and not of value.
    if first["tensor"] != second["tensor"]:
        largest = min(_LARGEST.get(precision, cmath.inf) for precision in precisions)
        pairs = [pair for pair in pairs if min(map(_size, pair)) <= largest or _has_nan(pair)]
    precisions += [found for value in given if (found := precision_of(value))]
    tolerance = max(ROUNDING[precision] for precision in precisions)
    # An answer near zero is what is left of terms near one.
    scale = max([1.0, *(_size(n) for pair in pairs for n in pair if cmath.isfinite(n))])
    error = max((_distance(*pair) for pair in pairs), default=0.0) / scale
    if error <= tolerance:
        return None
    return "precision" if error <= ROUNDING["float32"] / 100 else "value"


def _size(number: Any) -> float:
    """Within a factor of two of `abs`, which can overflow."""
    return float(max(abs(number.real), abs(number.imag)))


def _has_nan(pair: tuple[Any, Any]) -> bool:
    return any(map(cmath.isnan, pair))


def _distance(first: Any, second: Any) -> float:
    if cmath.isfinite(first) and cmath.isfinite(second):
        return _size(first - second)
    if isinstance(first, complex) or isinstance(second, complex):
        # Which parts of a non-finite complex number are NaN is not standardised.
        return cmath.inf if cmath.isfinite(first) or cmath.isfinite(second) else 0.0
    return 0.0 if first == second or (first != first and second != second) else cmath.inf
