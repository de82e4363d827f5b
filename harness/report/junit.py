"""junit.xml. A test fails where the run does: a known deviation is skipped, not failed."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from html import escape

from harness.model.describe import describe_observation
from harness.model.result import FINDINGS, Change, Result, Run
from harness.model.text import one_line, printable
from harness.report.details import describe_result
from harness.report.matrix import describe_change


def junit_xml(run: Run) -> Iterator[str]:
    changes = {(change.target, change.label): change for change in run.changes}
    compared = {target.name for target in run.targets if target.compared}
    suites: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for result in run.results:
        change = changes.pop((result.target, result.label), None) if changes else None
        suites[result.target].append(_result_case(result, change, result.target in compared))
    for change in changes.values():
        suites[change.target].append(_case(change.target, change.label, "failure", _why(change)))
    for failure in run.failures:
        suites[failure.target].append(_case(failure.target, "start", "error", failure.message))
    if run.partial:
        suites["docconform"].append(_case("docconform", "run", "error", "partial: interrupted"))
    yield '<?xml version="1.0" encoding="utf-8"?>\n<testsuites name="docconform">\n'
    for name, cases in suites.items():
        counts = Counter(outcome for outcome, _ in cases)
        yield (
            f'<testsuite name="{_text(name)}" tests="{len(cases)}" failures="{counts["failure"]}" '
            f'errors="{counts["error"]}" skipped="{counts["skipped"]}">\n'
        )
        yield from (element for _, element in cases)
        yield "</testsuite>\n"
    yield "</testsuites>\n"


def _result_case(result: Result, change: Change | None, compared: bool) -> tuple[str, str]:
    if result.verdict == "pass" and change is None:
        return _case(result.target, result.label)
    message = f"{result.verdict}: {result.reason or describe_observation(result.observed)}"
    if result.verdict == "error":
        outcome = "error"
    elif change:
        outcome, message = "failure", _why(change)
    else:
        outcome = "failure" if result.verdict in FINDINGS and not compared else "skipped"
    body = ""
    # CI systems limit the file's size, and most results are skipped.
    if outcome != "skipped" or result.verdict in FINDINGS:
        body = "\n".join([*describe_result(result), "", result.repro or ""])
    return _case(result.target, result.label, outcome, message, body)


def _why(change: Change) -> str:
    return f"{change.kind}: {describe_change(change)}"


def _case(
    target: str, name: str, outcome: str = "", message: str = "", body: str = ""
) -> tuple[str, str]:
    opening = f'<testcase classname="{_text(target)}" name="{_text(name)}"'
    if not outcome:
        return outcome, f"{opening}/>\n"
    inner = f'<{outcome} message="{_text(one_line(message))}">{_text(body)}</{outcome}>'
    return outcome, f"{opening}>{inner}</testcase>\n"


def _text(text: str) -> str:
    return escape(printable(text))
