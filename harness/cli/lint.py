"""`docconform lint`."""

import argparse
from pathlib import Path

from harness.config import load_config
from harness.errors import Exit
from harness.model.text import printable
from harness.spec.load import check_specs, find_spec_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="files or folders")


def main(options: argparse.Namespace) -> Exit:
    specs, problems = check_specs(find_spec_files(options.paths or [load_config().specs]))
    for problem in problems:
        print(printable(str(problem)))
    if problems:
        print(f"{len(problems)} mistake{'s' * (len(problems) > 1)}")
        return Exit.USAGE
    rows = [claim for spec in specs for claim in spec.claims]
    claims, cases = (
        sum(bool(row.citations) for row in rows),
        sum(len(row.scenarios) for row in rows),
    )
    print(f"{len(specs)} ops, {claims} claims, {cases} cases: no mistakes")
    return Exit.OK
