"""Reads the run of an example against its text, and finds what the docs get wrong."""

import re
from collections import Counter
from dataclasses import dataclass, field

from harness.audit.audited import AuditedApi
from harness.catalog.script import Names, Script, Step, names_in
from harness.compare.printed import Match, compare_printed
from harness.docs.examples import Statement
from harness.model.example_run import ExampleRun, StatementRun
from harness.model.observation import (
    Observation,
    Raised,
    Skipped,
    message_of,
)

_SHOWS_ERROR = re.compile(r"(?m)^(?:Traceback \(|[\w.]*(?:Error|Exception)\b)")
_SAYS_ERROR = re.compile(r"(?i)error|\braises?\b|\bthrows?\b|\bfails?\b|exception|invalid|报错")
_SAYS_VARIES = re.compile(
    r"(?i)may (?:vary|differ|be different)|might (?:vary|differ)|random|uninitiali[sz]ed|随机"
    r"|(?:platform|system|machine|architecture)[- ](?:dependent|specific)|depend(?:s|ing) on"
)
# Signs that values may be anything: in a statement, and in an API's first sentences.
_ARBITRARY = {
    re.compile(r"(?:\b|_)empty\w*\("): "it shows uninitialised memory",
    re.compile(r"(?<![a-z])rand\w*[(.]"): "its output is random",
    re.compile(r"(?:memory\w*|time|_device|_threads)\(|version"): "it shows this machine's state",
}
_ARBITRARY_API = {
    re.compile(r"(?i)uninitiali[sz]ed|without initiali|未初始化"): "it shows uninitialised memory",
    re.compile(r"(?i)\brandom|随机"): "its output is random",
}
_NOT_UNIQUE = re.compile(
    r"(?i)not unique|non-?unique|not guaranteed|no particular order|not necessarily (?:order|sort)"
    r"|eigenv|singular value dec|decomposition|factoriz"
)
_ABOUT_A_FILE = re.compile(
    r"(?i)no such (?:\w+ )?file|valid path|(?:file|path|directory)\b.*not (?:exist|found)"
)
_ABOUT_A_DEVICE = re.compile(
    r"(?i)not compiled with|device.{0,40}(?:is|not) available|no \w+ driver"
)
_SETS_STATE = re.compile(r"(?:[\w.]{1,80}\.)?(?:set|enable|disable|init|use)(?:_\w+)?\(")
_SHAPE_ONLY = re.compile(r"\.(?:shape|dtype|ndim|size\(\))\)?\s*(?:#.*)?$")


@dataclass
class Fault:
    statement: Statement
    at: int  # among the statements that ran
    error: Observation | None = None
    printed: str = ""
    since: int = 0  # the first statement whose output may be part of what is shown
    any_order: bool = False  # the result is not unique, so order and sign are free


@dataclass
class Reading:
    faults: list[Fault] = field(default_factory=list)
    agreed: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)


