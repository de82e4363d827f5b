"""What several kinds of oracle share."""

import abc
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from harness.compare.policies import (
    PROCESSORS,
    Policy,
)
from harness.compare.walk import differences, first_difference, layout_differences
from harness.model.describe import describe_value
from harness.model.difference import Aspect, Difference
from harness.model.encoding import Json, decode_value, encode_value
from harness.model.expectation import Blame, Evidence, Mismatch, Oracle
from harness.model.observation import (
    Raised,
)
from harness.model.values import (
    Digest,
    Inputs,
    Tensor,
    Value,
    View,
    items_of,
    leaves,
    number_of,
    seen_through,
)

_PICK = "pick one with [0] after the call, or expect each under `outputs`"


class ResultOracle(Oracle):
    """An oracle about the returned value, which an error therefore fails."""

    def check(self, evidence: Evidence) -> Mismatch | None:
        return unexpected_error(evidence) or self.check_value(evidence.value, evidence)

    @abc.abstractmethod
    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        """How a returned value misses this expectation, or None."""


@dataclass(frozen=True)
class LiteralOracle(ResultOracle):
    """Compares the result with a value that is written out, under a tolerance policy."""

    policy: ClassVar[Policy]
    wording: ClassVar[str]

    wanted: Value

    def check_value(self, got: Value, evidence: Evidence) -> Mismatch | None:
        return literal_mismatch(self.wanted, got, self.policy, evidence.inputs)

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return self.wording.format(describe_value(self.wanted, marked))

    def encode(self) -> Json:
        return encode_value(self.wanted)

    @classmethod
    def decode(cls, data: Json) -> Oracle:
        return cls(decode_value(data))

    @property
    def pins_value(self) -> bool:
        return True

    @property
    def values(self) -> Sequence[Value]:
        return [self.wanted]


def unexpected_error(evidence: Evidence) -> Mismatch | None:
    if isinstance(evidence.observed, Raised) and not evidence.expectation.expects_error:
        return Mismatch(f"raised {evidence.observed.type}")
    return None


def literal_mismatch(wanted: Value, got: Value, policy: Policy, inputs: Inputs) -> Mismatch | None:
    found = tuple(differences(wanted, got, policy, inputs))
    if not found:
        return None
    if found[0].aspect is Aspect.TYPE:
        for step in found[0].place:  # to the output that differs
            wanted, got = ((items_of(side) or ())[int(step)] for side in (wanted, got))
        if hint := _hint(wanted, got):
            return Mismatch(str(found[0]), hint[1], found, hint[0])
    marginal = bool(policy.tolerances) and not first_difference(wanted, got, PROCESSORS, inputs)
    return Mismatch(str(found[0]), differences=found, marginal=marginal)


def _hint(wanted: Value, got: Value) -> tuple[str, Blame] | None:
    """What the spec probably meant, where it wrote another kind of value than the op returns."""
    if isinstance(wanted, Tensor) and any(isinstance(item, Tensor) for item in items_of(got) or ()):
        return _PICK, Blame.SPEC
    is_numbers = all(number_of(leaf) is not None for leaf in leaves(wanted))
    if not is_numbers or not isinstance(got, Tensor | Digest):
        return None
    remedy = "if the spec means a tensor, write {any: ...} around the numbers"
    if isinstance(wanted, list):
        return remedy, Blame.SPEC
    return (
        (remedy, Blame.SPEC_IF_TENSOR) if number_of(wanted) is not None and not got.shape else None
    )


def layout_mismatch(
    got: Value, dtype: str | None, shape: tuple[int, ...] | None
) -> Mismatch | None:
    """How a result is not one tensor of a dtype and a shape. None allows any."""
    found = tuple(layout_differences(got, dtype, shape))
    if found and any(isinstance(item, Tensor | Digest) for item in items_of(got) or ()):
        return Mismatch(str(found[0]), Blame.SPEC, hint=_PICK)
    return Mismatch(str(found[0]), differences=found) if found else None


def given(inputs: Inputs, name: str) -> Value:
    if name not in inputs:
        raise ValueError(f"this case gives `{name}` no value; add it to `with`")
    return inputs[name]


def given_tensor(inputs: Inputs, name: str) -> Tensor:
    tensor = seen_through(given(inputs, name))
    if not isinstance(tensor, Tensor):
        raise ValueError(f"`{name}` is not a tensor in this case; expect something else of it")
    return tensor


def watchable(inputs: Inputs, name: str) -> Value:
    """What an input, or the base of a view, holds before the call."""
    value = given(inputs, name.removesuffix(".base"))
    if name.endswith(".base"):
        if not isinstance(value, View):
            raise ValueError(f"only a view has a base; remove `.base` from `{name}`")
        return value.base
    if value is None or isinstance(value, int | float | complex | str):
        raise ValueError(f"no call can alter the plain value `{name}`; name a tensor")
    return seen_through(value)
