"""The `example` check: an example runs, and prints what the docs show."""

import re
from dataclasses import replace

from harness.audit import help_only
from harness.audit.audited import AuditedApi
from harness.audit.reading import Fault, Reader, drop_random, missing_name
from harness.catalog.examples import steps_of
from harness.catalog.script import Script, Step, names_in
from harness.compare.printed import compare_printed
from harness.docs.clauses import lists_device
from harness.docs.examples import Statement
from harness.model.case import Case
from harness.model.example_run import ExampleRun
from harness.model.expectation import Oracle
from harness.model.finding import Finding
from harness.model.observation import (
    Inspected,
    Observation,
    Skipped,
    TimedOut,
    Unsupported,
    message_of,
)
from harness.model.task import Routine
from harness.model.text import one_line
from harness.oracles.has_kernel import HasKernel
from harness.oracles.prints import Prints
from harness.oracles.runs import Runs
from harness.rounds import Rounds
from harness.runner.worker import Worker

# Two seeds tell random output from fixed. The others catch a coin that fell the same way twice.
OTHER_SEEDS = ((1,), (2, 3, 4, 5, 6))
MAX_QUOTED = 300
MAX_QUOTED_LINES = 12
_NUMBER = re.compile(r"(?<![\w.])\d[\d.]*(?:e[-+]?\d+)?(?:[-+][\d.]+j)?")
_LACKS = re.compile(r"module '([\w.]+)' has no attribute '(\w+)'")


def check_example(
    audited: AuditedApi, number: int, script: Script, run: Observation | None, worker: Worker
) -> Rounds[Routine]:
    line = script.steps[0].statement.line if script.steps else audited.doc.line
    says = "the example runs, and prints what the docs show"
    finished = steps_of(run)
    if run and script.elsewhere:
        if not finished or not (fault := missing_name(script, finished.steps)):
            return [audited.case("example", str(number), line, says, Skipped(script.elsewhere))]
        return [_fault_case(audited, number, script, fault, finished, worker)]
    if isinstance(run, TimedOut):
        # The docs promise no speed, and many examples train a model or use large tensors.
        slow = Skipped(f"it takes too long: over {run.seconds:g} s")
        return [audited.case("example", str(number), line, says, slow)]
    if finished is None:
        observed = run or Skipped(script.not_run or "it holds only imports")
        repro = _repro(worker, script.steps) if run else None
        cause = f"the example of {audited.api.name} kills the process"
        detail = str(number)
        return [audited.case("example", detail, line, says, observed, repro=repro, cause=cause)]
    reading = Reader(audited).read(script, finished.steps)
    for seeds in OTHER_SEEDS:
        if reading.faults:
            others = yield [script.routine(seed) for seed in seeds]
            drop_random(reading, script, finished.steps, [*map(steps_of, others)])
    observed = Inspected(f"it ran, and {reading.agreed} outputs agree")
    failed = any(step.error for step in finished.steps)
    if failed and reading.passed_over and not reading.agreed and not reading.faults:
        observed = Skipped(next(iter(reading.passed_over)))
        reading.passed_over.clear()
    cases = [audited.case("example", str(number), line, says, observed)]
    if reading.faults:
        cases = [_fault_case(audited, number, script, reading.faults[0], finished, worker)]
    if problem := script.example.problem:
        reading.passed_over[f"could not be parsed from line {problem.line}: {problem.message}"] += 1
    if reading.passed_over:
        why = Skipped("; ".join(reading.passed_over))
        says = "the rest of the example runs, and prints what the docs show"
        cases.append(audited.case("example", f"{number}-rest", line, says, why))
    return cases


def _fault_case(
    audited: AuditedApi, number: int, script: Script, fault: Fault, run: ExampleRun, worker: Worker
) -> Case:
    line = fault.statement.line
    oracle, observed, finding = _describe(audited, script, fault, run, worker.target.device)
    repro = _repro(worker, [step for step in script.steps if step.statement.line <= line])
    case = audited.case("example", str(number), line, oracle, observed, repro=repro)
    case.finding = replace(finding, doc_text=_as_written(fault.statement))
    return case


def _describe(
    audited: AuditedApi, script: Script, fault: Fault, run: ExampleRun, device: str
) -> tuple[Oracle, Observation, Finding]:
    """What the docs say of the statement, what it did, and what kind of fault that is."""
    source, error = _quote(fault.statement.source), fault.error
    example = f"the example of {audited.api.name}"
    if error is None:
        text, shown = fault.statement.shown, _quote(fault.statement.shown)
        oracle = Prints(f"{source} prints {shown}", source, text, shown, fault.any_order)
        cause = f"{example} shows other output than it prints"
        finding = Finding(cause, minor=_is_trivial(fault, run))
        return oracle, Inspected(_quote(fault.printed), fault.printed), finding
    says = f"{source} runs"
    # An API that has no kernel at all is the platform check's finding.
    is_own = any(fault.at == (call.applied or call).step and call.own for call in run.calls)
    is_listed = lists_device(audited.doc, device, script.example.section)
    if isinstance(error, Unsupported) and is_listed and (audited.examples.valid or not is_own):
        lack = f"`{source}` has no kernel for its inputs on {device}, which the docs list"
        if help_only.lists(audited, device):
            finding = Finding(help_only.PLATFORM_CAUSE, minor=True)
            return HasKernel(says, f"{help_only.PLATFORM}: {lack}"), error, finding
        return HasKernel(says, lack), error, Finding(f"{example} fails on a listed platform")
    if help_only.uses_name(audited, fault.statement.source):
        finding = Finding(help_only.NAME_CAUSE, minor=True)
        return Runs(says, f"{help_only.NAME}: `{source}`"), error, finding
    cause = f"{example} raises an error"
    if lacks := _LACKS.match(message_of(error)):
        cause = f"examples use {lacks[1]}.{lacks[2]}, which does not exist"
    return Runs(says, f"`{source}`"), error, Finding(cause)


def _is_trivial(fault: Fault, run: ExampleRun) -> bool:
    """Whether a wrong output would mislead nobody about the API.

    It is that of a step before the API's first call, or the right number in other brackets.
    """
    if run.calls and fault.at < run.calls[0].step:
        return True
    shown, printed = (re.sub(r"[][]", "", text) for text in (fault.statement.shown, fault.printed))
    is_one_number = len(_NUMBER.findall(printed)) == 1
    return is_one_number and compare_printed(shown, printed) == "same"


def _as_written(statement: Statement) -> str:
    code = statement.source.replace("\n", "\n... ")
    return "\n".join(f">>> {code}\n{statement.shown}".split("\n")[:MAX_QUOTED_LINES]).rstrip()


def _quote(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]} ..."


def _repro(worker: Worker, steps: list[Step]) -> str:
    """The example as a script, which prints its last expression as a prompt would."""
    sources = [step.statement.source for step in steps if not step.not_run]
    if sources and steps[-1].statement.shown and names_in(steps[-1].statement).echoes:
        sources[-1] = f"print(repr((\n{sources[-1]}\n)))"
    return "\n".join([worker.profile.example_preamble, "", *sources, ""])
