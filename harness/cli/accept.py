"""`docconform accept`."""

import argparse
import re
from pathlib import Path

from harness.config import TARGET_NAME, load_config
from harness.errors import Exit, UserError
from harness.files import locked, replace_in_locked
from harness.history.baseline import (
    Baseline,
    baseline_name,
    baseline_text,
    check_variant,
    read_baseline,
)
from harness.history.changes import accept, find_changes, results_of
from harness.model.result import FINDINGS
from harness.report.matrix import describe_change
from harness.report.results_file import read_run
from harness.report.terminal import print_list, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--results", type=Path, metavar="FILE", help="default: the last run")
    parser.add_argument("--baseline", type=Path, metavar="DIR", help="the baseline's folder")
    parser.add_argument("--reason", metavar="TEXT", help="for the findings that have none yet")


def main(options: argparse.Namespace) -> Exit:
    config = load_config()
    run = read_run(options.results or config.reports / "latest")
    if run.scope.source == "explore":
        raise UserError("explored cases have no baseline; keep one with `explore --save`")
    if run.scope.source == "combined":
        raise UserError("this file combines several kinds of run; accept each one's own file")
    folder = options.baseline or config.baseline_of(run.scope.source)
    files = {}
    with locked(folder):
        for target in run.targets:
            if not re.fullmatch(TARGET_NAME, target.name):
                raise UserError(f"`{target.name}` cannot name a baseline file; rename the target")
            baseline = read_baseline(folder, target.name) or Baseline()
            check_variant(baseline, target.name, target.device, target.mode)
            before, results = "".join(baseline_text(baseline)), results_of(run, target)
            changes = [
                f"{c.kind:<8} {c.label}: {describe_change(c.kind, c.before, c.after)}"
                for c in find_changes(run, target, results, baseline)
            ]
            added = sum(r.label not in baseline.verdicts and r.verdict != "error" for r in results)
            accept(run, target, baseline, options.reason)
            name, after = baseline_name(target.name), "".join(baseline_text(baseline))
            if after != before:
                files[name] = after
            print_list(target.name, changes, most=None)
            outcome = f"updated, {added} cases added" if name in files else "unchanged"
            say(f"{folder / name}: {outcome}")
            entries = baseline.verdicts.values()
            if bare := sum(e.on(target.machine) in FINDINGS and not e.reason for e in entries):
                say(f"  {bare} findings have no reason; add it in the file, or use --reason")
        replace_in_locked(folder, files)
    if errors := sum(result.verdict == "error" for result in run.results):
        say(
            f"{errors} results are errors and were not accepted; fix them and run again", error=True
        )
        return Exit.BROKEN
    return Exit.OK
