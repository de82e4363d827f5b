"""Documented defaults. A real default of None may stand for the documented one: a call decides."""

import dataclasses
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from harness.audit.audited import AuditedApi, passes
from harness.audit.dtypes import NO_CALL
from harness.audit.refusals import inspection, refused_name
from harness.docs.model import ApiDoc
from harness.docs.signature import (
    Literal,
    Parameter,
    parse_literal,
    parse_signature,
    stated_default,
)
from harness.model.case import Case
from harness.model.observation import (
    Inspected,
    Observation,
    Raised,
    Returned,
    Skipped,
    alike,
)
from harness.model.task import Call, Task
from harness.model.values import (
    Value,
)
from harness.oracles.defaults_to import DefaultsTo
from harness.programs.flat import (
    with_input,
    without_input,
)
from harness.rounds import Rounds


@dataclass(frozen=True)
class _Default:
    name: str
    stated: Literal
    line: int


def needs_valid_call(audited: AuditedApi) -> bool:
    """Whether a name or a default can only be checked by a call."""
    if audited.api.parameters is None:
        return bool(audited.doc.signatures)
    written = [(s.line, parse_signature(s.text) or []) for s in audited.doc.signatures]
    return any(_by_signature(audited, d) is None for d in stated_defaults(audited.doc, written))


def stated_defaults(doc: ApiDoc, readable: list[tuple[int, list[Parameter]]]) -> Iterator[_Default]:
    stated = [
        _Default(p.name, literal, line)
        for line, parameters in readable
        for p in parameters
        if p.default and (literal := parse_literal(p.default))
    ]
    stated += [
        _Default(entry.names[0], literal, entry.line)
        for entry in doc.args
        if not entry.called and (literal := stated_default(entry))
    ]
    yield from {(d.name, str(d.stated.value).lower()): d for d in reversed(stated)}.values()


def _real(audited: AuditedApi, name: str) -> Parameter | None:
    named = (p for p in audited.api.parameters or () if p.kind not in ("*", "**"))
    return next((p for p in named if p.name == name), None)


def _oracle(audited: AuditedApi, default: _Default) -> DefaultsTo:
    says = f"{default.name} defaults to {default.stated.value!r}"
    return DefaultsTo(says, default.name, default.stated, _real(audited, default.name))


def _by_signature(audited: AuditedApi, default: _Default) -> bool | None:
    """Whether the default is the real one; None where only a call can tell."""
    oracle = _oracle(audited, default)
    # A parameter that does not exist is left for the check of names to report.
    return (oracle.real is None and audited.api.parameters is not None) or oracle.by_signature()


def check_default(audited: AuditedApi, default: _Default) -> Rounds[Task]:
    oracle, same = _oracle(audited, default), _by_signature(audited, default)
    name, value = default.name, cast(Value, default.stated.value)

    def case(observed: Observation, call: Call | None = None) -> Case:
        repro = None if call else inspection(audited)
        cause = f"the docs of {audited.api.name} give a wrong default for {name}"
        detail = f"default[{name}]"
        # Nobody leaves out a required argument because its default is given as None.
        minor = value is None and oracle.real is not None and oracle.real.default is None
        return audited.case(
            "signature",
            detail,
            default.line,
            oracle,
            observed,
            call,
            repro,
            cause=cause,
            minor=minor,
        )

    def untold(why: str) -> list[Case]:
        return [case(Skipped(why))] if oracle.real else []

    if same:
        return []
    if oracle.real and same is False:
        real = oracle.real.default
        return [case(Inspected(f"{name} defaults to {real}" if real else f"{name} has no default"))]
    calls = sorted(audited.examples.valid, key=lambda call: name in call.inputs)
    omitting = [shorter for call in calls if (shorter := without_input(call, name))]
    if not omitting:
        return untold("no example can leave it out" if audited.examples.valid else NO_CALL)
    call = with_input(omitting[0], name, value)
    omitted, again, given = yield [omitting[0], omitting[0], call]
    if isinstance(omitted, Returned):
        if refused := refused_name(audited, name, default.line, given, call):
            return refused
        if (
            isinstance(given, Returned)
            and not (omitted.varies or given.varies)
            and alike(omitted, again)
        ):
            oracle = dataclasses.replace(oracle, omitted=omitted)
            return [] if passes(case(given, call)) else [case(given, call)]
        if oracle.real and isinstance(given, Raised) and given.type == "TypeError":
            return [case(given, call)]
    return untold(f"a call could not tell {value!r} from the default")
