"""An audit in a terminal: one line for each thing to fix, then what was and was not checked."""

import re
from collections import Counter, defaultdict
from dataclasses import replace

from harness.model.describe import describe_observation
from harness.model.result import FINDINGS, Result, Run
from harness.model.text import one_line
from harness.report.audit_checks import CHECKS
from harness.report.details import describe_cause, describe_suggestion
from harness.report.matrix import WORST_FIRST
from harness.report.terminal import print_list, print_run, say
from harness.report.wording import brief, counted

MAX_MESSAGE = 400
MAX_REASONS = 12
MAX_PLACES = 3  # of one cause
ALL_PLACES_UP_TO = 50  # findings


def describe_finding(result: Result) -> str:
    if result.mismatch:
        text = result.mismatch
    else:
        seen = describe_observation(result.observed)
        seen = "the input is accepted" if result.verdict == "unenforced" else seen
        text = f"expected: {result.expected.describe()}; observed: {seen}"
    advice = f"; {describe_suggestion(result.suggestion)}" if result.suggestion else ""
    return brief(text, MAX_MESSAGE) + one_line(advice)


def to_fix(run: Run) -> list[Result]:
    """The findings, less those that a baseline has accepted, in the order of files and lines."""
    compared = {target.name for target in run.targets if target.compared}
    changed = {(change.target, change.label) for change in run.changes}
    found = [
        result
        for result in run.results
        if result.verdict in FINDINGS
        and (result.target not in compared or (result.target, result.label) in changed)
    ]
    return sorted(found, key=place_of)


def place_of(result: Result) -> tuple[str, int]:
    path, _, line = (result.where or ":0").rpartition(":")
    return path, int(line)


def print_audit(run: Run) -> None:
    _print_findings(to_fix(run))
    lacking = [_line(result) for result in run.results if result.verdict == "unsupported"]
    print_list("No kernel on this device; these are not findings", lacking, most=5)
    grown = [_line(result) for result in run.results if result.verdict == "differs"]
    print_list("Put down to the gap between versions; these are not findings", grown, most=5)
    _print_skips(run)
    say("")
    counts = Counter((result.target, result.check, result.verdict) for result in run.results)
    for target in run.targets:
        for check in CHECKS:
            tally = [f"{n} {v}" for v in WORST_FIRST[::-1] if (n := counts[target.name, check, v])]
            if tally:
                say(f"{target.name} {check}: {', '.join(tally)}")
    print_list("Errors", [_line(result) for result in run.results if result.verdict == "error"])
    print_run(replace(run, targets=[], results=[]))  # only its notices, changes and failures


def _print_findings(findings: list[Result]) -> None:
    """One row for what one edit would fix, with its places under it. Minor ones come last."""
    groups: dict[tuple[bool, str], list[Result]] = defaultdict(list)
    for result in sorted(findings, key=lambda result: result.minor):
        groups[result.minor, result.cause or f"{result.target} {result.label}"].append(result)
    if findings:
        causes = f", from {counted(len(groups), 'cause')}" * (len(groups) < len(findings))
        say(f"\nFindings ({len(findings)}){causes}:")
    most = None if len(findings) <= ALL_PLACES_UP_TO else MAX_PLACES
    for (_, cause), results in groups.items():
        if len(results) == 1:
            say(f"  {_line(results[0])}")
            continue
        say(f"  {one_line(cause)} ({len(results):,} places)")
        say("\n".join(f"    {_line(result)}" for result in results[:most]))
        if left := len(results) - len(results[:most]):
            say(f"    ... and {left:,} more in the reports")


def _line(result: Result) -> str:
    named = result.api if result.check != "reference" else ""
    place = " ".join(filter(None, [f"{result.where}:", named])) if result.where else result.id
    verdict = result.verdict + ", minor" * result.minor
    return one_line(f"{place} [{verdict}] {describe_finding(result)}")


def _print_skips(run: Run) -> None:
    reasons = Counter(
        f"{result.check}: {re.split('[:;(]| from line', describe_cause(result))[0].strip()}"
        for result in run.results
        if result.verdict == "skipped"
    )
    shown = reasons.most_common(MAX_REASONS)
    shown += [pair for pair in reasons.items() if "parsed" in pair[0] and pair not in shown]
    if shown:
        say(f"\nNot checked ({reasons.total()}), mostly because:")
        say("\n".join(f"  {count:>5} {one_line(reason)}" for reason, count in shown))
