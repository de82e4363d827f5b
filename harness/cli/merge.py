"""`docconform merge`."""

import argparse
from collections import defaultdict
from pathlib import Path

from harness.cli.running import status_of
from harness.config import load_config
from harness.errors import Exit
from harness.history.combine import combine
from harness.history.merge import merge
from harness.report.publish import write_reports
from harness.report.results_file import read_run
from harness.report.terminal import print_run, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a results.json")
    parser.add_argument("--out", type=Path, metavar="DIR", help="where the reports go")


def main(options: argparse.Namespace) -> Exit:
    by_source = defaultdict(list)
    for file in options.files:
        part = read_run(file)
        by_source[part.scope.source].append((str(file), part))
    run = combine([merge(parts) for parts in by_source.values()])
    out = options.out or load_config().reports / "latest"
    write_reports(run, out)
    print_run(run)
    say(f"\nReports: {out}/index.html")
    return status_of(run)
