"""The rounds that check one claim in one dtype, on all targets at once.

What a baseline has on record is only rechecked. Otherwise plain inputs come first, then the rest a
portion at a time. A failure is observed a second time, beside other neighbours. The most telling
one is then shrunk and, if it is a finding, repeated in a process of its own.
"""

import dataclasses
import itertools
from collections.abc import Iterable, Iterator, Sequence

from harness.claims.spec import GeneratedCase, SpecClaim
from harness.formulas.formula import FormulaError
from harness.generated.attempts import (
    Request,
    Steps,
    attempt_all,
    observe,
    observe_lazily,
    together,
)
from harness.generated.backward import Backward
from harness.generated.column import Column
from harness.generated.forward import Forward
from harness.generated.recheck import recheck
from harness.generated.tally import Tally, abridged_result
from harness.generated.trial import Attempt, Direction, Trial
from harness.model.case import Case
from harness.model.expectation import Blame
from harness.model.observation import (
    DEATHS,
    Crashed,
    Failed,
    Raised,
    Returned,
    Skipped,
)
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.oracles.verdict import judge, result_of
from harness.runner.blame import Care
from harness.sampling.blueprint import Blueprint
from harness.sampling.shrink import complexity, simpler

PORTION = 1000  # calls in one round, which bounds the memory
MAX_SHRINKS = 8  # rounds
_SMALL = 300  # elements; longer candidates are tried only for a finding, and only after the others


def check_claim(
    claim: SpecClaim, case: GeneratedCase, columns: Sequence[Column], samples: int
) -> Steps[list[Result]]:
    assert claim.formula
    direction = (Forward if claim.check == "formula" else Backward)(claim.formula, case.dtype)
    tallies = {c: Tally(c, direction, c.spelling.case_id(case.id), claim.check) for c in columns}
    results = []
    for column in columns if isinstance(direction, Backward) else ():
        if why := _why_no_gradient(column):
            results.append(tallies.pop(column).without_trying(Skipped(why)))
    try:
        if case.is_probe and isinstance(direction, Backward):
            return (yield from _probe(direction, tallies))
        for column, result in (yield from recheck(direction, tallies)).items():
            del tallies[column]
            results.append(result)
        return results + ((yield from _check(direction, tallies, samples)) if tallies else [])
    except FormulaError as error:
        mistake = Failed(f"a mistake in the spec's formula or inputs: {error}")
        return results + [tally.without_trying(mistake) for tally in tallies.values()]


def _why_no_gradient(column: Column) -> str | None:
    profile = column.worker.profile
    if not profile.dialect.gradients:
        return f"the adapter knows no automatic differentiation in {profile.framework}"
    if column.program.writes:
        return "a call that overwrites its input is not differentiated"
    return None if profile.mode == "eager" else "gradients are checked only in eager mode"


def _check(direction: Direction, tallies: dict[Column, Tally], samples: int) -> Steps[list[Result]]:
    results = []
    first = yield from attempt_all(direction, list(direction.first(list(tallies))))
    for column, tally in list(tallies.items()):
        own = [attempt for attempt in first if attempt.trial.column is column]
        if lacking := tally.lacking(own):
            del tallies[column]
            results.append(lacking)
        else:
            for attempt in own:
                tally.add(attempt)
    passed = [attempt for attempt in first if attempt.comparison and not attempt.fault]
    for portion in _portions(direction.rest(list(tallies), passed, samples) if tallies else ()):
        for attempt in (yield from attempt_all(direction, portion)):
            tallies[attempt.trial.column].add(attempt)
    # Earlier calls can spoil every forward pass that a gradient depends on.
    untried = [column for column, tally in tallies.items() if not (tally.tried or tally.obstacle)]
    retried = {trial.column: trial for trial in direction.first(untried)} if untried else {}
    for attempt in (yield from attempt_all(direction, list(retried.values()), Care.ALONE)):
        tallies[attempt.trial.column].add(attempt)
    yield from _seek_more_crashes(direction, tallies)
    shown = yield from together([_most_telling(direction, tally) for tally in tallies.values()])
    return results + [tally.result(one) for tally, one in zip(tallies.values(), shown, strict=True)]


