"""`docconform report`."""

import argparse
from pathlib import Path

from harness.errors import Exit
from harness.report.publish import write_reports
from harness.report.results_file import read_run
from harness.report.terminal import print_run, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a results.json")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: the file's folder")


def main(options: argparse.Namespace) -> Exit:
    run = read_run(options.file)
    out = options.out or (options.file if options.file.is_dir() else options.file.parent)
    write_reports(run, out)
    print_run(run)
    say(f"\nReports: {out}/index.html")
    return Exit.OK
