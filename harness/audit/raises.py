"""The `raises` check: an input that the docs say is refused is refused, with that error."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from harness.audit.audited import AuditedApi
from harness.audit.dtypes import NO_CALL
from harness.docs.clauses import ErrorClause, error_clauses, listed_dtypes, lists_device
from harness.inputs.invalid import invalid_value
from harness.model.case import Case
from harness.model.expectation import Expectation
from harness.model.observation import (
    Skipped,
)
from harness.model.task import Call
from harness.oracles.raises import Raises
from harness.programs.flat import (
    with_input,
)


def check_raises(audited: AuditedApi, device: str) -> Iterator[Case]:
    if lists_device(audited.doc, device) is False:
        return
    seen: Counter[str] = Counter()
    for clause in error_clauses(audited.doc):
        entry = clause.entry
        says = f"the docs promise {clause.error}: {entry.description}"
        for name in clause.parameters if clause.kind != "unread" else ("",):
            detail = f"{clause.error}[{name}:{clause.kind}]" if name else clause.error
            seen[detail] += 1
            detail += f"-{seen[detail]}" if seen[detail] > 1 else ""
            call = _breaking(audited, clause, name, device)
            if isinstance(call, str):
                yield audited.case("raises", detail, entry.line, says, Skipped(call))
            else:
                case = audited.case("raises", detail, entry.line, says, None, call)
                case.expect = Expectation.of(
                    *case.expect, Raises(_errors_allowed(audited, clause, name))
                )
                case.controls = partial(_controls, audited, name)
                yield case


def _errors_allowed(audited: AuditedApi, clause: ErrorClause, name: str) -> list[str]:
    """The exception classes that count as keeping a clause.

    The input may also meet a clause that we could not read, so those about the same parameter add
    their classes.
    """
    unread = [c for c in error_clauses(audited.doc) if c.kind == "unread" and name in c.parameters]
    return list(dict.fromkeys(other.error for other in [clause, *unread]))


def _controls(audited: AuditedApi, name: str) -> list[Call]:
    return [_valid_call(audited, name)]


def _valid_call(audited: AuditedApi, name: str) -> Call:
    """A valid call from the examples: one that passes the parameter, if any does."""
    calls = audited.examples.valid
    return next((call for call in calls if call.inputs.get(name) is not None), calls[0])


def _breaking(audited: AuditedApi, clause: ErrorClause, name: str, device: str) -> Call | str:
    """A call that meets the clause in one parameter, or why there is none."""
    if clause.kind == "unread":
        return "the condition could not be parsed"
    if len(audited.doc.signatures) > 1:
        return "another overload may take what this one refuses"
    if not audited.examples.valid:
        return NO_CALL
    call = _valid_call(audited, name)
    keywords = [p.name for p in audited.api.parameters or () if p.kind in ("either", "keyword")]
    if name not in call.inputs and name not in keywords:
        return "no example passes this parameter"
    if name == call.program.op.receiver and clause.kind == "type":
        return "the receiver of a method is always a tensor"
    entry = next((entry for entry in audited.doc.args if name in entry.names), None)
    dtypes = listed_dtypes(entry, device) if entry else []
    value = invalid_value(clause, call.inputs.get(name), entry.type if entry else "", dtypes)
    return "no input could be built for it" if value is None else with_input(call, name, value)
