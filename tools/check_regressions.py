"""Runs the regression test of every finding in the baseline, and checks that it fails rightly."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from harness.engine import available_cores
from harness.model.observation import DEATHS, Missing, Raised
from harness.model.result import FINDINGS, Result, TargetInfo
from harness.model.text import one_line
from tools.baseline_run import add_selection, run_against_baseline


class Ending(NamedTuple):
    status: int
    output: str


def run_scripts(scripts: Sequence[str], python: str, framework: str) -> list[Ending]:
    """How each script ends, in a process that has nothing of ours."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"script_{at}.py") for at in range(len(scripts))]
        for file, script in zip(files, scripts, strict=True):
            file.write_text(script, encoding="utf-8")
        runner = Path(__file__).with_name("fork_scripts.py")
        command = [python, "-I", str(runner), framework, folder]
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return [
            Ending(
                int(file.with_suffix(".status").read_text()),
                file.with_suffix(".output").read_text("utf-8", "replace"),
            )
            for file in files
        ]


def problem_with(result: Result, ending: Ending) -> str | None:
    """Why a test's ending does not show the finding. A fault of the test's own is no failure."""
    if not result.test:
        return "it has no test"
    if ending.status != 1:
        return f"the test ends with status {ending.status}"
    observed = result.observed
    if isinstance(observed, DEATHS):
        own_error = re.search(r"(?m)^status 1$", ending.output)
        is_right = not own_error and re.search(r"(?m)^status -?\d+$|^TimeoutExpired", ending.output)
    elif isinstance(observed, Missing):  # a name in the docs, or a label
        is_right = re.search(r"(?m)^(Assertion|Attribute|ModuleNotFound)Error in ", ending.output)
    elif isinstance(observed, Raised) and f"\n{observed.type} in " in ending.output:
        return None
    else:
        # An answer that varies may also turn into an error of the framework's.
        place = r"\w+ in /.*|" * result.unstable + "AssertionError in the script"
        is_right = re.search(f"(?m)^(?:{place})$", ending.output)
    return None if is_right else f"it fails in another way: {ending.output[-300:]}"


def problems_on(target: TargetInfo, python: str, findings: Sequence[Result]) -> list[str]:
    endings = run_scripts([one.test or "" for one in findings], python, target.framework)
    return [
        one_line(f"{target.name} {result.label}: {problem}")
        for result, ending in zip(findings, endings, strict=True)
        if (problem := problem_with(result, ending))
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection(parser)
    run, pythons = run_against_baseline(parser.parse_args())
    findings = [result for result in run.results if result.verdict in FINDINGS]

    def check(target: TargetInfo) -> list[str]:
        own = [result for result in findings if result.target == target.name]
        return problems_on(target, pythons[target.name], own)

    with ThreadPoolExecutor(available_cores()) as pool:
        problems = [problem for own in pool.map(check, run.targets) for problem in own]
    print(*problems, sep="\n")
    print(f"{len(findings) - len(problems)} of {len(findings)} tests fail on their finding")
    return int(bool(problems) or not findings)


if __name__ == "__main__":
    sys.exit(main())
