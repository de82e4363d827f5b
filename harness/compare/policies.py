"""The named policies that say when two numbers count as the same."""

import dataclasses
import enum
from collections.abc import Mapping
from dataclasses import dataclass, field


class Scale(enum.Enum):
    """What a tolerance is relative to."""

    WANTED = enum.auto()  # the expected element, or 1 where that is zero
    EITHER = enum.auto()  # the larger of the two elements, or 1 where one of them is zero
    FLOORED = enum.auto()  # the larger of the two elements, and at least the policy's floor


class Precision(enum.Enum):
    """Which float dtype's tolerance applies."""

    EXPECTED = enum.auto()  # the expected tensor's or, where that is `any`, the inputs'
    EVIDENT = enum.auto()  # the same, but float32 for float64 values that all fit float32
    COARSEST = enum.auto()  # among the two tensors and the inputs


@dataclass(frozen=True)
class Policy:
    tolerances: Mapping[str, float] = field(default_factory=dict)  # by precision; else exact
    scale: Scale = Scale.WANTED
    precision: Precision = Precision.EXPECTED
    types: bool = True  # dtypes, and whether a number is a tensor, must match
    elements: bool = True
    signed_zeros: bool = False
    nan_for_infinity: bool = False  # NaN matches an infinity
    floor: float = 1


def _by_precision(
    float16: float, bfloat16: float, float32: float, float64: float
) -> dict[str, float]:
    return {"float16": float16, "bfloat16": bfloat16, "float32": float32, "float64": float64}


# `equals`.
EXACT = Policy()
# `close`: a few units in the last place.
CLOSE = Policy(_by_precision(2e-3, 1.6e-2, 2e-6, 1e-13))
# Two targets' results for one case, each of which may be CLOSE to the true value.
PEERS = Policy(_by_precision(4e-3, 3.2e-2, 4e-6, 2e-13), Scale.EITHER)
# One target's results on two processors, whose vector instructions round differently.
PROCESSORS = Policy(_by_precision(4e-3, 3.2e-2, 1e-5, 1e-12), Scale.EITHER, Precision.EVIDENT)
# Two sound algorithms on an input that nobody chose, which may be ill-conditioned.
ALGORITHMS = Policy(_by_precision(2e-2, 1e-1, 2e-4, 1e-9), Scale.FLOORED, Precision.COARSEST, False)
# A call and its port, whose long sums round differently. port/contrast.py sets the floor.
PORTS = Policy(_by_precision(8e-3, 6.4e-2, 2e-5, 1e-11), Scale.FLOORED)
# Random or uninitialised results. Only samples are compared further, by their distribution.
LAYOUT = Policy(elements=False)


def through_float32(policy: Policy) -> Policy:
    """The policy, with room for a float64 value that was rounded to float32 on the way."""
    tolerances = {**policy.tolerances, "float64": CLOSE.tolerances["float32"]}
    return dataclasses.replace(policy, tolerances=tolerances)


def at_infinity(policy: Policy) -> Policy:
    """The policy for an infinite input, of which one kernel makes infinity and another NaN."""
    return dataclasses.replace(policy, nan_for_infinity=True)


def with_signed_zeros(policy: Policy) -> Policy:
    return dataclasses.replace(policy, signed_zeros=True)
