"""Whether an input lies in a claim's domains, so that its formula speaks of it.

It evaluates the same expressions that draw inputs, with each domain standing for a test of a value.
A domain that is computed from data, as in `rint(floats)`, has no such test. It holds a tensor that
the computation leaves as it is. On any doubt, the input counts as outside.
"""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.claims.spec import FormulaCheck
from harness.formulas.expression import Expression
from harness.formulas.formula import FormulaError, Undefined, evaluate, operand
from harness.formulas.tolerance import FORMATS
from harness.model.dtypes import INTEGER_RANGES, Array, precision_of
from harness.model.values import (
    DType,
    Inputs,
    Tensor,
    Value,
    View,
    dtype_of,
    items_of,
    same_value,
    seen_through,
)
from harness.sampling.blueprint import Blueprint
from harness.sampling.domains import DATA, Domain
from harness.sampling.draw import Sample
from harness.sampling.numbers import Bounds

_LARGEST_WHOLE = 2**56  # as among generated inputs: a sum of a few does not wrap around


def sample_of(check: FormulaCheck, inputs: Inputs) -> Sample | None:
    """The inputs as a sample of the claim's domains, or None if they are outside."""
    space = check.space
    typed = [*space.data, *(one.name for one in space.domains if "each_dtype" in one.names)]
    dtype = next(filter(None, (dtype_of(inputs.get(name)) for name in typed)), check.main_dtype)
    try:
        with np.errstate(all="ignore"):
            return _Match(check, inputs, dtype).sample() if dtype in check.dtypes else None
    except (Undefined, FormulaError):
        return None


@dataclass(frozen=True, eq=False)
class _Test:
    passes: Callable[[Value], bool]

    def __bool__(self) -> bool:
        raise Undefined("it depends on a value that is not known")

    def __eq__(self, other: object) -> bool:
        return bool(self)


@dataclass(frozen=True, eq=False)
class _Length(_Test):
    """A named length that no tensor has shown yet."""


