"""Runs every check that applies to a documented API."""

from collections.abc import Sequence
from functools import partial

from harness.audit.bench import conduct, observe, observe_alone
from harness.audit.calls import run_scripts
from harness.audit.dtypes import check_dtypes, check_platform
from harness.audit.examples import check_example
from harness.audit.raises import check_raises
from harness.audit.script import Script, scripts_of
from harness.audit.signatures import check_signature
from harness.audit.subject import Subject, skipped
from harness.engine import Engine
from harness.model.case import Case
from harness.model.observation import Observation
from harness.runner.worker import Worker


def check_statements(engine: Engine, worker: Worker, subjects: Sequence[Subject]) -> list[Case]:
    """Signatures, dtypes, errors and platforms. No code from the docs runs here."""
    device = worker.target.device
    inquiries = []
    cases: list[Case] = []
    for subject in subjects:
        inquiries.append(check_signature(subject))
        inquiries += [check_platform(subject, device), *check_dtypes(subject, device)]
        cases += check_raises(subject, device)
    return cases + conduct(inquiries, partial(observe, engine, worker))


def check_examples(
    engine: Engine,
    worker: Worker,
    runs: Sequence[tuple[Subject, Sequence[tuple[Script, Observation | None]]]],
) -> list[Case]:
    inquiries = [
        check_example(subject, number, script, run, worker.target.device)
        for subject, own in runs
        for number, (script, run) in enumerate(own, 1)
    ]
    return conduct(inquiries, partial(observe_alone, engine, worker))


def check_page_examples(
    engine: Engine, worker: Worker, subjects: Sequence[Subject], run: bool
) -> list[Case]:
    device = worker.target.device
    scripts = [(s, scripts_of(s.api.name, s.doc, device)) for s in subjects]
    if not run:
        why = skipped("code in pages runs only with --run-examples")
        return [
            subject.case("example", str(number), subject.doc.line, "the example runs", why)
            for subject, own in scripts
            for number in range(1, len(own) + 1)
        ]
    done = iter(run_scripts(engine, worker, [script for _, own in scripts for script in own]))
    runs = [(subject, [(script, next(done)) for script in own]) for subject, own in scripts]
    return check_examples(engine, worker, runs)
