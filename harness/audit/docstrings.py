"""Audits a target's docstrings."""

import difflib

from harness.audit.audited import AuditedApi, audit_case
from harness.audit.checks import check_examples, check_statements
from harness.audit.selection import Audit, Selection
from harness.audit.tree import is_excluded
from harness.catalog.apis import Absent, Api, list_apis, look_up
from harness.catalog.examples import run_examples_of
from harness.engine import Engine
from harness.errors import UserError
from harness.model.observation import (
    Skipped,
)
from harness.runner.worker import Worker


def audit_docstrings(engine: Engine, worker: Worker, selection: Selection) -> Audit:
    apis = _select(engine, worker, selection)
    example_runs = run_examples_of(engine, worker, apis)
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
    examples = [s for s in audited_apis if s.examples.runs]
    ran = [s for s in examples if any(run and not one.elsewhere for one, run in s.examples.runs)]
    note = (
        f"{len(apis)} APIs read; {len(examples)} have examples, of which {len(ran)} ran here "
        f"and {sum(bool(s.examples.valid) for s in ran)} gave a valid call"
    )
    return Audit(cases, [note])


def _select(engine: Engine, worker: Worker, selection: Selection) -> list[Api]:
    listed = list_apis(engine, worker)
    if not selection.apis:
        return [api for api in listed if selection.covers(api.name)]
    own = [name for name in selection.apis if name.split(".")[0] == worker.profile.framework]
    chosen: dict[str, Api] = {}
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
        chosen.update((api.name, api) for api in below)
    return [api for api in chosen.values() if not is_excluded(api.name, selection.exclude)]
