"""`docconform report`."""

import argparse
from pathlib import Path

from harness.errors import Exit, UserError
from harness.history.combine import combine
from harness.report.publish import write_reports
from harness.report.results_file import FILE_NAME, read_run
from harness.report.terminal import print_run, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a results.json; several, such as a run's and an audit's, share one page",
    )
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: the one file's folder")


def main(options: argparse.Namespace) -> Exit:
    files = [path / FILE_NAME if path.is_dir() else path for path in options.files]
    run = combine([read_run(file) for file in files])
    out = options.out or files[0].parent
    replaces_input = (out / FILE_NAME).resolve() in {file.resolve() for file in files}
    if len(files) > 1 and (options.out is None or replaces_input):
        raise UserError(
            f"several files need a folder of their own, so that no {FILE_NAME} is replaced; "
            "give one with --out DIR"
        )
    write_reports(run, out)
    print_run(run)
    say(f"\nReports: {out}/index.html")
    return Exit.OK
