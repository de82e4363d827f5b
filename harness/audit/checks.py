"""Runs every check that applies to a documented API."""

from collections.abc import Sequence
from functools import partial

from harness.audit.audited import AuditedApi
from harness.audit.dtypes import check_dtypes, check_platform
from harness.audit.examples import check_example
from harness.audit.notices import check_notices
from harness.audit.raises import check_raises
from harness.audit.signatures import check_signature
from harness.catalog.examples import run_scripts
from harness.catalog.script import Script, scripts_of
from harness.engine import Engine
from harness.model.case import Case
from harness.model.observation import (
    Observation,
    Skipped,
)
from harness.rounds import observe, observe_alone, run_rounds
from harness.runner.worker import Worker


def check_statements(
    engine: Engine, worker: Worker, audited_apis: Sequence[AuditedApi]
) -> list[Case]:
    """Check the documented signatures, dtypes, errors, platforms and notices.

    No code from the docs runs here.
    """
    device = worker.target.device
    procedures = []
    cases: list[Case] = []
    for audited in audited_apis:
        cases += check_notices(audited, worker.profile.framework, worker.profile.version)
        procedures.append(check_signature(audited))
        procedures += [check_platform(audited, device), *check_dtypes(audited, device)]
        cases += check_raises(audited, device)
    return cases + run_rounds(procedures, partial(observe, engine, worker))


def check_signatures(
    engine: Engine, worker: Worker, audited_apis: Sequence[AuditedApi]
) -> list[Case]:
    return run_rounds(map(check_signature, audited_apis), partial(observe, engine, worker))


def check_examples(
    engine: Engine,
    worker: Worker,
    runs: Sequence[tuple[AuditedApi, Sequence[tuple[Script, Observation | None]]]],
) -> list[Case]:
    procedures = [
        check_example(audited, number, script, run, worker)
        for audited, own in runs
        for number, (script, run) in enumerate(own, 1)
    ]
    return run_rounds(procedures, partial(observe_alone, engine, worker))


def check_page_examples(
    engine: Engine, worker: Worker, audited_apis: Sequence[AuditedApi], run: bool
) -> list[Case]:
    device = worker.target.device
    scripts = [(s, scripts_of(s.api.name, s.doc, device)) for s in audited_apis]
    if not run:
        why = Skipped("code in pages runs only with --run-examples")
        return [
            audited.case("example", str(number), audited.doc.line, "the example runs", why)
            for audited, own in scripts
            for number in range(1, len(own) + 1)
        ]
    done = iter(run_scripts(engine, worker, [script for _, own in scripts for script in own]))
    runs = [(audited, [(script, next(done)) for script in own]) for audited, own in scripts]
    return check_examples(engine, worker, runs)
