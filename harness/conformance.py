"""Runs specs: picks the cases, reads what they cite, and hands them to the engine."""

import builtins
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from types import MappingProxyType

from harness.catalog.apis import Api, error_classes, look_up
from harness.catalog.facts import facts_about
from harness.catalog.signatures import signatures_of
from harness.claims.cases import ClaimCases, api_of
from harness.claims.citations import citations_of, read_citation
from harness.claims.controls import Controls
from harness.claims.promise import Promise
from harness.claims.spec import GeneratedCase, Scenario, Spec, SpecClaim
from harness.engine import BATCH_SIZE, Engine
from harness.generated.column import Column, Precedent
from harness.generated.schedule import Check, submit_checks
from harness.history.baseline import Baseline, digest_of
from harness.history.baseline_file import read_baseline
from harness.history.failures import failing_inputs
from harness.history.precedents import Precedents
from harness.model.case import Case
from harness.model.observation import Failed
from harness.model.program import Program
from harness.model.result import Citation, Claim, Notice, Shard, matches
from harness.oracles.raises import Raises, class_name
from harness.recipes.schedule import Chosen, submit_recipes
from harness.runner.blame import Care
from harness.runner.worker import StartError, Worker, WorkerGone

RECHECKS_A_BATCH = 3  # times the usual size, since none of them is expected to end its process


@dataclass
class Row:
    """A claim, and those of its scenarios that the run selects."""

    spec: Spec
    claim: SpecClaim
    scenarios: list[Scenario | GeneratedCase]
    keyword: str | None = None  # it may select only some spellings of a scenario


def select(
    specs: Sequence[Spec], keyword: str | None = None, shard: Shard | None = None
) -> list[Row]:
    rows = []
    for spec in specs:
        for claim in spec.rows:
            chosen = [
                scenario
                for scenario in claim.cases
                if keyword is None or any(matches(keyword, one) for one in claim.case_ids(scenario))
                if shard is None or shard.holds(scenario.id)
            ]
            rows += [Row(spec, claim, chosen, keyword)] if chosen else []
    return rows


def describe_claims(rows: Sequence[Row]) -> dict[str, Claim]:
    return {
        row.claim.id: Claim(
            row.claim.says,
            list(row.claim.citations),
            row.spec.family,
            row.spec.summary,
            f"{row.spec.family}/{row.spec.path.name}",
            sorted(trait.value for trait in row.spec.traits or ()),
            row.claim.formula.formula.listing if row.claim.formula else "",
        )
        for row in rows
    }


def submit_rows(
    engine: Engine,
    rows: Sequence[Row],
    reviewed_in: Path,
    compared: Mapping[str, Baseline] = MappingProxyType({}),
    samples: int = 0,
    rechecked: Mapping[str, Baseline] = MappingProxyType({}),
    recipes: Sequence[Chosen] = (),
    thorough: bool = False,
) -> None:
    """Queue the rows on each target as it starts.

    The baselines in `reviewed_in` say which wording of the docs the claims were checked against.
    The targets in `compared` are held to those very files, which report new wording as stale.
    Formulas come last, on all targets at once, so that each is evaluated once for an input.
    They also get `samples` random inputs. What the baselines in `rechecked` have on record is
    only rechecked. `recipes` get every generated input only if the run is `thorough`.
    """
    controls = {row.spec.op: Controls(row.spec) for row in rows}
    digests = {row.spec.op: row.spec.digest for row in rows}
    columns: list[list[Column]] = [[] for _ in rows]
    workers = []
    for worker in engine.workers():
        name, framework = worker.target.name, worker.profile.framework
        reviewed = compared.get(framework) or read_baseline(reviewed_in, framework)
        # An adapter file may have changed since the baseline was made.
        record = rechecked.get(name) if worker.target.adapter == framework else None
        precedents = Precedents(record, engine.started[name], digests)
        is_its_own = name == framework and name in compared
        try:
            target = _TargetCases(engine, worker, reviewed, is_its_own, precedents)
            for own, more in zip(
                columns, target.submit(rows, controls, compared.get(name)), strict=True
            ):
                own += more
            _read_signatures(engine, worker, recipes)
            workers.append(worker)
        except (StartError, WorkerGone) as error:
            engine.failures.append(Notice(name, f"did not run: {error}"))
    checks = [
        Check(row.claim, case, chosen)
        for row, own in zip(rows, columns, strict=True)
        for case in row.scenarios
        if isinstance(case, GeneratedCase)
        if (chosen := _columns_for(case, own, row.keyword))
    ]
    # The recipes' few large groups go first, so that the run does not end on one of them.
    submit_recipes(engine, recipes, workers, thorough)
    submit_checks(engine, checks, samples)


