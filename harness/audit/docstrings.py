"""Audits a target's docstrings: those of its functions, classes and methods."""

import difflib

from harness.audit.audited import AuditedApi, audit_case
from harness.audit.checks import check_examples, check_statements
from harness.audit.selection import Audit, Selection
from harness.audit.tree import is_excluded
from harness.catalog.apis import Absent, Api, list_apis, look_up
from harness.catalog.examples import run_examples_of
from harness.catalog.methods import list_methods
from harness.engine import Engine
from harness.errors import UserError
from harness.model.case import Case
from harness.model.observation import Skipped
from harness.runner.worker import Worker


def audit_docstrings(engine: Engine, worker: Worker, selection: Selection) -> Audit:
    apis = _select(engine, worker, selection)
    example_runs = run_examples_of(engine, worker, apis, classes=True)
    audited_apis = [AuditedApi(api, api.doc, None, example_runs[api.name]) for api in apis]
    cases = check_examples(engine, worker, [(s, s.examples.runs) for s in audited_apis])
    cases += check_statements(engine, worker, audited_apis)
    covered = {case.api for case in cases}
    why = Skipped("its docstring has no example, signature or list of parameters")
    cases += [
        audit_case(f"{api.name}/signature/parameters", api.name, "it is documented", why)
        for api in apis
        if api.name not in covered
    ]
    return Audit(cases, [_coverage(audited_apis, cases)])


def _coverage(audited_apis: list[AuditedApi], cases: list[Case]) -> str:
    """Counts what was read. An example ran only if it got a verdict other than `skipped`."""
    decided = {
        case.api
        for case in cases
        if case.check == "example" and not isinstance(case.known_outcome, Skipped)
    }
    with_examples = [audited for audited in audited_apis if audited.examples.runs]
    ran = [audited for audited in with_examples if audited.api.name in decided]
    classes = sum(audited.api.kind == "class" for audited in audited_apis)
    among = f", {classes} of them {'a class' if classes == 1 else 'classes'}" if classes else ""
    return (
        f"{len(audited_apis)} APIs read{among}; {len(with_examples)} have examples, of which "
        f"{len(ran)} ran here and {sum(bool(one.examples.valid) for one in ran)} gave a valid call"
    )


def _select(engine: Engine, worker: Worker, selection: Selection) -> list[Api]:
    listed = list_apis(engine, worker, classes=True)
    if not selection.apis:
        listed += list_methods(engine, worker, listed)
        return [api for api in listed if selection.covers(api.name)]
    own = [name for name in selection.apis if name.split(".")[0] == worker.profile.framework]
    named: list[Api] = []
    for name, answer in look_up(engine, worker, own).items():
        if isinstance(answer, Absent):
            close = [answer.replacement] if answer.replacement else []
            close += difflib.get_close_matches(name, [api.name for api in listed], 1)
            hint = f" Did you mean {close[0]}?" if close else ""
            raise UserError(f"{worker.target.name} {worker.profile.version} has no {name}.{hint}")
        below = [a for a in listed if any(n.startswith(f"{name}.") for n in (a.name, *a.aliases))]
        if not below and isinstance(answer, Api) and answer.callable:
            below = [answer]
        if not below:
            raise UserError(
                f"{name} is not a function, a class or an audited namespace. Name its functions."
            )
        named += below
    chosen = {api.name: api for api in [*named, *_methods_of(engine, worker, named, listed)]}
    return [api for api in chosen.values() if not is_excluded(api.name, selection.exclude)]


def _methods_of(engine: Engine, worker: Worker, named: list[Api], listed: list[Api]) -> list[Api]:
    """The methods that a whole audit gives to the named classes, so none of a listed base class."""
    classes = {api.name for api in named if api.kind == "class"}
    if not classes:
        return []
    others = [api for api in listed if classes.isdisjoint(api.aliases)]
    methods = list_methods(engine, worker, [*others, *named])
    return [method for method in methods if method.name.rpartition(".")[0] in classes]
