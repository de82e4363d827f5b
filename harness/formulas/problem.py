"""A formula on one input, with the facts that decide what a wrong answer there amounts to."""

import functools
import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from harness.formulas.formula import (
    FormulaError,
    Operands,
    Outputs,
    Undefined,
    inexact_in,
    map_operands,
)
from harness.formulas.library import CONSTANTS
from harness.model.dtypes import STORAGE, Array


@dataclass
class Problem:
    compute: Callable[[Operands], Outputs]
    operands: Operands
    dtype: str  # of the data among the inputs
    precision: str  # the float dtype whose rounding is excused
    is_elementwise: bool = False
    binds_nan: bool = False  # the claim says what becomes of a NaN among the inputs
    is_extreme: bool = False  # the inputs come near the ends of the dtype's range

    def with_operands(self, operands: Operands) -> "Problem":
        facts = self.dtype, self.precision, self.is_elementwise, self.binds_nan, self.is_extreme
        return Problem(self.compute, operands, *facts)

    @functools.cached_property
    def inputs(self) -> list[Array]:
        return [np.asarray(one) for one in inexact_in(self.operands)]

    @property
    def largest_input(self) -> float:
        return max((abs(one[np.isfinite(one)]).max(initial=0) for one in self.inputs), default=0)

    def reached_by(self, is_odd: Callable[[Array], Array], shape: tuple[int, ...]) -> Array:
        """The elements of an output that some odd input element may have gone into."""
        reached = np.zeros(shape, bool)
        for odd in map(is_odd, self.inputs):
            # The gradient of a broadcast input is smaller than the other inputs.
            is_aligned = self.is_elementwise and odd.shape == shape
            reached |= odd if is_aligned else odd.any()
        return reached

    def is_undocumented(self, shape: tuple[int, ...]) -> Array:
        """The elements that a NaN or a complex infinity reaches, where the docs say nothing."""

        def is_odd(array: Array) -> Array:
            if array.dtype.kind == "c":
                return np.asarray(~np.isfinite(array))
            return np.asarray(np.isnan(array) & (not self.binds_nan))

        return self.reached_by(is_odd, shape)

    @functools.cached_property
    def leaves_range(self) -> bool:
        """Whether the formula as written overflows in the inputs' own dtype.

        An exponential does not count: it overflows on everyday values, so every usable kernel
        steers around that.
        """
        real = STORAGE[self.precision]

        def narrowed(array: Array) -> Any:
            return array.astype(np.promote_types(real, "F") if array.dtype.kind == "c" else real)

        log = io.StringIO()
        under: Any = "log" if self.is_extreme else "ignore"
        with np.errstate(all="ignore", over="log", under=under, call=log):
            try:
                self.compute(map_operands({**CONSTANTS, **self.operands}, narrowed))
            except (Undefined, FormulaError):
                return False
        return any(" in exp" not in line for line in log.getvalue().splitlines())
