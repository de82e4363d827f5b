"""A formula on its claim's written cases, which were worked out by hand and so check it."""

import dataclasses
from collections.abc import Iterator

import numpy as np

from harness.claims.spec import FormulaCheck, Scenario
from harness.compare.policies import CLOSE
from harness.compare.walk import as_tensor, first_difference
from harness.formulas.formula import Outputs, operand
from harness.model.dtypes import ANY_DTYPE, Array, cast, precision_of
from harness.model.expectation import About, Expectation
from harness.model.values import Inputs, Tensor, Value, dtype_of, items_of, map_leaves
from harness.oracles.base import LiteralOracle
from harness.oracles.one_of import OneOf
from harness.oracles.outputs import Outputs as EachOutput
from harness.oracles.shape import HasShape
from harness.oracles.unordered import Unordered

_ANY_DTYPES = dataclasses.replace(CLOSE, types=False)


def is_worked_out(scenario: Scenario) -> bool:
    """Whether a case writes out a result that the formula must give too."""
    return any(
        isinstance(one, LiteralOracle) and one.about is About.RESULT
        for one in scenario.expect.nested()
    )


def outputs_for(check: FormulaCheck, inputs: Inputs) -> Outputs:
    """The formula's result on written inputs. Raises Undefined, FormulaError or ValueError."""
    given = {**check.space.defaults, **inputs}
    for name in sorted(check.formula.expression.names & check.space.passed - given.keys()):
        raise ValueError(f"the formula needs `{name}`; give it a value here, or a default")
    operands = {name: operand(value, name in check.space.data) for name, value in given.items()}
    dtypes = (dtype_of(given.get(name)) for name in [*check.space.data, *given])
    with np.errstate(all="ignore"):
        return check.formula({**operands, "DTYPE": next(filter(None, dtypes), "float64")})


def as_value(outputs: Outputs, inputs: Inputs) -> Value:
    """A formula's result, with its floats in the dtype that the inputs have or ask for."""
    dtypes = (dtype_of(value) for value in [inputs.get("dtype"), *inputs.values()])
    own = next(filter(None, dtypes), "float64")

    def tensor(array: Array | None) -> Value:
        if array is None or array.dtype.kind not in "fc":
            return array if array is None else Tensor(array.dtype.name, array)
        if array.dtype.kind == "c":
            dtype = "complex64" if own == "complex64" else "complex128"
        elif not (dtype := precision_of(own) or ""):
            is_whole = ((array == np.rint(array)) & (abs(array) < 2**63)).all()
            dtype = "int64" if is_whole else "float64"
        return Tensor(dtype, cast(array, dtype))

    tensors = tuple(map(tensor, outputs.arrays))
    return tensors if outputs.is_sequence else tensors[0]


def disagreements(expect: Expectation, value: Value, inputs: Inputs) -> Iterator[str]:
    """How a formula's result misses the values and shapes that a case expects. Dtypes are free."""
    for oracle in expect if value is not None else ():
        if isinstance(oracle, OneOf):
            missed = [list(disagreements(part, value, inputs)) for part in oracle.parts]
            yield from missed[0] if all(missed) else ()
        elif isinstance(oracle, EachOutput):
            items = items_of(value) or [value]
            if len(items) != len(oracle.parts):
                yield f"{len(items)} outputs, not {len(oracle.parts)}"
            for part, item in zip(oracle.parts, items, strict=False):
                yield from disagreements(part, item, inputs)
        elif isinstance(oracle, HasShape) and getattr(value, "shape", None) != tuple(oracle.shape):
            yield f"another shape than {oracle.shape}"
        elif isinstance(oracle, LiteralOracle):
            wanted, got = map_leaves(oracle.wanted, in_any_dtype), value
            if isinstance(oracle, Unordered):
                wanted, got = _sorted(wanted), _sorted(got)
            if found := first_difference(wanted, got, _ANY_DTYPES, inputs):
                yield str(found)


def in_any_dtype(value: Value) -> Value:
    tensor = as_tensor(value)
    if isinstance(tensor, Tensor) and not tensor.is_long:
        return Tensor.of(ANY_DTYPE, tensor.shape, tensor.numbers())
    return tensor


def _sorted(value: Value) -> Value:
    return (
        Tensor(value.dtype, np.sort(value.elements, None)) if isinstance(value, Tensor) else value
    )
