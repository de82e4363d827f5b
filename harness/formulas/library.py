"""The names that a formula can use. docs/formulas.md lists them."""

import ctypes
import importlib
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from harness.model.dtypes import Array

Axis = int | Sequence[int] | None
CONSTANTS = {"pi": 4 * np.arctan(np.longdouble(1)), "e": np.exp(np.longdouble(1))}


def along(
    function: Callable[..., Any], x: Array, axis: Axis = None, keepdim: bool = False, *more: Any
) -> Any:
    """Apply a function of the last axis to some axes of x, or to all of them.

    Those axes are joined into one. If the function keeps it, it goes back to the axis's place.
    This is written out, so that numpy's own handling of axes does not judge itself.
    """
    x = np.asarray(x)
    named = range(x.ndim) if axis is None else axis if isinstance(axis, Sequence) else [axis]
    if any(not -x.ndim <= one < x.ndim for one in named):
        raise ValueError(f"a tensor of rank {x.ndim} has no axis {axis}")
    chosen = sorted(one % x.ndim for one in named)
    others = [one for one in range(x.ndim) if one not in chosen]
    outer = [x.shape[one] for one in others]
    lanes = x.transpose(others + chosen).reshape(*outer, math.prod(x.shape[one] for one in chosen))

    def put_back(result: Array) -> Array:
        if np.ndim(result) > len(outer):
            return np.moveaxis(result, -1, chosen[0]) if others else result
        kept = [1 if one in chosen else length for one, length in enumerate(x.shape)]
        return np.reshape(result, kept if keepdim else outer)

    results = function(lanes, *more)
    return tuple(map(put_back, results)) if isinstance(results, tuple) else put_back(results)


def _reduction(ufunc: np.ufunc) -> Callable[..., Any]:
    return lambda x, axis=None, keepdim=False: along(
        lambda lanes: ufunc.reduce(lanes, -1), x, axis, keepdim
    )


def _scan(ufunc: np.ufunc) -> Callable[..., Any]:
    return lambda x, axis=None: along(lambda lanes: ufunc.accumulate(lanes, -1), x, axis)


def _count(x: Array, axis: Axis = None) -> Any:
    """How many elements a reduction over the axes takes in."""
    return np.longdouble(
        along(lambda lanes: np.full(lanes.shape[:-1], lanes.shape[-1]), x, axis).max(initial=0)
    )


def _mean(x: Array, axis: Axis = None, keepdim: bool = False) -> Any:
    return along(lambda lanes: np.add.reduce(lanes, -1) / lanes.shape[-1], x, axis, keepdim)


def _special(name: str) -> Callable[[Array], Array]:
    """A function that numpy lacks. scipy has it in float64 only, and is slow to import."""

    def function(x: Array) -> Array:
        found = getattr(importlib.import_module("scipy.special"), name)
        return np.asarray(found(np.asarray(x, np.float64)), np.result_type(x, np.float16))

    return function


def _lgamma(x: Array) -> Array:
    """The C library's long double one, rounded to float64. scipy's loses digits near its zeros."""
    function = ctypes.CDLL("libm.so.6").lgammal
    function.restype, function.argtypes = ctypes.c_longdouble, [ctypes.c_longdouble]
    values = np.frompyfunc(function, 1, 1)(np.asarray(x, np.float64))
    return np.asarray(values, np.result_type(x, np.float16))


_SMOOTH = (
    *("sqrt", "cbrt", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "conj"),
    *("sin", "cos", "tan", "sinh", "cosh", "tanh", "arcsin", "arccos", "arctan"),
    *("arcsinh", "arccosh", "arctanh", "abs"),
)
# Arithmetic says what these make of NaN. For a function that selects, only the docs can.
ARITHMETIC: dict[str, Any] = {
    **{name: getattr(np, name) for name in _SMOOTH},
    **{name: _special(name) for name in ("erf", "erfc", "erfinv", "digamma")},
    "lgamma": _lgamma,
    "sum": _reduction(np.add),
    "prod": _reduction(np.multiply),
    "cumsum": _scan(np.add),
    "cumprod": _scan(np.multiply),
    "mean": _mean,
    "count": _count,
    **CONSTANTS,
}
_SELECTING = (
    *("where", "maximum", "minimum", "clip", "sign", "signbit", "copysign", "arctan2", "fmod"),
    *("floor", "ceil", "trunc", "rint", "isnan", "isinf", "isfinite"),
)
LIBRARY: dict[str, Any] = {
    **ARITHMETIC,
    **{name: getattr(np, name) for name in _SELECTING},
    "max": _reduction(np.maximum),
    "min": _reduction(np.minimum),
    "all": _reduction(np.logical_and),
    "any": _reduction(np.logical_or),
    "along": along,
    "integer": lambda x: np.asarray(x).astype(np.int64),
    "is_sequence": lambda value: isinstance(value, list | tuple),
    **{"inf": math.inf, "nan": math.nan, "len": len, "int": int, "list": list, "tuple": tuple},
}
