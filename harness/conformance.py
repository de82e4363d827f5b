"""Runs specs: picks the cases, reads what they cite, and hands them to the engine."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.claims.cases import api_of, cases_for, spelling_for
from harness.claims.citations import citations_of, read_citation
from harness.claims.spec import Scenario, Spec, SpecClaim
from harness.engine import BATCH_SIZE, Engine
from harness.history.baseline import Baseline, digest_of, read_baseline
from harness.model.case import Case
from harness.model.observation import not_run
from harness.model.result import Claim, Notice, Shard, TargetInfo, matches
from harness.model.task import Routine
from harness.runner.worker import StartError, Worker, WorkerGone


@dataclass
class Row:
    """A claim, and those of its scenarios that the run selects."""

    spec: Spec
    claim: SpecClaim
    scenarios: list[Scenario]


def select(
    specs: Sequence[Spec], keyword: str | None = None, shard: Shard | None = None
) -> list[Row]:
    rows = []
    for spec in specs:
        for claim in spec.claims:
            chosen = [
                scenario
                for scenario in claim.scenarios
                if matches(keyword, scenario.id) and (shard is None or shard.holds(scenario.id))
            ]
            rows += [Row(spec, claim, chosen)] if chosen else []
    return rows


def describe_claims(rows: Sequence[Row]) -> dict[str, Claim]:
    return {
        row.claim.id: Claim(
            row.claim.says,
            list(row.claim.citations),
            row.spec.family,
            row.spec.summary,
            f"{row.spec.family}/{row.spec.path.name}",
        )
        for row in rows
    }


def submit_rows(
    engine: Engine, rows: Sequence[Row], reviewed_in: Path, compared: Collection[str] = ()
) -> None:
    """Queue the rows on each target as it starts.

    The baselines in `reviewed_in` say which wording of the docs the claims were checked against.
    The targets in `compared` are held to those very files, which report new wording as stale.
    """
    for worker in engine.workers():
        name, framework = worker.target.name, worker.profile.framework
        is_its_own = name == framework and name in compared
        reviewed = None if is_its_own else read_baseline(reviewed_in, framework)
        try:
            _submit(engine, worker, rows, reviewed)
        except (StartError, WorkerGone) as error:
            engine.failures.append(Notice(name, f"did not run: {error}"))


def _submit(engine: Engine, worker: Worker, rows: Sequence[Row], reviewed: Baseline | None) -> None:
    profile, info = worker.profile, engine.started[worker.target.name]
    apis = sorted({api for row in rows for api in _apis_to_read(row.claim, worker)})
    texts = engine.ask(worker, Routine("harness.worker.lookup:docstrings", {"apis": apis}))
    docstrings = dict(zip(apis, texts, strict=True))
    # A graph mode compiles each case, so small batches spread over the cores at no cost.
    batch_size = BATCH_SIZE if worker.target.mode == "eager" else BATCH_SIZE // 20
    cases: list[Case] = []
    for row in rows:
        try:
            spelling = spelling_for(row.spec, row.claim, profile)
        except ValueError as error:
            raise StartError(f"its adapter's call for {row.spec.op} is wrong: {error}") from None
        promised, problem = _read_promise(row.claim, worker, info, docstrings, reviewed)
        for scenario in row.scenarios:
            for case in cases_for(row.spec, spelling, scenario, profile, worker.target.mode):
                case.promised = promised
                if problem:
                    case.known_outcome = not_run("error", f"{row.spec.path.name}: {problem}")
                cases.append(case)
            if len(cases) >= batch_size:
                engine.submit(worker, cases[:batch_size])
                del cases[:batch_size]
    engine.submit(worker, cases)


def _apis_to_read(claim: SpecClaim, worker: Worker) -> list[str]:
    cited = [citation.api for citation in citations_of(claim, worker.profile) if citation.api]
    return [*cited, _called_api(claim, worker)] if cited else []


def _called_api(claim: SpecClaim, worker: Worker) -> str:
    return api_of(claim.spellings[worker.profile.framework].forms[0], worker.profile)


def _read_promise(
    claim: SpecClaim,
    worker: Worker,
    info: TargetInfo,
    docstrings: Mapping[str, str | None],
    reviewed: Baseline | None,
) -> tuple[bool, str | None]:
    """Whether this target's docs make the claim, and what is wrong with the citation."""
    citations = citations_of(claim, worker.profile)
    if not citations:
        return False, None
    # Another version is held to a claim only where its docs still use the reviewed words.
    known = reviewed.docs.get(claim.id) if reviewed and reviewed.version != info.version else None
    try:
        info.docs[claim.id] = [read_citation(citation, docstrings) for citation in citations]
    except LookupError as nowhere:
        called = _called_api(claim, worker)
        is_missing = called.startswith(f"{info.framework}.") and docstrings[called] is None
        return False, None if known or is_missing else f"a citation points nowhere: {nowhere}"
    return known in (None, digest_of(info.docs[claim.id])), None