class _Match:
    """Goes through the domains in order. Its public methods are the names that they can call."""

    def __init__(self, check: FormulaCheck, inputs: Inputs, dtype: str) -> None:
        self._space, self._inputs, self._dtype = check.space, inputs, dtype
        self._names: dict[str, Any] = {"DTYPE": dtype}
        self._free: list[tuple[int, ...]] = []  # each tensor's free axes
        self._promises_nan = False
        # While a computed domain is tried: its data, and what fills its masks.
        self._drawn: tuple[Tensor, bool] | None = None

    def __getitem__(self, name: str) -> Any:
        if name in self._names:
            return self._names[name]
        if name in self._space.sizes:
            return _Length(lambda length: self._takes_length(name, length))
        if name in DATA:
            return lambda *limits, shape, **flags: self._data(name, Bounds(*limits, **flags), shape)
        if name.startswith("_") or name == "sample" or not hasattr(self, name):
            raise KeyError(name)
        return getattr(self, name)

    def sample(self) -> Sample | None:
        space, inputs = self._space, self._inputs
        drawn = {domain.name for domain in space.domains}
        constants = {**space.defaults, **space.fixed}
        self._names |= {name: operand(value, False) for name, value in constants.items()}
        for name in {*inputs, *space.fixed, *(space.sizes.keys() & space.passed)} - drawn:
            if name not in inputs:
                return None
            if name in space.sizes:
                is_known = self._takes_length(name, inputs[name])
            else:
                is_known = name in constants and same_value(inputs[name], constants[name])
            if not is_known:
                return None
        if not all(map(self._holds, space.domains)) or not self._free_axes_fit():
            return None
        blueprint = Blueprint("explored", (), {})
        return Sample(blueprint, inputs, self._names, self._promises_nan, space, self._dtype)

    def _holds(self, domain: Domain) -> bool:
        name = domain.name
        if name not in self._inputs:
            if name not in self._space.passed and domain.values:  # it only steers another domain
                self._names[name] = operand(domain.values[0], False)
            return name in self._names
        value = self._inputs[name]
        if domain.expression is None:
            holds = any(_matches(one, value) for one in domain.values)
        else:
            holds = self._can_give(domain.expression, value, domain.data is not None)
        self._names[name] = operand(value, domain.data is not None)
        return holds

    def _can_give(self, expression: Expression, value: Value, is_data: bool) -> bool:
        with contextlib.suppress(Undefined, FormulaError):
            allowed = evaluate(expression, self)  # type: ignore[arg-type]  # eval only indexes
            if not isinstance(allowed, np.ndarray):
                return _matches(allowed, value)
        tensor = seen_through(value) if isinstance(value, Tensor | View) else None
        return (
            is_data
            and isinstance(tensor, Tensor)
            and any(self._gives_back(expression, tensor, mask) for mask in (False, True))
        )

    def _gives_back(self, expression: Expression, tensor: Tensor, mask: bool) -> bool:
        """Whether a computed domain gives a tensor, if that is the data which it starts from."""
        self._drawn = tensor, mask
        try:
            made = evaluate(expression, self)  # type: ignore[arg-type]  # eval only indexes
        except (Undefined, FormulaError):
            return False
        finally:
            self._drawn = None
        return bool(np.array_equal(made, operand(tensor), equal_nan=True))

    def _takes_length(self, name: str, length: Value) -> bool:
        least, greatest = self._space.sizes[name]
        fits = type(length) is int and least <= length <= greatest
        return fits and bool(self._names.setdefault(name, length) == length)

    def _free_axes_fit(self) -> bool:
        if not self._space.broadcasts:
            return len(set(self._free)) <= 1
        try:
            np.broadcast_shapes(*self._free)
        except ValueError:
            return False
        return True

    def _has_shape(self, shape: tuple[int, ...], written: Any) -> bool:
        items = list(written) if isinstance(written, tuple | list) else [written]
        lengths = list(shape)
        for at in [at for at, item in enumerate(items) if item is ...][:1]:
            end = len(shape) - (len(items) - at - 1)
            if end < at:
                return False
            self._free.append(shape[at:end])
            del items[at], lengths[at:end]
        return len(items) == len(lengths) and all(map(_matches, items, lengths))

    def _tensor(
        self, dtype: str, shape: Any, holds: Callable[[Array], Any], is_data: bool = False
    ) -> Any:
        """A test of a tensor or, while a computed domain is tried, an array that passes it."""

        def passes(value: Value) -> bool:
            tensor = seen_through(value) if isinstance(value, Tensor | View) else None
            if not isinstance(tensor, Tensor) or tensor.dtype != dtype or tensor.is_long:
                return False
            return self._has_shape(tensor.shape, shape) and bool(holds(tensor.array))

        if self._drawn is None:
            return _Test(passes)
        data, mask = self._drawn
        drawn = data if is_data else Tensor(dtype, np.full(data.shape, mask, dtype))
        if not passes(drawn):
            raise Undefined("the domain does not hold it")
        return operand(drawn, is_data)

    def _data(self, domain: str, bounds: Bounds, shape: Any) -> Any:
        follows, otherwise = DATA[domain]
        dtype = self._dtype if self._dtype in follows else otherwise
        self._promises_nan |= bounds.nan
        return self._tensor(dtype, shape, lambda array: _is_within(array, dtype, bounds), True)

    def bools(self, share: float = 0.5, *, shape: Any) -> Any:
        return self._tensor("bool", shape, lambda _: True)

    def positions(
        self, length: int, negative: bool = False, distinct: bool = False, *, shape: Any
    ) -> Any:
        length = int(length)

        def holds(array: Array) -> bool:
            if not ((array >= -length * negative) & (array < length)).all():
                return False
            return not distinct or bool(np.diff(np.sort(np.atleast_1d(array) % length)).all())

        return self._tensor("int64", shape, holds)

    def any_axis(self, x: Any) -> _Test:
        rank = _rank(x)
        return self.between(-rank, rank - 1)

    def any_axes(self, x: Any) -> _Test:
        rank, is_axis = _rank(x), self.any_axis(x).passes

        def passes(axes: Any) -> bool:
            if not isinstance(axes, tuple):
                return is_axis(axes)
            return all(map(is_axis, axes)) and 0 < len(axes) == len({one % rank for one in axes})

        return _Test(passes)

    def between(self, low: int, high: int) -> _Test:
        low, high = int(low), int(high)
        return _Test(lambda value: type(value) is int and low <= value <= high)

    def number(self, *limits: Any, **flags: Any) -> _Test:
        precision, bounds = precision_of(self._dtype), Bounds(*limits, **flags)

        def passes(value: Any) -> bool:
            if type(value) not in ((int, float) if precision else (int,)):
                return False
            largest = min(FORMATS[precision].largest if precision else math.inf, _LARGEST_WHOLE)
            return abs(value) <= largest and _is_within(np.array(value), self._dtype, bounds)

        return _Test(passes)

    def one_of(self, *values: Any) -> _Test:
        return _Test(lambda value: any(_matches(one, value) for one in values))

    def shuffled(self, items: Any) -> _Test:
        listed = sorted(map(repr, range(items) if isinstance(items, int) else items))
        return _Test(lambda value: isinstance(value, tuple) and sorted(map(repr, value)) == listed)

    @property
    def any_shape(self) -> _Test:
        def passes(value: Any) -> bool:
            is_shape = isinstance(value, tuple) and all(
                type(n) is int and 0 <= n < 64 for n in value
            )
            return is_shape and self._has_shape(value, ...)

        return _Test(passes)

    @property
    def each_dtype(self) -> DType:
        return DType(self._dtype)


def _rank(x: Any) -> int:
    if isinstance(x, _Test):
        raise Undefined("its rank is not known")
    return x if isinstance(x, int) else np.ndim(x)


def _matches(allowed: Any, value: Value) -> bool:
    if isinstance(allowed, _Test):
        return allowed.passes(value)
    if isinstance(allowed, list | tuple):
        items = items_of(value)
        if items is None or isinstance(value, list) != isinstance(allowed, list):
            return False
        return len(items) == len(allowed) and all(map(_matches, allowed, items))
    if isinstance(allowed, np.generic):
        allowed = float(allowed) if isinstance(allowed, np.floating) else allowed.item()
    return same_value(allowed, value)


def _is_within(array: Array, dtype: str, bounds: Bounds) -> bool:
    if precision := precision_of(dtype):
        # A kernel may read a subnormal number as zero.
        sizes = abs(np.array([array.real, array.imag], np.float64))
        if ((sizes > 0) & (sizes < FORMATS[precision].smallest)).any():
            return False
    else:
        least, most = INTEGER_RANGES.get(dtype, (0, 1))
        whole, most = array.astype(np.longdouble), min(most, _LARGEST_WHOLE)
        if ((whole < max(least, -most)) | (whole > most)).any():
            return False
    real = array.real.astype(np.float64)
    if (bounds.finite or bounds.distinct) and not np.isfinite(array).all():
        return False
    is_repeated = bounds.distinct and len(np.unique(array)) < array.size
    return not is_repeated and bool((bounds.holds(real) | np.isnan(real)).all())
