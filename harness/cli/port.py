"""`docconform port`."""

import argparse
from pathlib import Path

from harness.config import load_config
from harness.errors import Exit, UserError
from harness.history.pairing import find_target
from harness.port.ops import port_ops
from harness.port.scan import scan
from harness.report.porting import port_lines
from harness.report.results_file import read_run
from harness.report.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("source", metavar="FROM", help="the target that the code runs on now")
    parser.add_argument("destination", metavar="TO", help="the target that it moves to")
    parser.add_argument("--results", type=Path, metavar="FILE", help="default: the last run")
    parser.add_argument(
        "--scan",
        type=Path,
        nargs="+",
        action="extend",
        metavar="PATH",
        help="keep to the ops that this Python source calls; it is read, never run",
    )


def main(options: argparse.Namespace) -> Exit:
    file = options.results or load_config().reports / "latest"
    run = read_run(file)
    source = find_target(run, options.source, str(file))
    destination = find_target(run, options.destination, str(file))
    if source is destination:
        raise UserError(f"FROM and TO are both {source.name}; name two targets")
    ops = port_ops(run, source.name, destination.name)
    if not ops:
        raise UserError(f"{file} has no spec results for {source.name}; use `docconform run`'s")
    found = scan(options.scan, source.framework, ops) if options.scan else None
    if run.partial:
        say(f"{file} is from an interrupted run, so some inputs are absent.", error=True)
    say("\n".join(port_lines(source, destination, ops, found)))
    return Exit.OK
