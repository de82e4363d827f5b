"""`docconform show`."""

import argparse
from pathlib import Path

from harness.config import load_config
from harness.errors import Exit, UserError, suggest
from harness.model.result import REIMPLEMENTED, Result, Run
from harness.report.details import describe_docs, describe_result
from harness.report.results_file import read_run
from harness.report.terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", help="op/claim/case, or op/claim for all its cases")
    parser.add_argument("--target", action="append", metavar="NAME", help="only this target")
    parser.add_argument("--results", type=Path, metavar="FILE", help="default: the last run")
    parser.add_argument("--repro", action="store_true", help="print only one repro script")


def main(options: argparse.Namespace) -> Exit:
    run = read_run(options.results or load_config().reports / "latest")
    results = _find(run, options.id.removesuffix(REIMPLEMENTED), options.target)
    if options.repro:
        scripts = [result for result in results if result.repro]
        scripts = [result for result in scripts if result.implementation == "real"] or scripts
        if len(scripts) != 1:
            raise UserError(
                f"{len(scripts)} repro scripts match; give the id of one case that does not pass, "
                "and one --target"
            )
        say(str(scripts[0].repro).rstrip())
        return Exit.OK
    if claim := run.claims.get(results[0].claim):
        promised_by = ", ".join(claim.promised_by) or "nobody"
        say(f"{results[0].claim}: {claim.says}\npromised by {promised_by}; {claim.file}")
    for result in results:
        say(f"\n== {result.label} on {result.target}: {result.verdict}")
        say("\n".join([*describe_docs(run, result), *describe_result(result)]))
        if result.repro:
            say(f"\n{result.repro.rstrip()}")
    return Exit.OK


def _find(run: Run, wanted: str, targets: list[str] | None) -> list[Result]:
    names = [target.name for target in run.targets]
    for name in set(targets or ()).difference(names):
        raise UserError(f"the run has no target `{name}`; {suggest(name, names)}")
    candidates = [result for result in run.results if result.target in (targets or names)]
    found = [result for result in candidates if result.id == wanted] or [
        result for result in candidates if result.id.startswith((f"{wanted}/", f"{wanted}["))
    ]
    if not found:
        ids = dict.fromkeys(result.id for result in candidates)
        raise UserError(f"the run has no case `{wanted}`; {suggest(wanted, ids)}")
    return found
