"""Compares which generated inputs fail, so that a known failure does not hide a new one.

A kernel's vector path can have faults that its other paths lack. A baseline therefore keeps the
failures of each kind of processor apart. One that has gone is a change only on a processor that
had it.
"""

from collections.abc import Mapping

from harness.model.expectation import Blame
from harness.model.symptom import Failures, Symptom

Failure = tuple[str, str]  # a symptom, and the name of an input
_LOST, _ROUNDING = Symptom.LOST_DIGITS.value, Symptom.ROUNDING.value
_MISSES = {one.value for one in (Symptom.WRONG_VALUE, Symptom.NOT_FINITE, Symptom.OUT_OF_RANGE)}
# The generated inputs that hold NaN, an infinity, or numbers at the ends of a function's range.
_EDGES = ("special/", "values/tails", "values/tiny", "values/huge")
_SHOWN = 3


def _pairs(failures: Failures) -> set[Failure]:
    return {(symptom, name) for symptom, names in failures.items() for name in names}


def _beyond(ours: set[Failure], theirs: set[Failure]) -> set[Failure]:
    """Our failures that they lack. Rounding is a band between passing and losing digits."""
    return {
        (symptom, name)
        for symptom, name in ours - theirs
        if symptom != _ROUNDING and not (symptom == _LOST and (_ROUNDING, name) in theirs)
    }


def new_failures(accepted: Mapping[str, Failures], now: Failures, vectors: str) -> set[Failure]:
    known = set().union(*map(_pairs, accepted.values()))
    new = _beyond(_pairs(now), known)
    if vectors not in accepted and any(symptom in (_LOST, _ROUNDING) for symptom, _ in known):
        # An inaccurate kernel's other paths lose their digits on other inputs.
        return {failure for failure in new if failure[0] != _LOST}
    return new


def gone_failures(accepted: Mapping[str, Failures], now: Failures, vectors: str) -> set[Failure]:
    gone = _beyond(_pairs(accepted.get(vectors, {})), _pairs(now))
    return {failure for failure in gone if not is_race(failure)}


def is_race(failure: Failure) -> bool:
    """Whether it shows only in those runs in which threads happen to overlap."""
    return failure[0] == Symptom.RACE.value


def may_depend_on_vectors(failure: Failure) -> bool:
    """Whether it is of a kind in which the vector paths of one kernel commonly differ."""
    symptom, name = failure
    return symptom == _LOST or (symptom in _MISSES and name.startswith(_EDGES))


def updated(accepted: Mapping[str, Failures], now: Failures, vectors: str) -> dict[str, Failures]:
    """The record after a run. What is fixed on this processor is taken as fixed on all."""
    gone = gone_failures(accepted, now, vectors)
    record: dict[str, Failures] = {}
    for kind, failures in sorted({**accepted, vectors: now}.items()):
        left = {s: [n for n in names if (s, n) not in gone] for s, names in failures.items()}
        if any(left.values()):
            record[kind] = {symptom: names for symptom, names in left.items() if names}
    return record


def has_grave_failure(failures: Failures) -> bool:
    return any(one.value in failures for one in Symptom if one.blame is Blame.WRONG)


def failing_inputs(accepted: Mapping[str, Failures]) -> frozenset[str]:
    return frozenset(name for failures in accepted.values() for _, name in _pairs(failures))


def describe_failures(failures: set[Failure]) -> str:
    words = [f"{name} ({symptom})" for symptom, name in sorted(failures)[:_SHOWN]]
    return ", ".join(words) + f" and {len(failures) - _SHOWN} more" * (len(failures) > _SHOWN)