def _read_signatures(engine: Engine, worker: Worker, recipes: Sequence[Chosen]) -> None:
    """Add those of the APIs that only recipes start from."""
    known = engine.started[worker.target.name].signatures
    names = {
        api_of(spec, calls.source.programs[0], worker.profile)
        for spec, chosen in recipes
        for recipe in chosen
        if recipe.source == worker.profile.framework
        for calls in recipe.translations
    }
    found = look_up(engine, worker, names - known.keys())
    known |= {name: signatures_of(api) for name, api in found.items() if isinstance(api, Api)}


def _columns_for(case: GeneratedCase, columns: list[Column], keyword: str | None) -> list[Column]:
    return [
        column
        for column in columns
        if case.in_all_spellings or not column.usual
        if matches(keyword, column.spelling.case_id(case.id))
    ]


class _TargetCases:
    def __init__(
        self,
        engine: Engine,
        worker: Worker,
        reviewed: Baseline | None,
        is_its_own: bool,
        precedents: Precedents,
    ) -> None:
        self._engine, self._worker, self._profile = engine, worker, worker.profile
        self._info = engine.started[worker.target.name]
        # What another version's docs said, by claim.
        is_other = reviewed is not None and reviewed.version != self._info.version
        self._reviewed_elsewhere = reviewed if is_other else None
        self._reports_stale, self._precedents = is_its_own, precedents
        self._apis: dict[str, Api] = {}
        self._accepted: dict[str, frozenset[str]] = {}
        self._crashing: frozenset[str] = frozenset()
        self._error_classes: set[str] | None = None

    def submit(
        self, rows: Sequence[Row], controls: Mapping[str, Controls], baseline: Baseline | None
    ) -> list[list[Column]]:
        """Queue the written cases, and return each row's columns for its generated ones."""
        makers = [self._maker(row, controls[row.spec.op]) for row in rows]
        names = {
            name
            for row, maker in zip(rows, makers, strict=True)
            for name in self._apis_to_read(row, maker)
        }
        found = look_up(self._engine, self._worker, names)
        self._apis = {name: api for name, api in found.items() if isinstance(api, Api)}
        self._info.signatures = {name: signatures_of(api) for name, api in self._apis.items()}
        # A graph mode compiles each case, so small batches spread over the cores at no cost.
        batch_size = BATCH_SIZE if self._profile.mode == "eager" else BATCH_SIZE // 20
        entries = baseline.entries.items() if baseline else ()
        known = {label: one for label, entry in entries if (one := entry.on(self._info.machine))}
        self._accepted = {
            label: failing_inputs(one.failures) for label, one in known.items() if one.failures
        }
        self._crashing = frozenset(label for label, one in known.items() if one.verdict == "crash")
        batches: dict[Care | None, list[Case]] = defaultdict(list)
        columns: list[list[Column]] = [[] for _ in rows]
        for row, maker, own in zip(rows, makers, columns, strict=True):
            for case in self._cases(row, maker, own):
                care = self._care_for(case)
                batches[care].append(case)
                if len(batches[care]) == batch_size * (RECHECKS_A_BATCH if care else 1):
                    self._submit(batches.pop(care), care)
        for care, batch in batches.items():
            self._submit(batch, care)
        return columns

    def _care_for(self, case: Case) -> Care | None:
        """The one stage that rechecks a case. None if it needs them all."""
        outcome = self._precedents.of(case.label)
        if outcome is None:
            return None
        return Care.FATAL if outcome.verdict in ("crash", "timeout") else Care.ONCE

    def _submit(self, batch: list[Case], care: Care | None) -> None:
        if care:
            self._engine.recheck(self._worker, batch, care, self._precedents.confirm)
        else:
            self._engine.submit(self._worker, batch)

    def _precedent(self, case_id: str) -> Precedent | None:
        if (outcome := self._precedents.of(case_id)) is None:
            return None
        recorded = outcome.failures
        failures = recorded.get(self._info.vectors) or next(iter(recorded.values()), {})
        failing = failing_inputs(recorded)
        return Precedent(outcome.verdict, failures, failing, outcome.shown, outcome.unstable)

    def _maker(self, row: Row, controls: Controls) -> ClaimCases:
        try:
            return ClaimCases(row.spec, row.claim, self._profile, controls)
        except ValueError as error:
            raise StartError(f"its adapter's call for {row.spec.op} is wrong: {error}") from None

    def _apis_to_read(self, row: Row, maker: ClaimCases) -> Iterator[str]:
        yield from (one.api for one in citations_of(row.spec, row.claim, self._profile) if one.api)
        yield from (api_of(row.spec, program, self._profile) for program in maker.programs)

    def _cases(self, row: Row, maker: ClaimCases, columns: list[Column]) -> Iterator[Case]:
        """A row's cases. Adds to `columns` those that its generated inputs are to run on."""
        promise = Promise(row.spec, row.claim, self._profile, self._apis)
        promised, problem = self._read_promise(row, promise.citations)
        reviewed = self._reviewed_elsewhere
        is_reviewed_elsewhere = reviewed is not None and row.claim.id in reviewed.claims
        unloaded = self._unloaded_errors(row) if promised else ()
        facts = {
            program: facts_about(
                self._apis.get(api_of(row.spec, program, self._profile)),
                program.op,
                self._info.device,
                unloaded,
                is_reviewed_elsewhere,
            )
            for program in maker.programs
        }
        for program in maker.borrowed:
            # Nobody wrote it for this target, so a name or form that does not fit is no mistake.
            facts[program] = replace(facts[program], exists=True, other_version=True)
        for spelling, program in maker.real_spellings if row.claim.formula and not problem else ():
            api = self._apis.get(api_of(row.spec, program, self._profile))
            columns.append(
                Column(
                    self._worker,
                    row.spec,
                    spelling,
                    program,
                    promised and promise.binds(program),
                    facts[program],
                    api,
                    self._accepted,
                    self._crashing,
                    columns[0] if spelling.name and columns else None,
                    self._precedent,
                )
            )
        for scenario in row.scenarios:
            made: Iterable[tuple[Program | None, Case]] = ()
            if isinstance(scenario, Scenario):
                made = maker.of(scenario)
            elif not columns and not scenario.is_probe:
                made = [(None, maker.absent(scenario))]
            for source, case in made:
                is_bound = source is None or promise.binds(source, case.expect.expects_error)
                case.promised = promised and is_bound
                case.facts = facts.get(source) if source else None
                if problem:
                    case.known_outcome = Failed(f"{row.spec.path.name}: {problem}")
                if matches(row.keyword, case.id):
                    yield case

    def _unloaded_errors(self, row: Row) -> set[str]:
        """The exception classes that the row expects, and that the framework does not define."""
        written = (one for one in row.scenarios if isinstance(one, Scenario))
        oracles = filter(None, (scenario.expect.find(Raises) for scenario in written))
        names = {
            name for oracle in oracles for name in oracle.classes if not hasattr(builtins, name)
        }
        if names and self._error_classes is None:
            self._error_classes = set(map(class_name, error_classes(self._engine, self._worker)))
        return {name for name in names if class_name(name) not in (self._error_classes or ())}

    def _read_promise(self, row: Row, citations: list[Citation]) -> tuple[bool, str | None]:
        """Whether this target's docs make the claim, and what is wrong with the citation."""
        claim, info = row.claim, self._info
        if not citations:
            return False, None
        # Another version is held to a claim only where its docs still use the reviewed words.
        reviewed = None if self._reports_stale else self._reviewed_elsewhere
        known = reviewed.docs.get(claim.id) if reviewed else None
        try:
            info.docs[claim.id] = [read_citation(citation, self._apis) for citation in citations]
        except LookupError as nowhere:
            called = api_of(row.spec, claim.spellings[info.framework].programs[0], self._profile)
            is_missing = called.startswith(f"{info.framework}.") and called not in self._apis
            return False, None if known or is_missing else f"a citation points nowhere: {nowhere}"
        return known in (None, digest_of(info.docs[claim.id])), None
