"""A float64 result of float64 inputs has not been through float32."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from harness.model.difference import Difference
from harness.model.dtypes import precision_of, round_to
from harness.model.expectation import Evidence, Mismatch, Oracle
from harness.model.values import (
    Tensor,
    Value,
    leaves,
)


@dataclass(frozen=True)
class FullPrecision(Oracle):
    key = "full_precision"

    def check(self, evidence: Evidence) -> Mismatch | None:
        given = list(leaves(list(evidence.inputs.values())))
        if any(
            isinstance(t, Tensor) and precision_of(t.dtype) not in (None, "float64") for t in given
        ):
            return None
        plain = [leaf for leaf in given if isinstance(leaf, float)]
        if any(map(fills_float32, [*plain, *_doubles(given)])):
            return None  # the result may only repeat that input
        if any(map(fills_float32, _doubles(evidence.value))):
            return Mismatch("a float64 element fits float32 to the bit")
        return None

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "a result with all the digits of float64"


def _doubles(value: Value) -> list[float]:
    tensors = (t for t in leaves(value) if isinstance(t, Tensor) and t.dtype == "float64")
    return [number for tensor in tensors if not tensor.is_long for number in tensor.numbers()]


def fills_float32(number: float) -> bool:
    """Whether it uses 17 to 24 binary digits, as a computed float64 does once in 2**29 times."""
    if not 1e-6 < abs(number) < 1e4 or round_to("float32", number) != number:
        return False
    return not (math.frexp(number)[0] * 2**16).is_integer()
