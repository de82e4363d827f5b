"""A claim's formula, and the high-precision values that it works on."""

import ast
import functools
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from harness.formulas.expression import Expression
from harness.formulas.files import describe_error
from harness.formulas.library import ARITHMETIC
from harness.model.dtypes import Array
from harness.model.values import DType, Tensor, Value, seen_through

# What a formula's names stand for: arrays, and Python's numbers, text, lists and tuples.
Operands = Mapping[str, Any]


class Undefined(Exception):
    """The formula, or a domain, has no value for an input."""


class FormulaError(Exception):
    """A mistake in a spec that shows only when its formula or domains are evaluated."""


class Outputs(NamedTuple):
    arrays: list[Array | None]  # None for one that the formula leaves open
    is_sequence: bool


def operand(value: Value, is_data: bool = True) -> Any:
    """A value as a formula gets it, with its floats in long double.

    So are whole numbers that are data, and not positions: that holds them all, and cannot wrap.
    """
    value = seen_through(value)
    if isinstance(value, Tensor):
        array = value.array
        if array.dtype.kind in "fc" or is_data:
            array = array.astype(np.clongdouble if array.dtype.kind == "c" else np.longdouble)
        else:
            array = array.astype(bool if value.dtype == "bool" else np.int64)
        array.flags.writeable = False  # the formula is evaluated on it many times
        return array
    if isinstance(value, list | tuple):
        return type(value)(operand(item, is_data) for item in value)
    if isinstance(value, float | complex):
        return np.longdouble(value) if isinstance(value, float) else np.clongdouble(value)
    return value.name if isinstance(value, DType) else value


def is_inexact(thing: Any) -> bool:
    return isinstance(thing, np.ndarray | np.generic) and thing.dtype.kind in "fc"


def map_operands(operands: Operands, change: Callable[[Any], Any]) -> dict[str, Any]:
    """Change each float array and float among some operands."""
    return {name: _changed(thing, change) for name, thing in operands.items()}


def _changed(thing: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(thing, list | tuple):
        return type(thing)(_changed(item, change) for item in thing)
    return change(thing) if is_inexact(thing) else thing


def inexact_in(operands: Operands) -> list[Array]:
    found: list[Array] = []
    map_operands(operands, found.append)
    return found


def evaluate(expression: Expression, names: Mapping[str, Any]) -> Any:
    """An expression's value. ValueError is how it says that there is none."""
    try:
        return expression.evaluate(names)
    except (Undefined, FormulaError):
        raise
    except (ValueError, ArithmeticError) as error:
        if "read-only" in str(error):
            raise FormulaError(_in_words(expression, error)) from None
        raise Undefined(_in_words(expression, error)) from None
    except (Exception, SystemExit) as error:
        raise FormulaError(_in_words(expression, error)) from None


def _in_words(expression: Expression, error: BaseException) -> str:
    return describe_error(error, [file.path for file in expression.files.values()])


@dataclass(frozen=True)
class Formula:
    expression: Expression
    is_elementwise: bool = False

    @property
    def text(self) -> str:
        return self.expression.text

    @property
    def listing(self) -> str:
        """The formula, with the text of the functions that it calls."""
        return "\n\n".join([self.text, *self.expression.sources])

    def is_arithmetic(self, operands: Operands) -> bool:
        """Whether it never compares or selects, so that it says what becomes of NaN."""
        return self._is_one_path and self.expression.names <= {*ARITHMETIC, *operands}

    @functools.cached_property
    def may_saturate(self) -> bool:
        """Whether a step that overflows or underflows leaves the result right.

        A logarithm, or a function that cannot be seen into, may bring it back into range.
        """
        has_log = any(name.startswith("log") for name in self.expression.names)
        return self.is_elementwise and not has_log and not self.expression.files

    @functools.cached_property
    def _is_one_path(self) -> bool:
        selecting = ast.Compare | ast.IfExp | ast.BoolOp | ast.FloorDiv | ast.Mod
        return not any(isinstance(node, selecting) for node in ast.walk(self.expression.tree))

    def __call__(self, operands: Operands) -> Outputs:
        """Evaluate it under the caller's `np.errstate`. Raises Undefined or FormulaError."""
        result = evaluate(self.expression, operands)
        if isinstance(result, list | tuple):
            return Outputs([None if one is None else _array(one) for one in result], True)
        return Outputs([_array(result)], False)


def _array(result: Any) -> Array:
    try:
        array = np.asarray(result)
    except ValueError:
        array = np.array(None)
    if array.dtype.kind not in "biufc":
        raise FormulaError(f"it gives a {type(result).__name__}, and not an array of numbers")
    return array
