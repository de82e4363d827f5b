"""A fresh run that matches the baseline, for the tools that check its findings' scripts."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from harness.config import load_config
from harness.model.result import Run
from harness.report.results_file import read_run


def add_selection(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--target", action="append", metavar="NAME")
    parser.add_argument("-k", dest="keyword", metavar="TEXT", help="only ids that contain TEXT")


def run_against_baseline(options: argparse.Namespace) -> tuple[Run, dict[str, str]]:
    """The run, and each target's Python."""
    pythons = {one.name: one.python for one in load_config().choose_targets(options.target)}
    with tempfile.TemporaryDirectory() as out:
        chosen = [f"--target={text}" for text in options.target or ()]
        chosen += ["-k", options.keyword] if options.keyword else []
        command = [sys.executable, "-m", "harness", "run", "--require-baseline", "--out", out]
        if subprocess.run([*command, *chosen], stdout=subprocess.DEVNULL).returncode:
            sys.exit("The run differs from the baseline. See `./nox -s conformance` first.")
        return read_run(Path(out)), pythons
