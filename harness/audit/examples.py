"""The `example` check: an example runs, and prints what the docs show."""

from harness.audit.audited import AuditedApi
from harness.audit.reading import Fault, Reader, drop_random, missing_name
from harness.catalog.examples import steps_of
from harness.catalog.script import Script, Step, names_in
from harness.docs.clauses import lists_device
from harness.model.case import Case
from harness.model.example_run import ExampleRun
from harness.model.expectation import Oracle
from harness.model.observation import (
    Inspected,
    Observation,
    Skipped,
    Unsupported,
)
from harness.model.task import Routine
from harness.model.text import one_line
from harness.oracles.has_kernel import HasKernel
from harness.oracles.prints import Prints
from harness.rounds import Rounds
from harness.runner.worker import Worker

# Two seeds tell random output from fixed. The others catch a coin that fell the same way twice.
OTHER_SEEDS = ((1,), (2, 3, 4, 5, 6))
MAX_QUOTED = 300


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
    if finished is None:
        observed = run or Skipped(script.not_run or "it holds only imports")
        repro = _repro(worker, script.steps) if run else None
        return [audited.case("example", str(number), line, says, observed, repro=repro)]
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
    oracle, observed = _statement_at_fault(audited, script, fault, run, worker.target.device)
    repro = _repro(worker, [step for step in script.steps if step.statement.line <= line])
    return audited.case("example", str(number), line, oracle, observed, repro=repro)


def _statement_at_fault(
    audited: AuditedApi, script: Script, fault: Fault, run: ExampleRun, device: str
) -> tuple[Oracle | str, Observation]:
    """What the docs say of the statement, and what it did."""
    source = _quote(fault.statement.source)
    if fault.error is None:
        shown = _quote(fault.statement.shown)
        oracle = Prints(
            f"{source} prints {shown}", source, fault.statement.shown, shown, fault.any_order
        )
        return oracle, Inspected(_quote(fault.printed), fault.printed)
    # An API that has no kernel at all is the platform check's finding.
    own = (
        any(call.step == fault.at and call.own for call in run.calls) and not audited.examples.valid
    )
    is_listed = lists_device(audited.doc, device, script.example.section)
    if isinstance(fault.error, Unsupported) and is_listed and not own:
        otherwise = f"{source} has no kernel on {device}, a listed platform"
        return HasKernel(f"{source} runs", otherwise), fault.error
    return f"{source} runs", fault.error


def _quote(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]} ..."


def _repro(worker: Worker, steps: list[Step]) -> str:
    """The example as a script, which prints its last expression as a prompt would."""
    sources = [step.statement.source for step in steps if not step.not_run]
    if sources and steps[-1].statement.shown and names_in(steps[-1].statement).echoes:
        sources[-1] = f"print(repr((\n{sources[-1]}\n)))"
    return "\n".join([worker.profile.example_preamble, "", *sources, ""])
