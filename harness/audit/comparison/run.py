"""Pairs the pages' APIs with their docstrings, tests both, and compares them."""

from collections.abc import Sequence
from functools import partial

from harness.audit.audited import AuditedApi
from harness.audit.checks import check_signatures, check_statements
from harness.audit.comparison.dtypes import compare_dtypes, dtypes_differ
from harness.audit.comparison.errors import compare_errors, errors_differ
from harness.audit.comparison.pair import Checked, Checks, Pair
from harness.audit.comparison.parameters import compare_parameters, spells_out_spread
from harness.audit.comparison.platforms import compare_platforms, platforms_differ
from harness.audit.comparison.returns import compare_returns, returns_differ
from harness.audit.comparison.wrong_types import try_wrong_types
from harness.engine import Engine
from harness.model.case import Case
from harness.model.task import Routine
from harness.oracles.verdict import judge
from harness.rounds import observe, run_rounds
from harness.runner.worker import Worker

_COMPARISONS = (
    compare_parameters,
    compare_dtypes,
    compare_errors,
    compare_returns,
    compare_platforms,
)


def pair_up(audited_apis: Sequence[AuditedApi], worker: Worker) -> list[Pair]:
    """One pair for each page and API. It marks the overloads among `audited_apis`."""
    overloads: dict[tuple[str | None, str], list[AuditedApi]] = {}
    for audited in audited_apis:
        if audited.api.callable:
            overloads.setdefault((audited.page, audited.api.name), []).append(audited)
    for group in overloads.values():
        for audited in group:
            audited.overloaded = len(group) > 1
    package = f"{worker.profile.framework} {worker.profile.version}"
    return [Pair(group, package, worker.target.device) for group in overloads.values()]


def needs_valid_call(pair: Pair) -> bool:
    """Whether page and docstring differ in something that only a call can decide."""
    return _statements_differ(pair) or returns_differ(pair)


def _statements_differ(pair: Pair) -> bool:
    return dtypes_differ(pair) or errors_differ(pair) or platforms_differ(pair)


def compare_with_docstrings(
    engine: Engine, worker: Worker, pairs: Sequence[Pair], of_pages: Sequence[Case]
) -> list[Case]:
    """Return the differences as new cases.

    `of_pages` are the cases of `check_statements`. Each finding among them gets a remark on what
    the docstring says.
    """
    docstrings = [(pair.docstring_as_audited(), _statements_differ(pair)) for pair in pairs]
    of_docstrings = check_statements(engine, worker, [one for one, differ in docstrings if differ])
    of_docstrings += check_signatures(engine, worker, [o for o, differ in docstrings if not differ])
    ours, theirs = _judged(engine, worker, of_pages), _judged(engine, worker, of_docstrings)
    run_rounds(map(try_wrong_types, pairs), partial(observe, engine, worker))
    within_reach = _names_within_reach(engine, worker, pairs)
    cases: list[Case] = []
    for pair in pairs:
        pair.within_reach = within_reach.get(pair.audited.api.name)
        key = pair.audited.page, pair.audited.api.name
        pair.of_page, pair.of_docstring = ours.get(key, Checks()), theirs.get(key, Checks())
        cases += [case for compare in _COMPARISONS for case in compare(pair)]
    return cases


def _names_within_reach(
    engine: Engine, worker: Worker, pairs: Sequence[Pair]
) -> dict[str, list[str]]:
    apis = (pair.audited.api for pair in pairs if spells_out_spread(pair))
    methods = sorted({api.name for api in apis if api.kind == "method"})
    routine = Routine("harness.worker.catalog.forwarding:names_within_reach", {"methods": methods})
    return dict(engine.ask(worker, routine)) if methods else {}


def _judged(
    engine: Engine, worker: Worker, cases: Sequence[Case]
) -> dict[tuple[str | None, str], Checks]:
    """The cases with their verdicts, by page and API. The calls that have not run, run now."""
    tasks = [case.task for case in cases if case.task and not case.known_outcome]
    answers = iter(observe(engine, worker, tasks))
    judged: dict[tuple[str | None, str], Checks] = {}
    for case in cases:
        verdict, observed, *_ = judge(case, case.known_outcome or next(answers))
        key = (case.where or "").rpartition(":")[0], case.api
        judged.setdefault(key, Checks()).append(Checked(case, verdict, observed))
    return judged
