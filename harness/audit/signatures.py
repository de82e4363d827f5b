"""The `signature` check: documented names, order and defaults are the real ones.

`inspect.signature` only raises a suspicion about a name, since decorators add aliases, and about
None, which may stand for the documented default. A call decides.
"""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass

from harness.audit.bench import Inquiry
from harness.audit.calls import with_input
from harness.audit.dtypes import NO_CALL
from harness.audit.subject import Subject, fails, holds, skipped
from harness.docs.signature import (
    Literal,
    Parameter,
    is_withdrawn,
    parse_literal,
    parse_signature,
    same_default,
    stated_aliases,
    stated_default,
)
from harness.judge.compare import difference
from harness.model.case import Case
from harness.model.observation import Observation
from harness.model.task import Call, Form, Routine, Task
from harness.model.values import Value, scalar

_POSITIONAL = ("positional", "either")


@dataclass(frozen=True)
class _Default:
    name: str
    stated: Literal
    line: int


def check_signature(subject: Subject) -> Inquiry[Task]:
    doc = subject.doc
    cases = [
        subject.case("signature", "unread", problem.line, "a readable list", skipped(why))
        for problem in doc.problems
        for why in [f"could not be parsed: {problem.message}"]
    ]
    written = [(signature, parse_signature(signature.text)) for signature in doc.signatures]
    for signature in (signature for signature, parameters in written if parameters is None):
        why = skipped("could not be parsed: it is not a Python signature")
        cases.append(subject.case("signature", "unread", signature.line, signature.text, why))
    readable = [(s.line, parameters) for s, parameters in written if parameters is not None]
    if not subject.api.callable or not (readable or doc.args):
        return cases
    says = "the documented parameters are the real ones"
    if subject.api.parameters is not None:
        found = yield from _check_names(subject, readable)
        if len(readable) == len(written) == 1 and not subject.api.native:
            found += _check_order(subject, *readable[0], refused=found)
    elif subject.rehearsal.valid and readable:
        found = yield from _check_hidden_names(subject, readable)
    else:
        why = skipped("Python cannot see its signature, and no documented one has a valid call")
        return [*cases, subject.case("signature", "parameters", doc.line, says, why)]
    if len(written) <= 1:
        for default in _stated_defaults(subject, readable):
            found += yield from _check_default(subject, default)
    return cases + (found or [subject.case("signature", "parameters", doc.line, says, holds())])


def needs_valid_call(subject: Subject) -> bool:
    """Whether a default can only be checked by a call."""
    written = [(s.line, parse_signature(s.text) or []) for s in subject.doc.signatures]
    return any(_compare(subject, d) is None for d in _stated_defaults(subject, written))


def _documented_names(
    subject: Subject, readable: list[tuple[int, list[Parameter]]]
) -> dict[str, int]:
    names = {p.name: line for line, ps in readable for p in ps if p.kind in ("either", "keyword")}
    spread = {p.name for _, ps in readable for p in ps if p.kind in ("positional", "*", "**")}
    for entry in subject.doc.args:
        of_instances = entry.called and subject.api.kind == "class"
        if not of_instances and not is_withdrawn(entry) and "..." not in entry.names:
            names = {**{name: entry.line for name in entry.names if name not in spread}, **names}
    names = {**stated_aliases(subject.doc), **names}
    return {name: line for name, line in names.items() if name.isidentifier() and name != "self"}


def _check_names(subject: Subject, readable: list[tuple[int, list[Parameter]]]) -> Inquiry[Task]:
    api, real = subject.api, subject.api.parameters or []
    documented = _documented_names(subject, readable)
    unknown = [name for name in documented if name not in [p.name for p in real]]
    unnamed = [p for p in real if p.name not in documented]
    if api.kind == "method" and real[:1] == unnamed[:1] != []:
        unnamed = unnamed[1:]
        first = subject.doc.args[0] if subject.doc.args else None
        rest_documented = not any(p.kind in _POSITIONAL and p.default is None for p in unnamed)
        if first and "Tensor" in first.type and rest_documented:
            unknown = [name for name in unknown if name not in first.names]  # the receiver
    # A name may describe what cannot be passed by name.
    if any(
        p.kind in ("positional", "*", "**") for p in unnamed + [p for p in real if p.kind == "**"]
    ):
        return []
    calls = [Call(Form(api.name, [], {name: None}), {}) for name in unknown]
    answers = yield [
        Routine("harness.worker.audit.example:call_isolated", {"call": c}) for c in calls
    ]
    cases = []
    for name, call, observed in zip(unknown, calls, answers, strict=True):
        if _refuses(observed, name):
            close = difflib.get_close_matches(name, [p.name for p in unnamed], 1, 0.5)
            hint = f"; the parameter is probably {close[0]}" if close else ""
            observed = fails(f"it has no parameter {name}{hint}", observed["message"])
            cases.append(_name_case(subject, name, documented[name], observed, call))
    return cases


def _name_case(subject: Subject, name: str, line: int, observed: Observation, call: Call) -> Case:
    return subject.case("signature", f"name[{name}]", line, f"it takes {name}", observed, call)


