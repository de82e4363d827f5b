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
        print(_count(len(problems), "mistake"))
        return Exit.USAGE
    rows = [claim for spec in specs for claim in spec.claims]
    claims = _count(sum(bool(row.citations) for row in rows), "claim")
    cases = _count(sum(len(row.scenarios) for row in rows), "case")
    print(f"{_count(len(specs), 'op')}, {claims}, {cases}: no mistakes")
    return Exit.OK


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
