"""The `signature` check: documented names, order and defaults are the real ones.

`inspect.signature` only raises a suspicion about a name, since decorators add aliases. A call
decides.
"""

import dataclasses
import difflib
from collections.abc import Iterable

from harness.audit.audited import AS_DOCUMENTED, AuditedApi, passes
from harness.audit.defaults import check_default, stated_defaults
from harness.audit.omissions import check_omissions, is_trivial, may_be_new, numbered_families
from harness.audit.refusals import inspection, refused_name
from harness.docs.mentions import entry_names
from harness.docs.signature import (
    POSITIONAL,
    Parameter,
    is_withdrawn,
    parse_signature,
    stated_aliases,
)
from harness.model.case import Case
from harness.model.finding import Suggestion
from harness.model.observation import (
    Inspected,
    Returned,
    Skipped,
    message_of,
)
from harness.model.task import Call, Routine, Task
from harness.oracles.parameter_order import ParameterOrder, RealOrder
from harness.oracles.takes_keyword import TakesKeyword
from harness.programs.flat import (
    FlatCall,
    parts_of,
)
from harness.rounds import Rounds

_UNBOUND = "missing a required argument"  # as inspect.Signature.bind puts it


def check_signature(audited: AuditedApi) -> Rounds[Task]:
    doc = audited.doc
    cases = [
        audited.case("signature", "unread", problem.line, "a readable list", Skipped(why))
        for problem in doc.problems
        for why in [f"could not be parsed: {problem.message}"]
    ]
    written = [(signature, parse_signature(signature.text)) for signature in doc.signatures]
    for signature in (signature for signature, parameters in written if parameters is None):
        why = Skipped("could not be parsed: it is not a Python signature")
        cases.append(audited.case("signature", "unread", signature.line, signature.text, why))
    readable = [(s.line, parameters) for s, parameters in written if parameters is not None]
    if not audited.api.callable or not (readable or doc.args):
        return cases
    omitted = list(check_omissions(audited))
    says = "the documented parameters are the real ones"
    if audited.api.parameters is not None:
        found = yield from _check_names(audited, readable)
        if len(readable) == len(written) == 1 and not audited.api.native:
            found += _check_order(audited, *readable[0], refused=found)
    elif audited.examples.valid and len(readable) == len(written) == 1:
        found = yield from _check_hidden_names(audited, *readable[0])
    else:
        why = Skipped("Python cannot see its signature, and no call could test it")
        return [*cases, *omitted, audited.case("signature", "parameters", doc.line, says, why)]
    if len(written) <= 1:
        for default in stated_defaults(doc, readable):
            found += yield from check_default(audited, default)
    if not found and not (omitted and doc.args):
        cases.append(audited.case("signature", "parameters", doc.line, says, AS_DOCUMENTED))
    return [*cases, *map(_with_cause, found), *omitted]


def _with_cause(case: Case) -> Case:
    """Give a refused name its cause. One search-and-replace mends every use of an old spelling."""
    if taken := case.expect.find(TakesKeyword):
        cause = f"the docs of {case.api} have parameters that it does not take"
        suggestion = None
        if taken.meant:
            cause = f"the parameter {taken.meant} is documented as {taken.name}"
            why = "the real signature has this name, and the docs do not"
            suggestion = Suggestion(taken.name, taken.meant, why=why)
        case.finding = dataclasses.replace(case.finding, cause=cause, suggestion=suggestion)
    return case


def _documented_names(
    audited: AuditedApi, readable: list[tuple[int, list[Parameter]]]
) -> dict[str, int]:
    names = {p.name: line for line, ps in readable for p in ps if p.kind in ("either", "keyword")}
    spread = {p.name for _, ps in readable for p in ps if p.kind in ("positional", "*", "**")}
    for entry in audited.doc.args:
        of_instances = entry.called and audited.api.kind == "class"
        if not of_instances and not is_withdrawn(entry) and "..." not in entry.names:
            names = {**{name: entry.line for name in entry.names if name not in spread}, **names}
    names = {**stated_aliases(audited.doc), **names}
    return {name: line for name, line in names.items() if name.isidentifier() and name != "self"}


