"""Runs the specs on clean torch and on each faulty one, and finds the faults that survive."""

import dataclasses
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.claims.spec import GeneratedCase, Scenario, SpecClaim
from harness.conformance import Row, submit_rows
from harness.engine import Engine
from harness.errors import Exit, UserError
from harness.model.result import op_of
from harness.report.terminal import progress
from harness.runner.target import Limits, Target
from strength.applicability import Planting, plantings_in
from strength.kinds import Kind
from strength.noticing import baseline_of, is_worse
from strength.subjects import subjects_of
from strength.targets import PlantedTorch

LIMITS = Limits(startup_seconds=300)  # all the copies of torch import at once
_STAGES = range(3)


def plan(torch: Target, folder: Path, rows: Sequence[Row], kinds: Sequence[Kind]) -> list[Planting]:
    """Every fault of these kinds that the rows' ops can have."""
    specs = list({row.spec.op: row.spec for row in rows}.values())
    with Engine([PlantedTorch(torch, folder, "survey", None).target], LIMITS, 1) as engine:
        workers = list(engine.workers())
        _require_all_targets(engine)
        subjects = subjects_of(engine, workers[0], specs)
    return [one for kind in kinds for subject in subjects for one in plantings_in(subject, kind)]


def survivors_of(
    plantings: Sequence[Planting], torch: Target, folder: Path, rows: Sequence[Row], jobs: int
) -> list[Planting]:
    """The faults that no result notices.

    All targets share one run, so that a formula is evaluated once for an input. The cases run in
    stages, and a fault that one stage notices sits out the rest.
    """
    clean = PlantedTorch(torch, folder, "clean", None)
    pending = {
        PlantedTorch(torch, folder, name, own[0].kind): own for name, own in _by_target(plantings)
    }
    targets = [clean.target, *(faulty.target for faulty in pending)]
    with (
        progress() as show,
        Engine(targets, LIMITS, jobs, lambda _, *counts: show("torch", *counts)) as engine,
    ):
        for stage in _STAGES:
            waiting = [one for own in pending.values() for one in own]
            clean.wrap(one.site for one in waiting)
            for faulty, own in pending.items():
                faulty.wrap(one.site for one in own)
            submit_rows(engine, _rows_in(stage, rows, {one.op for one in waiting}), folder)
            engine.wait()
            _require_all_targets(engine)
            noticed = _noticed(engine, clean.target.name)
            for faulty, own in pending.items():
                own[:] = [one for one in own if (faulty.target.name, one.op) not in noticed]
    left = [one for own in pending.values() for one in own]
    return [one for one in plantings if one in left]


def _by_target(plantings: Sequence[Planting]) -> Iterator[tuple[str, list[Planting]]]:
    """One target a kind. An API's optional arguments go to a target each."""
    sites = defaultdict[tuple[Kind, str], list[str]](list)
    targets = defaultdict[str, list[Planting]](list)
    for one in plantings:
        ignored = sites[one.kind, one.site.api]
        if one.site.ignored not in ignored:
            ignored.append(one.site.ignored)
        targets[f"{one.kind.value}-{ignored.index(one.site.ignored) + 1}"].append(one)
    yield from targets.items()


def _stage_of(claim: SpecClaim, case: Scenario | GeneratedCase) -> int:
    """The cases that notice the most come first."""
    if not isinstance(case, GeneratedCase) or not claim.formula or case.is_probe:
        return 2
    if case.dtype == claim.formula.main_dtype:
        return 0 if claim.check == "formula" else 1
    return 1 if case.dtype == "float64" and claim.check == "formula" else 2


def _rows_in(stage: int, rows: Sequence[Row], ops: set[str]) -> list[Row]:
    return [
        dataclasses.replace(row, scenarios=cases)
        for row in rows
        if row.spec.op in ops
        if (cases := [case for case in row.scenarios if _stage_of(row.claim, case) == stage])
    ]


def _noticed(engine: Engine, clean: str) -> set[tuple[str, str]]:
    """Each target and op with a result so far that is worse than on the clean target."""
    results, info = engine.to_run().results, engine.started[clean]
    baseline = baseline_of([result for result in results if result.target == clean], info)
    return {(r.target, op_of(r.id)) for r in results if is_worse(r, info, baseline)}


def _require_all_targets(engine: Engine) -> None:
    problems = [f"{notice.target} {notice.message}" for notice in engine.failures]
    problems += [f"{name} lost its worker" for name in sorted(engine.lost)]
    if problems:
        raise UserError("\n".join(["nothing was measured:", *problems]), Exit.BROKEN)
