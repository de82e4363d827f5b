"""Whether a result is worse than on clean torch, by the rule of the conformance gate."""

from collections.abc import Sequence

from harness.history.accept import Acceptance, Checkout
from harness.history.baseline import Baseline
from harness.history.changes import change_of
from harness.history.failures import new_failures
from harness.model.result import FINDINGS, Result, Run, TargetInfo


def baseline_of(results: Sequence[Result], target: TargetInfo) -> Baseline:
    """What `docconform accept` would record."""
    baseline = Baseline()
    Acceptance(Run([target], list(results)), target, baseline, Checkout()).apply()
    return baseline


def is_worse(result: Result, target: TargetInfo, clean: Baseline) -> bool:
    """Whether the gate reports a change, and a check fails that did not.

    The gate also reports another answer to a probe, or to a claim that torch misses anyway. That
    says nothing of which answer is right, so it does not count.
    """
    entry = clean.entries.get(result.label)
    before = entry.on(target.machine) if entry else None
    if not before or result.verdict not in (*FINDINGS, "differs"):
        return False
    return change_of(result, target, entry) is not None and (
        before.verdict == "pass"
        or (result.verdict in FINDINGS and before.verdict not in FINDINGS)
        or bool(new_failures(before.failures, result.failures, target.vectors))
    )
