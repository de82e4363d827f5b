"""A formula's result for one input, and how a framework's result compares with it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from harness.formulas.fault import Comparison, Fault, gravest
from harness.formulas.formula import Outputs
from harness.formulas.output import WHOLE_RANGES, Output
from harness.formulas.problem import Problem
from harness.model.describe import describe_value
from harness.model.dtypes import ANY_DTYPE, Array, cast
from harness.model.symptom import Symptom
from harness.model.values import MAX_KEPT, Tensor, Value, items_of, map_leaves, number_of


@dataclass
class Reference(Problem):
    """Raises Undefined where the formula has no value, or leaves even long double's range."""

    slack: Sequence[Array] = ()  # for each output, the uncertainty of an estimate
    known: Outputs | None = None  # what `compute` gives, where the caller has it already
    may_saturate: bool = False  # so leaving long double's range does no harm
    outputs: Outputs = field(init=False)

    def __post_init__(self) -> None:
        beyond: Any = "ignore" if self.may_saturate else "raise"
        with np.errstate(all="ignore", over=beyond, under=beyond):
            self.outputs = self.known or self.compute(self.operands)
        # A copy, so that no cycle keeps long arrays alive until the next collection.
        problem = self.with_operands(self.operands)
        self._wanted = [
            None
            if array is None
            else Output(problem, at, array, self.slack[at] if self.slack else None)
            for at, array in enumerate(self.outputs.arrays)
        ]

    def compare(self, value: Value) -> Comparison:
        if not self.outputs.is_sequence:
            return self.compare_output(0, value)
        items = items_of(value)
        if items is None or len(items) != len(self._wanted):
            said = "one result" if items is None else f"{len(items)} outputs"
            return Comparison(
                Fault(Symptom.WRONG_SHAPE, f"{said}, not {len(self._wanted)} outputs")
            )
        found = (self.compare_output(at, item) for at, item in enumerate(items))
        return gravest([placed(one, at, f"output {at}: ") for at, one in enumerate(found)])

    def compare_output(self, position: int, value: Value) -> Comparison:
        if (output := self._wanted[position]) is None:
            return Comparison()
        got = _as_tensor(value)
        if got is None or got.shape != output.wanted.shape:
            what = f"shape {list(got.shape)}" if got else describe_value(value)[:80]
            return Comparison(
                Fault(Symptom.WRONG_SHAPE, f"{what}, not shape {list(output.wanted.shape)}")
            )
        with np.errstate(all="ignore"):
            return output.compare(got)

    def shown(self) -> Value:
        """The result as reports give it. A formula leaves the dtype open, so they name none."""
        return map_leaves(self.rounded(), _in_any_dtype)

    def rounded(self) -> Value:
        """The result as a value, rounded to the precision."""
        tensors = tuple(None if one is None else self._rounded(one) for one in self.outputs.arrays)
        return tensors if self.outputs.is_sequence else tensors[0]

    def _rounded(self, array: Array) -> Tensor:
        dtype = {"b": "bool", "f": self.precision, "c": "complex128"}.get(array.dtype.kind, "int64")
        if array.dtype.kind == "f" and self.dtype in WHOLE_RANGES:
            is_whole = ((abs(array) < 2**63) & (array == np.rint(array))).all()
            dtype = "int64" if is_whole else "float64"
        return Tensor(dtype, cast(array, dtype))


def _in_any_dtype(leaf: Value) -> Value:
    if isinstance(leaf, Tensor) and leaf.size <= MAX_KEPT:  # the digest of a longer one has a dtype
        return Tensor.of(ANY_DTYPE, leaf.shape, leaf.numbers())
    return leaf


def placed(comparison: Comparison, output: int, words: str) -> Comparison:
    """The comparison of one output, as a part of that of several."""
    if (fault := comparison.fault) is None:
        return comparison
    miss = fault.miss and fault.miss._replace(output=output)
    return Comparison(Fault(fault.symptom, words + fault.reason, miss), comparison.ulps)


def _as_tensor(value: Value) -> Tensor | None:
    if isinstance(value, Tensor):
        return value
    if (number := number_of(value)) is None:
        return None
    array = np.array(number)
    return Tensor(array.dtype.name, array) if array.dtype != object else None
