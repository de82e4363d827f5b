"""Documented defaults. A real default of None may stand for the documented one: a call decides."""

from collections.abc import Iterator
from dataclasses import dataclass

from harness.audit.bench import Inquiry
from harness.audit.calls import with_input, without_input
from harness.audit.dtypes import NO_CALL
from harness.audit.refusals import inspection, name_case, refuses
from harness.audit.subject import Subject, fails, skipped
from harness.docs.signature import (
    Literal,
    Parameter,
    parse_literal,
    parse_signature,
    same_default,
    stated_default,
)
from harness.judge.compare import difference
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Call, Task
from harness.model.values import Value, scalar


@dataclass(frozen=True)
class _Default:
    name: str
    stated: Literal
    line: int


def needs_valid_call(subject: Subject) -> bool:
    """Whether a name or a default can only be checked by a call."""
    if subject.api.parameters is None:
        return bool(subject.doc.signatures)
    written = [(s.line, parse_signature(s.text) or []) for s in subject.doc.signatures]
    return any(_compare(subject, d) is None for d in stated_defaults(subject, written))


def stated_defaults(
    subject: Subject, readable: list[tuple[int, list[Parameter]]]
) -> Iterator[_Default]:
    stated = [
        _Default(p.name, literal, line)
        for line, parameters in readable
        for p in parameters
        if p.default and (literal := parse_literal(p.default))
    ]
    stated += [
        _Default(entry.names[0], literal, entry.line)
        for entry in subject.doc.args
        if not entry.called and (literal := stated_default(entry))
    ]
    yield from {(d.name, str(d.stated.value).lower()): d for d in reversed(stated)}.values()


def _real(subject: Subject, name: str) -> Parameter | None:
    named = (p for p in subject.api.parameters or () if p.kind not in ("*", "**"))
    return next((p for p in named if p.name == name), None)


def _compare(subject: Subject, default: _Default) -> bool | None:
    """Whether the default is the real one; None where only a call can tell."""
    stated, parameter = default.stated, _real(subject, default.name)
    if parameter is None:
        return True if subject.api.parameters is not None or stated.bare else None
    if parameter.default is None:
        return stated.bare
    real = parse_literal(parameter.default)
    if real and same_default(stated.value, real.value):
        return True
    if stated.bare:  # it may name a constant or another parameter
        return True
    return None if real is None or None in (real.value, stated.value) else False


def check_default(subject: Subject, default: _Default) -> Inquiry[Task]:
    name, value = default.name, default.stated.value
    parameter, same = _real(subject, name), _compare(subject, default)

    def case(observed: Observation, call: Call | None = None) -> list[Case]:
        says, repro = f"{name} defaults to {value!r}", None if call else inspection(subject)
        detail = f"default[{name}]"
        return [subject.case("signature", detail, default.line, says, observed, call, repro=repro)]

    if same:
        return []
    if parameter and same is False:
        if parameter.default is None:
            return case(fails(f"{name} has no default"))
        return case(fails(f"{name} defaults to {parameter.default}, not {value!r}"))
    calls = sorted(subject.rehearsal.valid, key=lambda call: name in call.inputs)
    omitting = [shorter for call in calls if (shorter := without_input(call, name))]
    if not omitting:
        why = "no example can leave it out" if subject.rehearsal.valid else NO_CALL
        return case(skipped(why)) if parameter else []
    call = with_input(omitting[0], name, _as_value(value))
    omitted, again, given = yield [omitting[0], omitting[0], call]
    if omitted["status"] == "returned" and refuses(given, name):
        observed = fails(f"it has no parameter {name}", given["message"])
        return [name_case(subject, name, default.line, observed, call)]
    comparable = all(
        o["status"] == "returned" and "varies" not in o for o in (omitted, again, given)
    )
    if comparable and omitted == again:
        if other := _difference(omitted["value"], given["value"]):
            return case(fails(f"passing {name}={value!r} changes the result: {other}"), call)
        return []
    # Any other error may only mean that the value does not suit the rest of this call.
    if parameter and omitted["status"] == "returned" and given.get("type") == "TypeError":
        mismatch = f"{name} defaults to {parameter.default}, and {value!r} is refused"
        return case(fails(mismatch, given["message"]), call)
    return case(skipped(f"a call could not tell {value!r} from the default")) if parameter else []


def _difference(omitted: Value, given: Value) -> str | None:
    if "'digest'" in repr([omitted, given]):  # too large to have been listed
        return None if omitted == given else "other values"
    return difference(omitted, given, close=True)


def _as_value(literal: object) -> Value:
    if isinstance(literal, list | tuple):
        items = list(map(_as_value, literal))
        return items if isinstance(literal, list) else {"tuple": items}
    return scalar(literal) if isinstance(literal, float) else literal
