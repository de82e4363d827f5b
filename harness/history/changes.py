"""Compares a target's results with its baseline, and makes them the new one."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath

from harness.history.baseline import Baseline, Entry, digest_of
from harness.model.result import (
    FINDINGS,
    Change,
    Result,
    Run,
    TargetInfo,
    Verdict,
    claim_of,
    matches,
)

# A new case with one of these verdicts states nothing that needs review.
_QUIET = {"pass", "undocumented", "missing", "skipped"}
# What a result that varies between runs may move among.
_ANSWERED = {"pass", "violation", "differs", "undocumented", "unenforced"}


def results_of(run: Run, target: TargetInfo) -> list[Result]:
    return [result for result in run.results if result.target == target.name]


def compare(run: Run, target: TargetInfo, baseline: Baseline) -> None:
    """Add a target's changes to the run, and the baseline's reasons to its results."""
    results = results_of(run, target)
    target.compared = True
    run.changes += find_changes(run, target, results, baseline)
    for result in results:
        entry = baseline.verdicts.get(result.label)
        if entry and entry.reason and _agrees(entry, result, target):
            result.known = entry.reason


def find_changes(
    run: Run, target: TargetInfo, results: Sequence[Result], baseline: Baseline
) -> Iterator[Change]:
    for result in results:
        entry = baseline.verdicts.get(result.label)
        if result.verdict == "error" or (entry and _agrees(entry, result, target)):
            continue
        before = entry.on(result.machine or target.machine) if entry else None
        if result.verdict in FINDINGS and before not in FINDINGS:
            yield Change(target.name, result.label, "new", before, result.verdict)
        elif before in FINDINGS and result.verdict == "pass":
            yield Change(target.name, result.label, "fixed", before, result.verdict)
        elif before or result.verdict not in _QUIET:
            kind = "changed" if before else "new"
            yield Change(target.name, result.label, kind, before, result.verdict)  # type: ignore[arg-type]
    for label in _vanished(run, target, results, baseline):
        yield Change(target.name, label, "vanished", baseline.verdicts[label].on(target.machine))
    for claim, citations in target.docs.items():
        digest = digest_of(citations)
        if baseline.docs.get(claim, digest) != digest:
            yield Change(target.name, claim, "stale", baseline.docs[claim], digest)


def _agrees(entry: Entry, result: Result, target: TargetInfo) -> bool:
    accepted = entry.on(result.machine or target.machine)
    if entry.unstable and accepted in _ANSWERED and result.verdict in _ANSWERED:
        return True
    return accepted == result.verdict


def _vanished(
    run: Run, target: TargetInfo, results: Sequence[Result], baseline: Baseline
) -> list[str]:
    if run.partial or any(failure.target == target.name for failure in run.failures):
        return []
    ran = {result.label for result in results}
    covers = _coverage(run, target, baseline)
    return [
        label
        for label in baseline.verdicts
        if label not in ran and covers(label.removesuffix(" (reimplemented)"))
    ]


def _coverage(run: Run, target: TargetInfo, baseline: Baseline) -> Callable[[str], bool]:
    """Whether the run would have produced a case id, had the case still existed."""
    scope = run.scope
    everything = scope.prefixes is None or _contains(scope.origin, baseline.origin)
    prefixes = ("",) if everything else tuple(scope.prefixes or ())
    return lambda case_id: (
        case_id.startswith(prefixes)
        and matches(scope.keyword, case_id)
        and (target.shard is None or target.shard.holds(case_id))
    )


def _contains(folder: str | None, other: str | None) -> bool:
    return folder is not None and other is not None and PurePath(other).is_relative_to(folder)


def accept(run: Run, target: TargetInfo, baseline: Baseline, reason: str | None = None) -> None:
    """Update a baseline with what ran. An `error` is no verdict, so it leaves its entry alone."""
    results = results_of(run, target)
    for label in _vanished(run, target, results, baseline):
        del baseline.verdicts[label]
    if not baseline.machine:
        baseline.machine = target.machine
    if baseline.origin is None or _contains(run.scope.origin, baseline.origin):
        baseline.origin = run.scope.origin
    baseline.version, baseline.device, baseline.mode = target.version, target.device, target.mode
    for result in results:
        entry = baseline.verdicts.get(result.label)
        if result.verdict != "error" and not (entry and _agrees(entry, result, target)):
            machine = result.machine or target.machine
            verdict = _verdict_to_record(result, machine, entry, baseline.machine)
            # Another processor's verdict keeps the reason that was given for it.
            kept = (
                entry.reason if entry and isinstance(verdict, dict) and len(verdict) > 1 else None
            )
            entry = baseline.verdicts[result.label] = Entry(verdict, reason=kept)
        if entry and result.verdict != "error":
            entry.unstable |= result.unstable
            if result.verdict in FINDINGS:
                entry.reason = entry.reason or reason
    _accept_docs(target, results, baseline)


def _verdict_to_record(
    result: Result, machine: str, entry: Entry | None, usual_machine: str
) -> Verdict | dict[str, Verdict]:
    if entry and isinstance(entry.verdict, dict):
        return {**entry.verdict, machine: result.verdict}
    if entry and isinstance(entry.verdict, str) and machine != usual_machine:
        return {usual_machine: entry.verdict, machine: result.verdict}
    # Integer division traps on x86-64 and not on Arm.
    traps = result.observed.get("signal") == "SIGFPE"
    return {machine: result.verdict} if traps else result.verdict


def _accept_docs(target: TargetInfo, results: Sequence[Result], baseline: Baseline) -> None:
    living = {claim_of(label) for label in baseline.verdicts}
    ran = {result.claim for result in results if result.verdict != "error"}
    untouched = living - ran
    baseline.docs = {c: digest for c, digest in baseline.docs.items() if c in untouched}
    for claim in ran:
        if digest := digest_of(target.docs.get(claim, [])):
            baseline.docs[claim] = digest
