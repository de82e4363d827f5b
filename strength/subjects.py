"""What is known of each op from torch's docs and the spec's calls, without any of its cases."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.catalog.apis import Api, look_up
from harness.claims.binding import bind
from harness.claims.spec import Scenario, Spec
from harness.docs.signature import Parameter, parse_literal, parse_signature
from harness.engine import Engine
from harness.errors import UserError
from harness.model.program import Program
from harness.model.task import Call, Routine
from harness.report.terminal import say
from harness.runner.worker import Worker
from strength.kinds import Site, api_name


@dataclass(frozen=True)
class Subject:
    op: str
    site: Site
    parameters: frozenset[str]  # that torch documents
    options: dict[str, object]  # the optional ones that the spec passes, with their defaults
    takes_tensor: bool = False
    takes_floats: bool = False
    returns_floats: bool = False
    has_gradient: bool = False


def main_program(spec: Spec) -> Program | None:
    """The spec's call of torch's own op, if it has one."""
    spelling = spec.spellings.get("torch")
    return next((p for p in spelling.programs if not p.reimplemented), None) if spelling else None


def subjects_of(engine: Engine, worker: Worker, specs: Sequence[Spec]) -> list[Subject]:
    mains = [(spec, program) for spec in specs if (program := main_program(spec))]
    docs = {spec.op: spec.spellings["torch"].docs or api_name(program) for spec, program in mains}
    apis = look_up(engine, worker, docs.values())
    calls = [_valid_call(spec, program, worker) for spec, program in mains]
    surveyed = engine.ask(worker, Routine("strength.survey:survey", {"calls": calls}))
    subjects = []
    for (spec, program), valid, facts in zip(mains, calls, surveyed, strict=True):
        api = apis[docs[spec.op]]
        if isinstance(api, Api) and api.callable and not program.op.is_layer:
            subjects.append(_subject(spec, valid.program, api, facts))
        else:
            say(f"Not measured: {spec.op}, since {api.name} is no function or method of torch.")
    return subjects


def _valid_call(spec: Spec, program: Program, worker: Worker) -> Call:
    task = bind(
        spec, spec.spellings["torch"], program, Scenario("", spec.args), worker.profile
    ).task
    if not isinstance(task, Call):
        raise UserError(f"{spec.op}: `args` are no valid call of {api_name(program)}")
    return task


def _subject(spec: Spec, valid: Program, api: Api, facts: Sequence[str]) -> Subject:
    name_of_api, overloads = api_name(valid), _overloads(api)
    documented = [parameter for overload in overloads for parameter in overload]
    calls = list(_calls_of(spec, name_of_api))
    positional = max(
        ([p.name for p in one if p.kind in ("positional", "either")] for one in overloads),
        key=len,
        default=[name for entry in api.doc.args for name in entry.names],
    )
    positional = ["self"] * (api.kind == "method") + positional
    written = positional[not valid.op.function :]  # between a call's parentheses
    passed = dict.fromkeys(
        name
        for call in calls
        for name in [*written[: len(call.args)], *(str(one.arg) for one in call.keywords)]
    )
    defaults = {p.name: parse_literal(p.default) for p in documented if p.default is not None}
    optional = {name for entry in api.doc.args if "optional" in entry.type for name in entry.names}
    optional |= {str(one.arg) for call in calls for one in call.keywords} - valid.op.keywords
    # Another call may give a required argument by its name.
    optional -= set.intersection(*map(_required, overloads)) if overloads else set(positional[:1])
    return Subject(
        spec.op,
        Site(name_of_api, tuple(positional)),
        frozenset([*api.parameter_names, *(parameter.name for parameter in documented)]),
        {
            name: literal.value if (literal := defaults.get(name)) else None
            for name in passed
            if name != "out" and (name in defaults or name in optional)
        },
        **dict.fromkeys(facts, True),
    )


def _overloads(api: Api) -> list[list[Parameter]]:
    documented = (parse_signature(signature.text) for signature in api.doc.signatures)
    overloads = filter(None, [api.parameters, *documented])
    return [[parameter for parameter in one if parameter.name != "self"] for one in overloads]


def _required(overload: Sequence[Parameter]) -> set[str]:
    return {parameter.name for parameter in overload if parameter.default is None}


def _calls_of(spec: Spec, api: str) -> Iterator[ast.Call]:
    """The calls of an API in the spec's and its claims' `calls`."""
    for spellings in [spec.spellings, *(claim.spellings for claim in spec.claims)]:
        for program in spellings["torch"].programs if "torch" in spellings else ():
            callee = program.op.function or f"{program.op.receiver}.{program.op.name}"
            for node in ast.walk(ast.parse(program.text)) if api_name(program) == api else ():
                if isinstance(node, ast.Call) and ast.unparse(node.func) == callee:
                    yield node
