"""Documented defaults. A real default of None may stand for the documented one: a call decides."""

from collections.abc import Iterator
from dataclasses import dataclass

from harness.audit.audited import AuditedApi, fails, skipped
from harness.audit.dtypes import NO_CALL
from harness.audit.refusals import inspection, name_case, refuses
from harness.catalog.examples import with_input, without_input
from harness.compare import difference
from harness.docs.signature import (
    Literal,
    Parameter,
    parse_literal,
    parse_signature,
    same_default,
    stated_default,
)
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Call, Task
from harness.model.values import Value, scalar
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
    return any(_compare(audited, d) is None for d in stated_defaults(audited, written))


def stated_defaults(
    audited: AuditedApi, readable: list[tuple[int, list[Parameter]]]
) -> Iterator[_Default]:
    stated = [
        _Default(p.name, literal, line)
        for line, parameters in readable
        for p in parameters
        if p.default and (literal := parse_literal(p.default))
    ]
    stated += [
        _Default(entry.names[0], literal, entry.line)
        for entry in audited.doc.args
        if not entry.called and (literal := stated_default(entry))
    ]
    yield from {(d.name, str(d.stated.value).lower()): d for d in reversed(stated)}.values()


def _real(audited: AuditedApi, name: str) -> Parameter | None:
    named = (p for p in audited.api.parameters or () if p.kind not in ("*", "**"))
    return next((p for p in named if p.name == name), None)


def _compare(audited: AuditedApi, default: _Default) -> bool | None:
    """Whether the default is the real one; None where only a call can tell."""
    stated, parameter = default.stated, _real(audited, default.name)
    if parameter is None:
        return True if audited.api.parameters is not None or stated.bare else None
    if parameter.default is None:
        return stated.bare
    real = parse_literal(parameter.default)
    if real and same_default(stated.value, real.value):
        return True
    if stated.bare:  # it may name a constant or another parameter
        return True
    return None if real is None or None in (real.value, stated.value) else False


def check_default(audited: AuditedApi, default: _Default) -> Rounds[Task]:
    name, value = default.name, default.stated.value
    parameter, same = _real(audited, name), _compare(audited, default)

    def case(observed: Observation, call: Call | None = None) -> list[Case]:
        says, repro = f"{name} defaults to {value!r}", None if call else inspection(audited)
        detail = f"default[{name}]"
        return [audited.case("signature", detail, default.line, says, observed, call, repro=repro)]

    if same:
        return []
    if parameter and same is False:
        if parameter.default is None:
            return case(fails(f"{name} has no default"))
        return case(fails(f"{name} defaults to {parameter.default}, not {value!r}"))
    calls = sorted(audited.examples.valid, key=lambda call: name in call.inputs)
    omitting = [shorter for call in calls if (shorter := without_input(call, name))]
    if not omitting:
        why = "no example can leave it out" if audited.examples.valid else NO_CALL
        return case(skipped(why)) if parameter else []
    call = with_input(omitting[0], name, _as_value(value))
    omitted, again, given = yield [omitting[0], omitting[0], call]
    if omitted["status"] == "returned" and refuses(given, name):
        observed = fails(f"it has no parameter {name}", given["message"])
        return [name_case(audited, name, default.line, observed, call)]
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
