"""Runs the repro script of every finding in the baseline, and checks that it shows the fault.

Each script runs in a fresh interpreter that has nothing of ours. What it prints is read back as
an observation and judged anew, so a script passes only if its own output breaks the expectation.
"""

import argparse
import re
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness.config import load_config
from harness.engine import available_cores
from harness.history.baseline_file import read_baseline
from harness.model.observation import OVERRUN, Crashed, TimedOut
from harness.model.result import FINDINGS, Result, matches
from harness.model.text import one_line
from harness.oracles.verdict import mismatch
from harness.report.results_file import read_run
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
    try:
        shown = read_output(done.stdout, result.inputs)
    except ValueError as error:
        return f"its output cannot be read: {error}"
    for name in result.expected.checked_afterwards:
        if not re.search(rf"\b{re.escape(name)} (?:becomes|stays) ", done.stdout):
            return f"it does not show {name} after the call"
    found = mismatch(result.expected, shown, result.inputs)
    if found is None:
        return f"what it prints meets the expectation: {done.stdout[:300]}"
    if not result.unstable and not (result.reason or "").startswith(found.reason):
        return f"it shows another fault: {found.reason}"
    return None


def _crash_problem(crash: Crashed, done: subprocess.CompletedProcess[str]) -> str | None:
    if crash.guarded:
        is_same = done.returncode == -signal.SIGABRT and OVERRUN in done.stderr
    else:  # damaged memory may end in any signal
        is_same = done.returncode < 0 if crash.signal else done.returncode == crash.exit
    return None if is_same else f"the script ends with status {done.returncode}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target", action="append", metavar="NAME")
    parser.add_argument("-k", dest="keyword", metavar="TEXT", help="only ids that contain TEXT")
    options = parser.parse_args()
    config = load_config()
    targets = {target.name: target for target in config.choose_targets(options.target)}
    with tempfile.TemporaryDirectory() as out:
        chosen = [f"--target={text}" for text in options.target or ()]
        chosen += ["-k", options.keyword] if options.keyword else []
        command = [sys.executable, "-m", "harness", "run", "--require-baseline", "--out", out]
        if subprocess.run([*command, *chosen], stdout=subprocess.DEVNULL).returncode:
            print("The run differs from the baseline. See `./nox -s conformance` first.")
            return 1
        run = read_run(Path(out))
    results = {(result.target, result.label): result for result in run.results}
    findings = [
        results[info.name, label]
        for info in run.targets
        if (baseline := read_baseline(config.baseline, info.name))
        for label, entry in baseline.entries.items()
        if matches(options.keyword, label)
        if (outcome := entry.on(info.machine)) and outcome.verdict in FINDINGS
    ]
    with ThreadPoolExecutor(available_cores()) as pool:
        problems = list(pool.map(lambda r: problem_with(r, targets[r.target].python), findings))
    for result, problem in zip(findings, problems, strict=True):
        if problem:
            print(one_line(f"{result.target} {result.label}: {problem}"))
    print(f"{problems.count(None)} of {len(findings)} scripts show their fault")
    return int(any(problems) or not findings)


if __name__ == "__main__":
    sys.exit(main())