class Reader:
    """Goes through a run's statements. It excuses those that use a variable which is in doubt."""

    def __init__(self, audited: AuditedApi) -> None:
        doc = audited.doc
        self.reading = Reading()
        self.broken: dict[str, str] = {}  # variables that a statement failed to set, and why
        self.arbitrary: dict[str, str] = {}  # variables whose values may be anything, and why
        self.variables: set[str] = set()
        self.incomplete: str | None = None  # why an earlier statement did not finish
        self.unprepared: str | None = None  # why a setting for all later statements is not in force
        self.not_unique = bool(_NOT_UNIQUE.search(doc.summary + doc.notes + doc.returns))
        self.all_arbitrary = _matching(_ARBITRARY_API, doc.summary[:300])

    def read(self, script: Script, results: list[StatementRun]) -> Reading:
        at = since = 0
        for step in script.steps:
            statement, names = step.statement, names_in(step.statement)
            doubt = step.excused or _first(self.broken, names.read) or self.unprepared
            arbitrary = _first(self.arbitrary, names.read) or _matching(
                _ARBITRARY, statement.source
            )
            failed = step.not_run or self._error(statement, at, results[at], doubt)
            if step.not_run:
                self.reading.passed_over[step.not_run] += 1
            elif statement.shown and not results[at].error:
                of_values = not _SHAPE_ONLY.search(statement.source)
                why = doubt or ((arbitrary or self.all_arbitrary) if of_values else None)
                self._output(
                    Fault(statement, at, since=since, any_order=self.not_unique), results, why
                )
            at += not step.not_run
            since = at if statement.shown or (failed and names.bound) else since
            self._remember(step, names, failed, doubt, arbitrary)
        return self.reading

    def _remember(
        self, step: Step, names: Names, failed: str | None, doubt: str | None, arbitrary: str | None
    ) -> None:
        self.incomplete = self.incomplete or failed
        self.variables |= names.bound
        altered = names.altered & self.variables
        for doubts, why, touched in (
            (self.broken, failed or doubt, names.bound | altered if failed else names.bound),
            (self.arbitrary, arbitrary, names.bound | altered),
        ):
            for name in names.bound:
                doubts.pop(name, None)
            doubts.update(dict.fromkeys(touched, why) if why else {})
        if failed and not altered and _SETS_STATE.match(step.statement.source):
            self.unprepared = self.unprepared or failed  # such as the choice of a device
        if "os.environ" in step.statement.source:
            self.unprepared = "it sets the environment, and the framework is already imported"

    def _error(
        self, statement: Statement, at: int, result: StatementRun, doubt: str | None
    ) -> str | None:
        """Why the statement did not finish, if it did not."""
        error = result.error
        if error is None:
            return None
        if _SHOWS_ERROR.search(statement.shown) or _SAYS_ERROR.search(statement.remarks):
            self.reading.agreed += 1
            return None
        if why := doubt or _excuse(error, result.needs, self.incomplete):
            self.reading.passed_over[why] += 1
            return why
        self.reading.faults.append(Fault(statement, at, error))
        return "an earlier statement failed"

    def _output(self, fault: Fault, results: list[StatementRun], doubt: str | None) -> None:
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
        if any(result.error for result in results[fault.since : fault.at]):
            doubt = doubt or self.incomplete
        if not doubt and outputs and _SHOWS_ERROR.search(statement.shown):
            fault.printed = outputs[0]  # the docs show an error, and there was none
        elif doubt or "different" not in matches:
            self.reading.passed_over[doubt or "its output could not be compared"] += 1
            return
        fault.printed = fault.printed or outputs[matches.index("different")]
        self.reading.faults.append(fault)


def _first(doubts: dict[str, str], names: frozenset[str]) -> str | None:
    return next((doubts[name] for name in sorted(names) if name in doubts), None)


def _matching(rules: dict[re.Pattern[str], str], text: str) -> str | None:
    return next((why for rule, why in rules.items() if rule.search(text)), None)


def _excuse(error: Observation, needs: str | None, incomplete: str | None) -> str | None:
    kinds = {error.type, *error.bases} if isinstance(error, Raised) else set()
    message = message_of(error)
    if needs:
        return f"it needs {needs}"
    if isinstance(error, Skipped):
        return message
    if "NameError" in kinds:
        name = message.partition("'")[2].partition("'")[0]
        return incomplete or f"it leaves {name} to the reader"
    if "OSError" in kinds or _ABOUT_A_FILE.search(message):
        return "it needs a file of the reader's"
    if isinstance(error, Raised) and _ABOUT_A_DEVICE.search(message):
        return "it needs another device"
    return None


def _outputs(results: list[StatementRun]) -> list[str]:
    """What the text under a statement may stand for: its own output, or that of several."""
    outputs = []
    for start in reversed(range(max(0, len(results) - 30), len(results))):
        earlier = "".join(result.printed for result in results[start:-1])
        outputs += [earlier + results[-1].prompted, earlier + results[-1].printed]
        outputs.append("".join(result.prompted for result in results[start:]))
    return [output for output in dict.fromkeys(map(str.strip, outputs)) if output]


def missing_name(script: Script, results: list[StatementRun]) -> Fault | None:
    """The first use of a name that the package lacks, which is a fault on every device."""
    package = re.escape(script.api.split(".")[0])
    lacks = re.compile(rf"module '{package}(?:\.[a-z]\w*)*' has no attribute|cannot import name")
    steps = [step for step in script.steps if not step.not_run]
    for at, (step, result) in enumerate(zip(steps, results, strict=True)):
        if result.error and lacks.match(message_of(result.error)):
            return Fault(step.statement, at, result.error)
    return None


def drop_random(
    reading: Reading, script: Script, first: list[StatementRun], others: list[ExampleRun | None]
) -> None:
    shown = [bool(step.statement.shown) for step in script.steps if not step.not_run]

    def varies(at: int) -> bool:
        return any(not other or other.steps[at] != first[at] for other in others)

    for fault in list(reading.faults):
        if fault.error:
            random = any(not o or not o.steps[fault.at].error for o in others)
        else:
            # Output that follows from random values shown earlier was right for those values.
            follows = not _SHAPE_ONLY.search(fault.statement.source)
            random = any(map(varies, range(fault.since, fault.at + 1))) or (
                follows and any(shown[at] and varies(at) for at in range(fault.since))
            )
        if random:
            reading.faults.remove(fault)
            reading.passed_over["its output is random"] += 1