def _refuses(observed: Observation, name: str) -> bool:
    pattern = rf"(?:keyword argument|keywords were incorrect:) ['\"]?{re.escape(name)}\b"
    return observed.get("type") == "TypeError" and bool(re.search(pattern, observed["message"]))


def _check_hidden_names(
    subject: Subject, readable: list[tuple[int, list[Parameter]]]
) -> Inquiry[Task]:
    """Passes a valid call's arguments by their documented names, from the last one back."""
    by_name = {p.name: line for line, ps in readable for p in ps if p.kind == "either"}
    call = max(subject.rehearsal.valid, key=lambda call: len(call.form.positional))
    while call.form.positional and (name := call.form.positional[-1]["ref"]) in by_name:
        form = call.form
        keywords = {name: {"ref": name}, **form.keywords}
        call = Call(Form(form.function, form.positional[:-1], keywords, form.receiver), call.inputs)
        (observed,) = yield [call]
        if observed["status"] == "returned":
            continue
        misnamed = re.search(
            r'missing \d+ required positional argument\w*: "', observed.get("message", "")
        )
        if len(readable) == 1 and (misnamed or _refuses(observed, name)):
            observed = fails(f"it has no parameter {name}", observed["message"])
            return [_name_case(subject, name, by_name[name], observed, call)]
        break
    return []


def _check_order(
    subject: Subject, line: int, parameters: list[Parameter], refused: list[Case]
) -> list[Case]:
    everything = subject.api.parameters or []
    documented = list(dict.fromkeys(p.name for p in parameters if p.kind in _POSITIONAL))
    real = [p.name for p in everything if p.kind in _POSITIONAL]
    # The signature of a method may or may not show its receiver.
    readings = [real[1:], real] if subject.api.kind == "method" else [real]
    spreads = any(p.kind == "*" for p in everything)
    known = [p.name for p in everything if p.kind in _POSITIONAL or not spreads]
    gone = {case.id.rpartition("name[")[2][:-1] for case in refused}

    def misplaced(order: list[str]) -> list[str]:
        # A name that is refused shifts those after it, and has been reported.
        kept = [name for name in documented if name not in gone]
        wrong = [n for at, n in enumerate(documented) if n in known and order[at : at + 1] != [n]]
        return wrong if kept != order[: len(kept)] else []

    if not all(map(misplaced, readings)):
        return []
    says = f"its positional parameters are ({', '.join(documented)})"
    order = min(readings, key=lambda order: (order[:1] != documented[:1], len(order)))
    found = f"({', '.join(order)})"
    observed = fails(f"{', '.join(misplaced(order))} out of place: the order is {found}", found)
    return [subject.case("signature", "order", line, says, observed, repro=_inspection(subject))]


def _inspection(subject: Subject) -> str:
    thing = f"pkgutil.resolve_name({subject.api.name!r})"
    return f"import inspect\nimport pkgutil\n\nprint(inspect.signature({thing}))\n"


def _stated_defaults(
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


def _check_default(subject: Subject, default: _Default) -> Inquiry[Task]:
    name, value = default.name, default.stated.value
    parameter, same = _real(subject, name), _compare(subject, default)

    def case(observed: Observation, call: Call | None = None) -> list[Case]:
        says, repro = f"{name} defaults to {value!r}", None if call else _inspection(subject)
        detail = f"default[{name}]"
        return [subject.case("signature", detail, default.line, says, observed, call, repro=repro)]

    if same:
        return []
    if parameter and same is False:
        if parameter.default is None:
            return case(fails(f"{name} has no default"))
        return case(fails(f"{name} defaults to {parameter.default}, not {value!r}"))
    omitting = [call for call in subject.rehearsal.valid if name not in call.inputs]
    if not omitting:
        why = f"no example leaves {name} out" if subject.rehearsal.valid else NO_CALL
        return case(skipped(why)) if parameter else []
    call = with_input(omitting[0], name, _as_value(value))
    omitted, again, given = yield [omitting[0], omitting[0], call]
    if given["status"] == "raised" and _refuses(given, name):
        observed = fails(f"it has no parameter {name}", given["message"])
        return [_name_case(subject, name, default.line, observed, call)]
    comparable = all(
        o["status"] == "returned" and "varies" not in o for o in (omitted, again, given)
    )
    if comparable and omitted == again:
        if other := difference(omitted["value"], given["value"], close=True):
            return case(fails(f"passing {name}={value!r} changes the result: {other}"), call)
        return []
    # Any other error may only mean that the value does not suit the rest of this call.
    if parameter and given.get("type") == "TypeError":
        mismatch = f"{name} defaults to {parameter.default}, and {value!r} is refused"
        return case(fails(mismatch, given["message"]), call)
    return case(skipped(f"a call could not tell {value!r} from the default")) if parameter else []


def _as_value(literal: object) -> Value:
    if isinstance(literal, list | tuple):
        items = list(map(_as_value, literal))
        return items if isinstance(literal, list) else {"tuple": items}
    return scalar(literal) if isinstance(literal, float) else literal
