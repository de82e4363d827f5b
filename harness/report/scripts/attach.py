"""Gives a run's results their scripts."""

import contextlib

from harness.model.result import FINDINGS, Result, Run, TargetInfo
from harness.model.source import is_brief
from harness.model.values import Tensor, leaves
from harness.report.scripts.call import CallText
from harness.report.scripts.comparisons import Untestable
from harness.report.scripts.docs_guard import call_decides, docs_guard
from harness.report.scripts.regression import TAKEN, regression_test
from harness.report.scripts.repro import repro_script
from harness.report.scripts.short import short_script


def attach_scripts(run: Run) -> None:
    """A result that did not pass gets a repro script, and a finding a short one and a test too."""
    targets = {target.name: target for target in run.targets}
    for result in run.results:
        if result.verdict != "pass" and _fits_a_script(result):
            _attach(result, targets[result.target])


def _fits_a_script(result: Result) -> bool:
    """False where no small generated input fails. Running the id makes the large one again."""
    given = leaves(list(result.inputs.values())) if result.tried else ()
    return all(is_brief(leaf) for leaf in given if isinstance(leaf, Tensor))


def _attach(result: Result, target: TargetInfo) -> None:
    call, dialect, text = result.task, target.dialect, None
    if call and dialect and not result.repro:
        result.repro = repro_script(result, call, target, dialect)
    if result.verdict not in FINDINGS or not dialect:
        return
    if call:
        result.short_repro = short_script(result, call, target, dialect)
    if call and call_decides(result):
        text = CallText(call, dialect, {*TAKEN, target.framework})
    with contextlib.suppress(Untestable):
        result.test = regression_test(result, target, text, docs_guard(result, bool(text)))
