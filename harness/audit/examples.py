"""The `example` check: an example runs, and prints what the docs show."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from harness.audit.bench import Inquiry
from harness.audit.script import Script, Step, names_in
from harness.audit.subject import Subject, fails, holds, skipped
from harness.docs.clauses import lists_device
from harness.docs.examples import Statement
from harness.judge.printed import Match, compare_printed
from harness.model.observation import Observation
from harness.model.task import Routine
from harness.model.text import one_line
from harness.worker.audit.conventions import preamble

# Two seeds tell random output from fixed. The others catch a coin that fell the same way twice.
OTHER_SEEDS = ((1,), (2, 3, 4, 5, 6))
MAX_QUOTED = 300

_SHOWS_ERROR = re.compile(r"(?m)^(?:Traceback \(|[\w.]*(?:Error|Exception)\b)")
_SAYS_ERROR = re.compile(r"(?i)error|\braises?\b|\bthrows?\b|\bfails?\b|exception|invalid|报错")
_SAYS_VARIES = re.compile(
    r"(?i)may (?:vary|differ|be different)|might (?:vary|differ)|random|uninitiali[sz]ed|随机"
    r"|(?:platform|system|machine|architecture)[- ](?:dependent|specific)|depend(?:s|ing) on"
)
_UNINITIALISED = re.compile(r"(?i)uninitiali[sz]ed|without initiali[sz]ing|未初始化")
_NOT_UNIQUE = re.compile(
    r"(?i)not unique|non-?unique|not guaranteed|no particular order|not necessarily (?:order|sort)"
    r"|eigenv|singular value dec|decomposition|factoriz"
)
_SHAPE_ONLY = re.compile(r"\.(?:shape|dtype|ndim|size\(\))\)?\s*(?:#.*)?$")


@dataclass
class _Fault:
    statement: Statement
    at: int  # among the statements that ran
    error: Observation | None = None
    printed: str = ""
    since: int = 0  # the first statement whose output may be part of what is shown


@dataclass
class _Reading:
    faults: list[_Fault] = field(default_factory=list)
    agreed: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)


def check_example(
    subject: Subject, number: int, script: Script, run: Observation | None, device: str
) -> Inquiry[Routine]:
    line = script.steps[0].statement.line if script.steps else subject.doc.line
    says = "the example runs, and prints what the docs show"
    if run is None or run["status"] != "returned":
        observed = run or skipped(script.not_run or "it holds only imports")
        repro = _repro(subject, script.steps) if run else None
        return [subject.case("example", str(number), line, says, observed, repro=repro)]
    reading = _Reader(subject).read(script, run["steps"])
    for seeds in OTHER_SEEDS:
        if reading.faults:
            others = yield [script.routine(seed) for seed in seeds]
            _drop_random(reading, script, run["steps"], others)
    observed, repro = holds(f"it ran, and {reading.agreed} outputs agree"), None
    if reading.faults:
        fault = reading.faults[0]
        line, (says, observed) = fault.statement.line, _describe(subject, fault, run, device)
        repro = _repro(subject, [step for step in script.steps if step.statement.line <= line])
    elif reading.passed_over and not reading.agreed and "error" in run["steps"][-1]:
        observed = skipped(reading.passed_over.most_common(1)[0][0])
        reading.passed_over.clear()
    cases = [subject.case("example", str(number), line, says, observed, repro=repro)]
    if problem := script.example.problem:
        reading.passed_over[f"could not be parsed from line {problem.line}: {problem.message}"] += 1
    if reading.passed_over:
        why = skipped("; ".join(reading.passed_over))
        says = "the rest of the example runs, and prints what the docs show"
        cases.append(subject.case("example", f"{number}-rest", line, says, why))
    return cases


class _Reader:
    """Follows a run, and stops holding a variable to account once its value is in doubt."""

    def __init__(self, subject: Subject) -> None:
        doc = subject.doc
        self.reading = _Reading()
        self.doubts: dict[str, str] = {}  # why each variable is in doubt
        self.variables: set[str] = set()
        self.incomplete: str | None = None  # why an earlier statement did not finish
        self.uninitialised = bool(_UNINITIALISED.search(doc.summary[:300] + doc.returns))
        self.not_unique = bool(_NOT_UNIQUE.search(doc.summary + doc.notes + doc.returns))

    def read(self, script: Script, results: list[dict[str, Any]]) -> _Reading:
        at = since = 0
        for step in script.steps:
            statement, names = step.statement, names_in(step.statement)
            inherited = next((self.doubts[n] for n in sorted(names.read) if n in self.doubts), None)
            if re.search(r"(?:\b|_)empty\w*\(", statement.source):
                inherited = inherited or "it shows uninitialised memory"
            doubt = step.excused or inherited
            failed = step.not_run or self._error(statement, at, results[at], doubt)
            if step.not_run:
                self.reading.passed_over[step.not_run] += 1
            elif statement.shown and "error" not in results[at]:
                self._output(_Fault(statement, at, since=since), results, doubt)
            at += not step.not_run
            since = at if statement.shown else since
            self.incomplete = self.incomplete or failed
            self.variables |= names.bound
            for name in names.bound:
                self.doubts.pop(name, None)
            if why := failed or inherited:
                spoiled = names.bound | (names.altered & self.variables if failed else set())
                self.doubts.update(dict.fromkeys(spoiled, why))
        return self.reading

    def _error(
        self, statement: Statement, at: int, result: dict[str, Any], doubt: str | None
    ) -> str | None:
        """Why the statement did not finish, if it did not."""
        error = result.get("error")
        if error is None:
            return None
        if _SHOWS_ERROR.search(statement.shown) or _SAYS_ERROR.search(statement.remarks):
            self.reading.agreed += 1
            return None
        if why := _excuse(result, self.incomplete) or doubt:
            self.reading.passed_over[why] += 1
            return why
        self.reading.faults.append(_Fault(statement, at, error))
        return "an earlier statement failed"

    def _output(self, fault: _Fault, results: list[dict[str, Any]], doubt: str | None) -> None:
        statement = fault.statement
        outputs = _outputs(results[fault.since : fault.at + 1])
        matches: list[Match] = [
            compare_printed(statement.shown, output, any_order_or_sign=self.not_unique)
            for output in outputs
        ]
        if "same" in matches:
            self.reading.agreed += 1
            return
        if "IGNORE_WANT" in dict(statement.directives) or _SAYS_VARIES.search(
            f"{statement.remarks} {' '.join(re.findall('#.*', statement.shown))}"
        ):
            doubt = doubt or "the docs say that its output varies"
        if self.uninitialised and not _SHAPE_ONLY.search(statement.source):
            doubt = doubt or "it shows uninitialised memory"
        if any("error" in result for result in results[fault.since : fault.at]):
            doubt = doubt or self.incomplete
        if not doubt and outputs and _SHOWS_ERROR.search(statement.shown):
            fault.printed = outputs[0]  # the docs show an error, and there was none
        elif doubt or "different" not in matches:
            self.reading.passed_over[doubt or "its output could not be compared"] += 1
            return
        fault.printed = fault.printed or outputs[matches.index("different")]
        self.reading.faults.append(fault)


def _excuse(result: dict[str, Any], incomplete: str | None) -> str | None:
    error = result["error"]
    kinds = {error.get("type"), *error.get("bases", ())}
    if "needs" in result:
        return f"it needs {result['needs']}"
    if error["status"] == "skipped":
        return str(error["message"])
    if "NameError" in kinds:
        name = error["message"].partition("'")[2].partition("'")[0]
        return incomplete or f"it leaves {name} to the reader"
    if "OSError" in kinds or re.search(
        r"(?i)(?:file|path|director).*(?:exist|found)", error["message"]
    ):
        return "it needs a file of the reader's"
    return None


def _outputs(results: list[dict[str, Any]]) -> list[str]:
    """What the text under a statement may stand for: its own output, or that of several."""
    outputs = []
    for start in reversed(range(max(0, len(results) - 30), len(results))):
        prints = "".join(result["printed"] for result in results[start:])
        outputs.append(prints + results[-1]["echo"])
        outputs.append(prints)
        outputs.append("".join(result["printed"] + result["echo"] for result in results[start:]))
    return [output for output in dict.fromkeys(map(str.strip, outputs)) if output]


def _drop_random(
    reading: _Reading, script: Script, first: list[dict[str, Any]], others: list[Observation]
) -> None:
    shown = [bool(step.statement.shown) for step in script.steps if not step.not_run]

    def varies(at: int) -> bool:
        return any("steps" not in other or other["steps"][at] != first[at] for other in others)

    for fault in list(reading.faults):
        if fault.error:
            random = any("steps" not in o or "error" not in o["steps"][fault.at] for o in others)
        else:
            # What follows from random values on show was right for those values.
            follows = not _SHAPE_ONLY.search(fault.statement.source)
            random = any(map(varies, range(fault.since, fault.at + 1))) or (
                follows and any(shown[at] and varies(at) for at in range(fault.since))
            )
        if random:
            reading.faults.remove(fault)
            reading.passed_over["its output is random"] += 1


def _describe(
    subject: Subject, fault: _Fault, run: Observation, device: str
) -> tuple[str, Observation]:
    source = _quote(fault.statement.source)
    if fault.error is None:
        shown, printed = _quote(fault.statement.shown), _quote(fault.printed)
        return f"{source} prints {shown}", fails(f"prints {printed}, not {shown}", printed)
    error = fault.error
    # An API that has no kernel at all is the platform check's finding.
    own = any(call["step"] == fault.at for call in run["calls"]) and not subject.rehearsal.valid
    if error["status"] == "unsupported" and lists_device(subject.doc, device) and not own:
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
