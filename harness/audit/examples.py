"""The `example` check: an example runs, and prints what the docs show."""

from harness.audit.bench import Inquiry
from harness.audit.reading import Fault, Reader, drop_random, missing_name
from harness.audit.script import Script, Step, names_in
from harness.audit.subject import Subject, fails, holds, skipped
from harness.docs.clauses import lists_device
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Routine
from harness.model.text import one_line
from harness.worker.audit.conventions import preamble

# Two seeds tell random output from fixed. The others catch a coin that fell the same way twice.
OTHER_SEEDS = ((1,), (2, 3, 4, 5, 6))
MAX_QUOTED = 300


def check_example(
    subject: Subject, number: int, script: Script, run: Observation | None, device: str
) -> Inquiry[Routine]:
    line = script.steps[0].statement.line if script.steps else subject.doc.line
    says = "the example runs, and prints what the docs show"
    if run and script.elsewhere:
        if not (fault := missing_name(script, run["steps"]) if "steps" in run else None):
            return [subject.case("example", str(number), line, says, skipped(script.elsewhere))]
        return [_fault_case(subject, number, script, fault, run, device)]
    if run is None or run["status"] != "returned":
        observed = run or skipped(script.not_run or "it holds only imports")
        repro = _repro(subject, script.steps) if run else None
        return [subject.case("example", str(number), line, says, observed, repro=repro)]
    reading = Reader(subject).read(script, run["steps"])
    for seeds in OTHER_SEEDS:
        if reading.faults:
            others = yield [script.routine(seed) for seed in seeds]
            drop_random(reading, script, run["steps"], others)
    observed = holds(f"it ran, and {reading.agreed} outputs agree")
    failed = any("error" in step for step in run["steps"])
    if failed and reading.passed_over and not reading.agreed and not reading.faults:
        observed = skipped(next(iter(reading.passed_over)))
        reading.passed_over.clear()
    cases = [subject.case("example", str(number), line, says, observed)]
    if reading.faults:
        cases = [_fault_case(subject, number, script, reading.faults[0], run, device)]
    if problem := script.example.problem:
        reading.passed_over[f"could not be parsed from line {problem.line}: {problem.message}"] += 1
    if reading.passed_over:
        why = skipped("; ".join(reading.passed_over))
        says = "the rest of the example runs, and prints what the docs show"
        cases.append(subject.case("example", f"{number}-rest", line, says, why))
    return cases


def _fault_case(
    subject: Subject, number: int, script: Script, fault: Fault, run: Observation, device: str
) -> Case:
    line = fault.statement.line
    says, observed = _describe(subject, script, fault, run, device)
    repro = _repro(subject, [step for step in script.steps if step.statement.line <= line])
    return subject.case("example", str(number), line, says, observed, repro=repro)


def _describe(
    subject: Subject, script: Script, fault: Fault, run: Observation, device: str
) -> tuple[str, Observation]:
    source = _quote(fault.statement.source)
    if fault.error is None:
        shown, printed = _quote(fault.statement.shown), _quote(fault.printed)
        return f"{source} prints {shown}", fails(f"{source} prints {printed}, not {shown}", printed)
    error = fault.error
    # An API that has no kernel at all is the platform check's finding.
    own = (
        any(call["step"] == fault.at and call["own"] for call in run["calls"])
        and not subject.rehearsal.valid
    )
    listed = lists_device(subject.doc, device, script.example.section)
    if error["status"] == "unsupported" and listed and not own:
        error = fails(f"{source} has no kernel on {device}, a listed platform", error["message"])
    return f"{source} runs", error


def _quote(text: str) -> str:
    text = one_line(text)
    return text if len(text) <= MAX_QUOTED else f"{text[:MAX_QUOTED]} ..."


def _repro(subject: Subject, steps: list[Step]) -> str:
    """The example as a script, which prints its last expression as a prompt would."""
    sources = [step.statement.source for step in steps if not step.not_run]
    if sources and steps[-1].statement.shown and names_in(steps[-1].statement).echoes:
        sources[-1] = f"print(repr((\n{sources[-1]}\n)))"
    return "\n".join([preamble(subject.api.name.split(".")[0], 0), "", *sources, ""])
