"""`docconform diff`."""

import argparse
from pathlib import Path

from harness.errors import Exit, UserError
from harness.history.diff import diff_targets
from harness.history.pairing import find_target, pair_targets
from harness.model.result import Run, TargetInfo
from harness.report.diffs import diff_lines, diff_markdown
from harness.report.results_file import read_run
from harness.report.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="a results.json")
    parser.add_argument(
        "new", type=Path, nargs="?", metavar="NEW", help="leave it out to compare OLD's own targets"
    )
    parser.add_argument(
        "--target",
        action="append",
        default=[],
        metavar="NAME",
        help="once, to keep to that target; twice, to compare the first with the second",
    )
    parser.add_argument("--markdown", action="store_true", help="print it for a pull request")


def main(options: argparse.Namespace) -> Exit:
    old = read_run(options.old)
    new = read_run(options.new) if options.new else old
    for file, run in {options.old: old, options.new or options.old: new}.items():
        if run.partial:
            say(f"{file} is from an interrupted run, so some cases are absent.", error=True)
    diffs = [diff_targets(old, before, new, after) for before, after in _pairs(options, old, new)]
    say(
        "".join(diff_markdown(diffs)).rstrip() if options.markdown else "\n".join(diff_lines(diffs))
    )
    return Exit.CHANGED if any(diff.changed for diff in diffs) else Exit.OK


def _pairs(
    options: argparse.Namespace, old: Run, new: Run
) -> list[tuple[TargetInfo | None, TargetInfo | None]]:
    names = options.target
    if options.new is None and not names and len(old.targets) == 2:
        names = [target.name for target in old.targets]
    if len(names) > 2 or (options.new is None and len(names) < 2):
        raise UserError(
            f"give two files, or two targets: --target FIRST --target SECOND. {options.old} has "
            f"{_names(old)}"
        )
    if names:
        before = find_target(old, names[0], str(options.old))
        return [(before, find_target(new, names[-1], str(options.new or options.old)))]
    pairs = pair_targets(old, new)
    if not any(before and after for before, after in pairs):
        raise UserError(
            f"{options.old} has {_names(old)}, and {options.new} has {_names(new)}; choose a pair "
            "with --target FIRST --target SECOND"
        )
    return pairs


def _names(run: Run) -> str:
    return ", ".join(target.name for target in run.targets) or "no target"
