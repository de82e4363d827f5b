"""`distribution`: the elements of a large result are draws from a named distribution."""

import ast
import inspect
import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator

from harness.compare.samples import margin_of, slack_of, widest_gap
from harness.errors import suggest
from harness.formulas.expression import Reader, parse
from harness.formulas.laws import LAWS, Law
from harness.model.difference import Difference
from harness.model.encoding import Json, decode_value, encode_value
from harness.model.expectation import Blame, Evidence, Expectation, Mismatch, Oracle
from harness.model.samples import sampled
from harness.model.values import Digest, Inputs, Tensor, Value, seen_through
from harness.notation.schema_types import described
from harness.oracles.base import ResultOracle, layout_mismatch

MIN_DRAWS = 1000  # with fewer, the margin lets nearly anything pass
Parameter = float | tuple[float, ...]
_READER = Reader(Path(os.devnull), ())  # a parameter calls no Python file


def _read_call(text: str) -> tuple[str, list[ast.expr]]:
    """The name and the arguments in some text such as `normal(0, std)`. Raises ValueError."""
    call = parse(text).body
    if not isinstance(call, ast.Call) or call.keywords:
        raise ValueError("write a distribution with its parameters in order, as in `normal(0, 1)`")
    name = ast.unparse(call.func)
    if name not in LAWS:
        raise ValueError(f"unknown distribution `{name}`; {suggest(name, LAWS)}")
    wanted = inspect.signature(LAWS[name]).parameters
    if len(call.args) != len(wanted):
        raise ValueError(f"write it as `{name}({', '.join(wanted)})`")
    return name, call.args


def _checked(text: str) -> str:
    _read_call(text)
    return text


@dataclass(frozen=True)
class Distribution(ResultOracle):
    key = "distribution"
    since = 2
    schema = described(
        Annotated[str, AfterValidator(_checked)],
        "The elements are draws from this, such as normal(0, std).",
    )

    name: str  # with its arguments as the spec writes them, until it is resolved
    parameters: tuple[Parameter, ...] = ()

    @property
    def law(self) -> Law:
        return LAWS[self.name](*self.parameters)

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        sample = sampled(got)
        if not isinstance(sample, Tensor | Digest):
            return layout_mismatch(got, None, None)
        if self.name not in LAWS:
            return Mismatch(f"this release has no distribution `{self.name}`", Blame.UNDECIDED)
        if isinstance(sample, Tensor) or not sample.steps or math.prod(sample.shape) < MIN_DRAWS:
            reason = f"it takes {MIN_DRAWS:,} real numbers to judge a distribution"
            return Mismatch(reason, Blame.UNDECIDED)
        law, values = self.law, np.array([step[0] for step in sample.steps])
        if gap := widest_gap(sample, law.shares, law.shares, margin_of(sample)):
            return Mismatch(str(gap))
        with np.errstate(all="ignore"):
            strays = values[~law.allows(values, slack_of(sample, values))]
        return (
            Mismatch(f"an element is {strays[-1]}, which cannot be drawn") if strays.size else None
        )

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return f"draws from {self.name}({', '.join(map(_shown, self.parameters))})"

    def encode(self) -> Json:
        listed: Value = [[*one] if isinstance(one, tuple) else one for one in self.parameters]
        return {"name": self.name, "parameters": encode_value(listed)}

    @classmethod
    def decode(cls, data: Json) -> Oracle:
        values: Any = decode_value(list(data["parameters"]))
        parameters = (tuple(map(float, v)) if isinstance(v, list) else float(v) for v in values)
        decoded = cls(str(data["name"]), tuple(parameters))
        if decoded.name in LAWS:
            _ = decoded.law  # fails if the parameters are damaged
        return decoded

    def resolve(self, inputs: Inputs, expectation: Expectation) -> Oracle:
        if self.parameters:
            return self
        name, arguments = _read_call(self.name)
        given = {key: _operand(value) for key, value in inputs.items()}
        wanted = inspect.signature(LAWS[name]).parameters.values()
        try:
            values = (_READER.read(ast.unparse(one), given).evaluate(given) for one in arguments)
            parameters = map(_parameter, values, (one.annotation is float for one in wanted))
            resolved = Distribution(name, tuple(parameters))
            _ = resolved.law
        except (ValueError, TypeError, ArithmeticError, LookupError, AttributeError) as error:
            raise ValueError(f"`{self.name}` does not fit this case: {error}") from None
        return resolved


def expects_sample(expectation: Expectation) -> bool:
    return any(isinstance(oracle, Distribution) for oracle in expectation.nested())


def _operand(value: Value) -> Any:
    tensor = seen_through(value)
    return tensor.elements if isinstance(tensor, Tensor) else value


def _parameter(value: Any, is_number: bool) -> Parameter:
    """A number, which a tensor may repeat, or else a list of them."""
    array = np.asarray(value, np.float64)
    if not is_number:
        return tuple(array.ravel().tolist())
    if array.min() != array.max():
        raise ValueError("all elements share one distribution; pick one number, as in `x[0]`")
    return float(array.min())


def _shown(parameter: Parameter) -> str:
    if isinstance(parameter, tuple):
        return f"[{', '.join(map(_shown, parameter))}]"
    return str(int(parameter)) if parameter.is_integer() else f"{parameter:.6g}"
