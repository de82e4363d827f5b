"""The one place that turns an observation into a verdict."""

from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.result import Verdict
from harness.model.task import Call
from harness.oracles.expectations import expects_error, mismatch


def judge(case: Case, observed: Observation) -> tuple[Verdict, str | None]:
    """The verdict, and how the expectation was missed where it was."""
    status = observed["status"]
    if status not in ("returned", "raised"):
        return status, None
    if not case.expect:
        return "undocumented", None
    reason = mismatch(
        case.expect, observed, case.task.inputs if isinstance(case.task, Call) else {}
    )
    if reason is None and observed.get("varies") and _pins_the_value(case):
        reason = "the result changes from run to run"
    if reason is None:
        return "pass", None
    if not case.promised or case.implementation != "real":
        return "differs", reason
    accepted = status == "returned" and expects_error(case.expect)
    return "unenforced" if accepted else "violation", reason


def _pins_the_value(case: Case) -> bool:
    """Garbage that happens to be right once is no pass."""
    return "equals" in case.expect
