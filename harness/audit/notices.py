"""The `notice` check: a change that the docs announce for a version is still to come."""

from dataclasses import replace

from harness.audit.audited import AuditedApi
from harness.docs.notices import Notice, find_notices, parse_version
from harness.model.case import Case
from harness.model.observation import Inspected
from harness.oracles.contradicted import Contradicted


def check_notices(audited: AuditedApi, framework: str, version: str) -> list[Case]:
    """One case for each version that the docs' notices name."""
    if not parse_version(version):
        return []
    first: dict[str, Notice] = {}
    for notice in find_notices(audited.doc, framework):
        first.setdefault(notice.version, notice)
    return [_check(audited, notice, framework, version) for notice in first.values()]


def _check(audited: AuditedApi, notice: Notice, framework: str, version: str) -> Case:
    when = f"{'after' if notice.after else 'in'} version {notice.version}"
    says = f"the change that is announced {when} is still to come"
    if not notice.is_due(parse_version(version)):
        return audited.case("notice", notice.version, notice.line, says, Inspected("not due yet"))
    if notice.removes_api:
        finding = f"it is to be removed {when}, but {framework} {version} still has it"
    else:
        finding = f"{framework} {version} still announces a change to come {when}"
    case = audited.case(
        "notice",
        notice.version,
        notice.line,
        Contradicted(says, finding),
        Inspected("that version has been reached"),
        repro=f"import {framework}\n\nprint({framework}.__version__)\n",
        cause=f"notices of changes to come {when} have expired",
        minor=True,  # a call that is written from these docs still works
    )
    case.finding = replace(case.finding, doc_text=notice.text, signature=None)
    if audited.gap and not notice.is_due(audited.gap.version):
        audited.gap.state(case, explained=True)
    return case
