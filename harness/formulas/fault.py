"""What comes of comparing a result with a formula's."""

from collections.abc import Sequence
from typing import NamedTuple

from harness.model.symptom import Symptom


class Miss(NamedTuple):
    """The element that is furthest off."""

    output: int | None  # its position, where there are several
    position: int  # in row-major order
    wanted: complex
    allowed: float


class Fault(NamedTuple):
    symptom: Symptom
    reason: str
    miss: Miss | None = None


class Comparison(NamedTuple):
    fault: Fault | None = None
    ulps: float | None = None  # the worst error, where a float element is finite and bound


def gravest(comparisons: Sequence[Comparison]) -> Comparison:
    faults = [one.fault for one in comparisons if one.fault]
    ulps = [one.ulps for one in comparisons if one.ulps is not None]
    worst = min(faults, key=lambda fault: fault.symptom.rank, default=None)
    return Comparison(worst, max(ulps, default=None))
