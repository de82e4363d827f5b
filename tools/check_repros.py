"""Runs the repro scripts of the baseline's findings, and checks that each shows its fault.

Each script runs in a fresh interpreter that has nothing of ours. What it prints is read back as
an observation and judged anew, so a script passes only if its own output breaks the expectation.
"""

import argparse
import re
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.divergence import is_generated
from harness.engine import available_cores
from harness.model.describe import MAX_SHOWN
from harness.model.expectation import Mismatch
from harness.model.observation import OVERRUN, Answer, Crashed, Raised, TimedOut
from harness.model.result import FINDINGS, Result, op_of
from harness.model.text import one_line
from harness.model.values import Digest, leaves
from harness.oracles.formula import FollowsFormula
from harness.oracles.verdict import mismatch
from tools.baseline_run import add_selection, run_against_baseline
from tools.script_output import read_output

DEADLINE = 120  # seconds, with the framework's import


def problem_with(result: Result, python: str, deadline: float = DEADLINE) -> str | None:
    """Why a finding's script does not show its fault, or None if it does."""
    if not result.repro:
        return "it has no script"
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "repro.py").write_text(result.repro, encoding="utf-8")
        try:
            done = subprocess.run(
                [python, "-I", "repro.py"],
                cwd=folder,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=deadline,
            )
        except subprocess.TimeoutExpired:
            return None if isinstance(result.observed, TimedOut) else "the script hangs"
    if isinstance(result.observed, Crashed):
        return _crash_problem(result.observed, done)
    if isinstance(result.observed, TimedOut):
        return "the script ends"
    if done.returncode:
        return f"the script fails: {done.stderr[-300:]}"
    formula = result.expected.find(FollowsFormula)
    try:
        shown = read_output(done.stdout, result.inputs, formula)
    except ValueError as error:
        return f"its output cannot be read: {error}"
    for name in formula.watched if formula else result.expected.checked_afterwards:
        if not re.search(rf"\b{re.escape(name)} (?:becomes|stays) ", done.stdout):
            return f"it does not show {name} after the call"
    found = mismatch(result.expected, shown, result.inputs)
    if found is None:
        return f"what it prints meets the expectation: {done.stdout[:300]}"
    if formula is None and _is_in_the_unprinted_part(found, done.stdout):
        return "it prints only the start of a long tensor"
    if not result.unstable and not _is_same_fault(result, shown, found.reason):
        return f"it shows another fault: {found.reason}"
    return None


def _is_in_the_unprinted_part(found: Mismatch, output: str) -> bool:
    """Whether the mismatch rests on the zeros that stand in for the rest of a long tensor."""
    return "] starting [" in output and not any(
        not one.positions or one.positions[0] < MAX_SHOWN for one in found.differences
    )


def _is_same_fault(result: Result, shown: Answer, reason: str) -> bool:
    recorded, formula = result.reason or "", result.expected.find(FollowsFormula)
    if formula is None or isinstance(shown, Raised):
        return recorded.startswith(reason)
    # The oracle looks only for its own symptom. A wrong element must also have the same value.
    return formula.miss is None or f"{reason}, not " in recorded


def _crash_problem(crash: Crashed, done: subprocess.CompletedProcess[str]) -> str | None:
    if crash.guarded:
        is_same = done.returncode == -signal.SIGABRT and OVERRUN in done.stderr
    else:  # damaged memory may end in any signal
        is_same = done.returncode < 0 if crash.signal else done.returncode == crash.exit
    return None if is_same else f"the script ends with status {done.returncode}"


def to_check(results: Iterable[Result], everything: bool = False) -> list[Result]:
    """The findings of a run that matches its baseline: all, or one for each cause and op.

    A baseline's finding that only other vector instructions have is no finding in this run.
    """
    findings = [r for r in results if r.verdict in FINDINGS and not _is_too_long(r)]
    if everything:
        return findings
    by_cause: dict[tuple[str, str, str], Result] = {}
    for result in findings:
        by_cause.setdefault((result.target, op_of(result.id), result.known or result.claim), result)
    return list(by_cause.values())


def _is_too_long(result: Result) -> bool:
    """Whether it has no script because only inputs too long to spell out fail."""
    is_long = any(isinstance(one, Digest) for one in leaves([*result.inputs.values()]))
    return is_generated(result) and is_long and not result.repro


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection(parser)
    parser.add_argument(
        "--all", action="store_true", help="every finding, not one for each cause and op"
    )
    options = parser.parse_args()
    run, pythons = run_against_baseline(options)
    findings = to_check(run.results, options.all)
    with ThreadPoolExecutor(available_cores()) as pool:
        problems = list(pool.map(lambda r: problem_with(r, pythons[r.target]), findings))
    for result, problem in zip(findings, problems, strict=True):
        if problem:
            print(one_line(f"{result.target} {result.label}: {problem}"))
    total = sum(result.verdict in FINDINGS for result in run.results)
    print(f"{problems.count(None)} of {len(findings)} scripts show their fault ({total} findings)")
    return int(any(problems) or not findings)


if __name__ == "__main__":
    sys.exit(main())