def _seek_more_crashes(direction: Direction, tallies: dict[Column, Tally]) -> Steps[None]:
    """Whether damage to the heap kills depends on the neighbours, so repeat until it does not."""
    suspects = {
        trial: suspect
        for column, tally in tallies.items()
        for suspect in tally.suspects()
        for trial in direction.trials(suspect.blueprint, [column])
    }
    requests = [Request(trial.column.worker, trial.call, Care.SUSPECT) for trial in suspects]
    for trial, observed in zip(suspects, (yield requests) if requests else (), strict=True):
        if isinstance(observed, Crashed):
            tallies[trial.column].add_late_crash(suspects[trial], trial.attempt(observed))


def _portions(trials: Iterable[Trial]) -> Iterator[list[Trial]]:
    remaining = iter(trials)
    while portion := list(itertools.islice(remaining, PORTION)):
        yield portion


def _most_telling(direction: Direction, tally: Tally) -> Steps[Attempt | None]:
    if (candidate := tally.most_telling) is None:
        return None
    assert candidate.fault
    if candidate.fault.symptom is Symptom.RACE:
        return (yield from _race_to_show(direction, candidate))
    smallest = yield from _shrink(direction, candidate)
    is_finding = candidate.fault.symptom.blame is Blame.WRONG and tally.column.promised
    if not is_finding or isinstance(smallest.observed, DEATHS):  # a death was seen alone
        return smallest
    for attempt in [smallest, candidate][: 1 + (smallest is not candidate)]:
        if alone := (
            yield from _first_alike(direction, [attempt.trial.blueprint], attempt, Care.ALONE)
        ):
            return alone
    # Earlier calls decide what this op gives, so no failure that was seen beside them counts.
    trials = [t for one in tally.forget_failures() for t in direction.trials(one, [tally.column])]
    for attempt in (yield from attempt_all(direction, trials, Care.ALONE)):
        tally.add(attempt)
    return tally.most_telling


def _race_to_show(direction: Direction, race: Attempt) -> Steps[Attempt]:
    """A shorter input would make a race rarer. One that repeats itself at least fits a script."""
    repeating = [r for r in simpler(direction.check.space, race.trial.blueprint, None) if r.period]
    found = yield from _first_alike(direction, repeating, race.renamed(Symptom.WRONG_VALUE))
    if found is None or not isinstance(found.observed, Returned):
        return race
    varying = dataclasses.replace(found.observed, varies=True)
    return found._replace(observed=varying).renamed(Symptom.RACE)


def _shrink(direction: Direction, attempt: Attempt) -> Steps[Attempt]:
    """Take the simplest candidate that fails in the same way, until none does."""
    for _ in range(MAX_SHRINKS):
        trial, fault = attempt.trial, attempt.fault
        assert fault
        # Each death costs processes, and each hang a whole deadline.
        is_costly = isinstance(attempt.observed, DEATHS) and (
            fault.symptom is Symptom.TIMEOUT or trial.sample.size < 32
        )
        is_minor = fault.symptom.blame is not Blame.WRONG and trial.sample.size < 16
        if is_costly or is_minor:
            break
        position = fault.miss.position if fault.miss else None
        blueprints = simpler(direction.check.space, trial.blueprint, position)
        small = [blueprint for blueprint in blueprints if complexity(blueprint)[0] <= _SMALL]
        found = yield from _first_alike(direction, small, attempt)
        if found is None and fault.symptom.blame is Blame.WRONG:
            found = yield from _first_alike(direction, blueprints[len(small) :], attempt)
        if found is None:
            break
        attempt = found
    return attempt


def _first_alike(
    direction: Direction, blueprints: Sequence[Blueprint], like: Attempt, care: Care = Care.ONCE
) -> Steps[Attempt | None]:
    """The first blueprint that fails as an attempt did. Those after it are not judged."""
    trials = [
        one for blueprint in blueprints for one in direction.trials(blueprint, [like.trial.column])
    ]
    for attempt in (yield from observe_lazily(trials, care)):
        if isinstance(like.observed, Raised):
            if isinstance(attempt.observed, Raised) and attempt.observed.type == like.observed.type:
                return attempt._replace(comparison=like.comparison)
        elif attempt.fault and like.fault and attempt.fault.symptom is like.fault.symptom:
            return attempt
    return None


def _probe(direction: Backward, tallies: dict[Column, Tally]) -> Steps[list[Result]]:
    """What each framework makes of a kink, where no derivative binds it."""
    results = []
    for trial, observed, _ in (yield from observe(direction.at_kinks(list(tallies)), Care.AGAIN)):
        tally = tallies[trial.column]
        case = Case(tally.case_id, tally.api, trial.call, check=tally.check)
        results.append(
            abridged_result(result_of(case, trial.column.worker.target.name, judge(case, observed)))
        )
    return results
