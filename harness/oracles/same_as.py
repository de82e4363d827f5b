"""The result is, up to an algorithm's rounding, one that was computed in another way."""

import dataclasses
from typing import Literal

from harness.compare.policies import ALGORITHMS, through_float32
from harness.compare.walk import differences, first_difference
from harness.model.difference import Aspect
from harness.model.values import Inputs, Value, leaves
from harness.oracles.close import Close

Disagreement = Literal["shape", "value", "precision"]


class SameAs(Close):
    """Compares a result with another target's, or with that of another form of the op.

    It is far looser than a spec's `close`, since nobody chose the input to be well-conditioned.
    """

    policy = dataclasses.replace(ALGORITHMS, types=True)

    def disagreement(self, got: Value, inputs: Inputs) -> Disagreement | None:
        """How a result differs, dtype aside. `precision` is float32's rounding in float64."""
        ones, others = list(leaves(self.wanted)), list(leaves(got))
        aspects = {found.aspect for found in differences(ones, others, ALGORITHMS, inputs)}
        if aspects - {Aspect.ELEMENTS}:
            return "shape"
        if not aspects:
            return None
        return (
            "value"
            if first_difference(ones, others, through_float32(ALGORITHMS), inputs)
            else "precision"
        )
