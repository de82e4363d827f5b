"""A call that writes to a view leaves the rest of its base alone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from harness.model.difference import Difference
from harness.model.expectation import About, Evidence, Mismatch, Oracle
from harness.model.observation import (
    changed_by,
)
from harness.model.values import (
    Tensor,
    View,
)


@dataclass(frozen=True)
class StaysInView(Oracle):
    key = "stays_in_view"
    about = About.INPUTS

    def check(self, evidence: Evidence) -> Mismatch | None:
        for name, view in evidence.inputs.items():
            after = changed_by(evidence.observed).get(f"{name}.base")
            if isinstance(view, View) and isinstance(after, Tensor) and _strays(view, after):
                return Mismatch(f"wrote to the base of {name}, outside the view")
        return None

    def describe(self, marked: Sequence[Difference] = ()) -> str:
        return "no write outside a view"


def _strays(view: View, after: Tensor) -> bool:
    if after.shape != view.base.shape:
        return False
    outside = np.ones(after.shape, bool)
    view.select(outside)[...] = False
    return not np.array_equal(view.base.array[outside], after.array[outside], equal_nan=True)