def _check_names(audited: AuditedApi, readable: list[tuple[int, list[Parameter]]]) -> Rounds[Task]:
    api, real = audited.api, audited.api.parameters or []
    documented = _documented_names(audited, readable)
    signed = {p.name for _, parameters in readable for p in parameters}
    known = {p.name for p in real} | (numbered_families(real).keys() - signed)
    unknown = [name for name in documented if name not in known]
    unnamed = [p for p in real if p.name not in documented]
    if api.kind == "method" and real[:1] == unnamed[:1] != []:
        unnamed = unnamed[1:]
        first = audited.doc.args[0] if audited.doc.args else None
        rest_documented = not any(p.kind in POSITIONAL and p.default is None for p in unnamed)
        if first and "Tensor" in first.type and rest_documented:
            unknown = [name for name in unknown if name not in first.names]  # the receiver
    # A documented name may stand for a parameter that cannot be passed by name.
    if any(
        p.kind in ("positional", "*", "**") for p in unnamed + [p for p in real if p.kind == "**"]
    ):
        return []
    calls = {name: Call(FlatCall(api.name, (), {name: "None"}).program(), {}) for name in unknown}
    answers = dict(zip(unknown, (yield isolated(calls.values())), strict=True))
    # A decorator that binds the arguments itself misses the required ones before it sees the name.
    unbound = [name for name in unknown if _UNBOUND in message_of(answers[name])]
    required = tuple("None" for p in real if p.kind in POSITIONAL and p.default is None)
    for name in unbound:
        calls[name] = Call(FlatCall(api.name, required, {name: "None"}).program(), {})
    answers.update(zip(unbound, (yield isolated(calls[name] for name in unbound)), strict=True))
    cases = []
    for name, call in calls.items():
        observed = answers[name]
        close = difflib.get_close_matches(name, [p.name for p in unnamed], 1, 0.5)
        meant = next(iter(close), None)
        for case in refused_name(audited, name, documented[name], observed, call, meant):
            # A slip in the list misleads nobody who has the right name in the signature above it.
            if name not in signed and signed - {*entry_names(audited.doc), *unknown, "self"}:
                case.finding = dataclasses.replace(case.finding, minor=True)
            cases.append(case)
    return cases


def isolated(calls: Iterable[Call]) -> list[Task]:
    return [Routine("harness.worker.catalog.example:call_isolated", {"call": c}) for c in calls]


def _check_hidden_names(
    audited: AuditedApi, line: int, parameters: list[Parameter]
) -> Rounds[Task]:
    """Check the documented names where the real signature is hidden.

    It passes a valid call's arguments by those names, from the last one back.
    """
    call = max(audited.examples.valid, key=lambda call: len(parts_of(call).positional))
    flat = parts_of(call)
    documented = [p for p in parameters if p.kind in POSITIONAL and p.name != "self"]
    if len(flat.positional) > len(documented):
        return []
    for parameter in reversed(documented[: len(flat.positional)]):
        name = parameter.name
        if parameter.kind != "either" or name in flat.keywords:
            break
        keywords = {name: flat.positional[-1], **flat.keywords}
        flat = dataclasses.replace(flat, positional=flat.positional[:-1], keywords=keywords)
        call = Call(flat.program(), call.inputs)
        (observed,) = yield [call]
        if not isinstance(observed, Returned):
            return refused_name(audited, name, line, observed, call, complete=True)
    return []


def _check_order(
    audited: AuditedApi, line: int, parameters: list[Parameter], refused: list[Case]
) -> list[Case]:
    everything = audited.api.parameters or []
    documented = list(dict.fromkeys(p.name for p in parameters if p.kind in POSITIONAL))
    real = [p.name for p in everything if p.kind in POSITIONAL]
    # The signature of a method may or may not show its receiver.
    readings = [real[1:], real] if audited.api.kind == "method" else [real]
    spreads = any(p.kind == "*" for p in everything)
    known = [p.name for p in everything if p.kind in POSITIONAL or not spreads]
    gone = [taken.name for case in refused if (taken := case.expect.find(TakesKeyword))]
    readings.sort(key=lambda order: (order[:1] != documented[:1], len(order)))
    if audited.gap and audited.gap.pages_are_older:
        # A parameter that is new since the pages moves only `name`, and has a result of its own.
        new = [p.name for p in everything if may_be_new(p, everything, audited.doc)]
        readings += [[name for name in order if name not in new] for order in readings]
    says = f"its positional parameters are ({', '.join(documented)})"
    observed = Inspected(f"({', '.join(readings[0])})", RealOrder(readings, known))
    oracle = ParameterOrder(says, documented, gone)
    case = audited.case(
        "signature",
        "order",
        line,
        oracle,
        observed,
        repro=inspection(audited),
        cause=f"the documented signature of {audited.api.name} has parameters out of place",
        minor=any(all(map(is_trivial, oracle.misplaced(order, known))) for order in readings),
    )
    return [] if passes(case) else [case]
