"""The rounds that check one claim in one dtype, on all targets at once.

Plain inputs come first, then the rest a portion at a time. A failure is observed a second time,
beside other neighbours. The most telling one is then shrunk and, if it is a finding, repeated in a
process of its own.
"""

import dataclasses
import functools
import itertools
from collections.abc import Generator, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from harness.claims.spec import GeneratedCase, SpecClaim
from harness.formulas.fault import Comparison, Fault
from harness.formulas.formula import FormulaError
from harness.generated.backward import Backward
from harness.generated.column import Column
from harness.generated.forward import Forward
from harness.generated.tally import Tally, abridged_result
from harness.generated.trial import Attempt, Direction, Trial
from harness.model.case import Case
from harness.model.expectation import Blame
from harness.model.observation import (
    DEATHS,
    Crashed,
    Failed,
    Observation,
    Raised,
    Returned,
    Skipped,
    alike,
)
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.model.task import Call
from harness.model.values import dtype_of
from harness.oracles.verdict import judge, result_of
from harness.runner.blame import Care
from harness.runner.worker import Worker
from harness.sampling.recipe import Recipe
from harness.sampling.shrink import complexity, simpler

PORTION = 1000  # calls in one round, which bounds the memory
MAX_SHRINKS = 8  # rounds
_SMALL = 300  # elements; longer candidates are tried only for a finding, and only after the others
_REFUSALS = (Symptom.REFUSED, Symptom.NO_KERNEL)
_INACCURATE = (Symptom.LOST_DIGITS, Symptom.ROUNDING)
# What a miss is called where the timing of threads decides it. That may be only the order of a sum.
_BY_TIMING = {Symptom.WRONG_VALUE: Symptom.RACE, Symptom.LOST_DIGITS: Symptom.ROUNDING}


class Request(NamedTuple):
    worker: Worker
    call: Call
    care: Care


T = TypeVar("T")
Steps = Generator[list[Request], list[Observation], T]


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
        return results + (yield from _check(direction, tallies, samples))
    except FormulaError as error:
        mistake = Failed(f"a mistake in the spec's formula or inputs: {error}")
        return results + [tally.without_trying(mistake) for tally in tallies.values()]


def _why_no_gradient(column: Column) -> str | None:
    profile = column.worker.profile
    if not profile.dialect.gradients:
        return f"the adapter knows no automatic differentiation in {profile.framework}"
    return None if profile.mode == "eager" else "gradients are checked only in eager mode"


def _check(direction: Direction, tallies: dict[Column, Tally], samples: int) -> Steps[list[Result]]:
    results = []
    first = yield from _attempt(direction, list(direction.first(list(tallies))))
    for column, tally in list(tallies.items()):
        own = [attempt for attempt in first if attempt.trial.column is column]
        if own and all(
            one.fault.symptom in _REFUSALS if one.fault else not one.comparison for one in own
        ):
            results.append(_lacking(tallies.pop(column), own[0]))
        else:
            for attempt in own:
                tally.add(attempt)
    passed = [attempt for attempt in first if attempt.comparison and not attempt.fault]
    for portion in _portions(direction.rest(list(tallies), passed, samples)):
        for attempt in (yield from _attempt(direction, portion)):
            tallies[attempt.trial.column].add(attempt)
    # Earlier calls can spoil every forward pass that a gradient depends on.
    untried = [column for column, tally in tallies.items() if not (tally.tried or tally.obstacle)]
    retried = {trial.column: trial for trial in direction.first(untried)} if untried else {}
    for attempt in (yield from _attempt(direction, list(retried.values()), Care.ALONE)):
        tallies[attempt.trial.column].add(attempt)
    yield from _seek_more_crashes(direction, tallies)
    shown = yield from _together([_most_telling(direction, tally) for tally in tallies.values()])
    return results + [tally.result(one) for tally, one in zip(tallies.values(), shown, strict=True)]


def _seek_more_crashes(direction: Direction, tallies: dict[Column, Tally]) -> Steps[None]:
    """Whether damage to the heap kills depends on the neighbours, so repeat until it does not."""
    suspects = {
        trial: suspect
        for column, tally in tallies.items()
        for suspect in tally.suspects()
        for trial in direction.trials(suspect.recipe, [column])
    }
    requests = [Request(trial.column.worker, trial.call, Care.SUSPECT) for trial in suspects]
    for trial, observed in zip(suspects, (yield requests) if requests else (), strict=True):
        if isinstance(observed, Crashed):
            tallies[trial.column].add_late_crash(suspects[trial], trial.attempt(observed))


def _lacking(tally: Tally, attempt: Attempt) -> Result:
    """The result where no plain input runs. Only the dtype of the spec's valid call has to."""
    direction, fault = tally.direction, attempt.fault
    written = (tally.column.spec.args.get(name) for name in direction.check.space.data[:1])
    if fault and fault.symptom is Symptom.REFUSED:
        is_due = direction.dtype in map(dtype_of, written)
        fault = fault._replace(symptom=Symptom.RAISED if is_due else Symptom.NO_KERNEL)
    return tally.without_trying(attempt.observed, attempt, fault)


def _portions(trials: Iterable[Trial]) -> Iterator[list[Trial]]:
    remaining = iter(trials)
    while portion := list(itertools.islice(remaining, PORTION)):
        yield portion


def _observe(trials: Sequence[Trial], care: Care) -> Steps[list[Attempt]]:
    return list((yield from _observe_lazily(trials, care)))


def _observe_lazily(trials: Sequence[Trial], care: Care) -> Steps[Iterator[Attempt]]:
    """Run trials, and judge them as they are asked for. Those whose prerequisite fails drop out."""
    needed = {trial.prerequisite: care for trial in trials if trial.prerequisite}
    needed |= dict.fromkeys(trials, care)
    requests = [Request(trial.column.worker, trial.call, how) for trial, how in needed.items()]
    observed = dict(zip(needed, (yield requests) if requests else (), strict=True))

    @functools.cache
    def attempt(trial: Trial) -> Attempt:
        return trial.attempt(observed[trial])

    return (attempt(t) for t in trials if not t.prerequisite or _is_right(attempt(t.prerequisite)))


def _is_right(attempt: Attempt) -> bool:
    return attempt.comparison is not None and (
        not attempt.fault or attempt.fault.symptom in _INACCURATE
    )


def _attempt(
    direction: Direction, trials: Sequence[Trial], care: Care = Care.ONCE
) -> Steps[list[Attempt]]:
    attempts = yield from _observe(trials, care)
    doubtful = [one for one in attempts if care is Care.ONCE and _is_doubtful(one)]
    refused = [one for one in attempts if isinstance(one.observed, Raised)]
    settled = yield from _together([_observe_again(doubtful), _weigh_errors(direction, refused)])
    replacing = {attempt.trial: attempt for group in settled for attempt in group}
    return (yield from _name_races([replacing.get(attempt.trial, attempt) for attempt in attempts]))


def _is_doubtful(attempt: Attempt) -> bool:
    """Whether a neighbour's damage or leftovers could explain the failure."""
    if attempt.fault is None or not isinstance(attempt.observed, Returned):
        return False
    is_elementwise = attempt.trial.sample.space.is_elementwise
    return not (is_elementwise and attempt.fault.symptom is Symptom.ROUNDING)


def _observe_again(attempts: Sequence[Attempt]) -> Steps[list[Attempt]]:
    """Those failures that may not repeat exactly, as they are in a process of their own."""
    if not attempts:
        return []
    again = yield [Request(one.trial.column.worker, one.trial.call, Care.AGAIN) for one in attempts]
    pairs = zip(attempts, again, strict=True)
    changing = [one.trial for one, seen in pairs if not alike(one.observed, seen) or _may_race(one)]
    return (yield from _observe(changing, Care.ALONE))


def _may_race(attempt: Attempt) -> bool:
    """A race can give the same wrong value twice, so a second call does not rule it out."""
    assert attempt.fault
    return attempt.trial.call.threads > 1 and attempt.fault.symptom is Symptom.WRONG_VALUE


def _name_races(attempts: Sequence[Attempt]) -> Steps[list[Attempt]]:
    """Tell races from garbage, which also varies, by making the same call on one thread."""
    controls = {
        trial: dataclasses.replace(trial, call=trial.call._replace(threads=1), prerequisite=None)
        for trial, observed, comparison in attempts
        if trial.call.threads > 1 and isinstance(observed, Returned) and observed.varies
        if comparison and comparison.fault and comparison.fault.symptom in _BY_TIMING
    }
    unthreaded = yield from _observe(list(controls.values()), Care.ONCE)
    right = {one.trial for one in unthreaded if _is_right(one)}
    return [
        one.renamed(_BY_TIMING[one.fault.symptom])
        if one.fault and controls.get(one.trial) in right
        else one
        for one in attempts
    ]


def _weigh_errors(direction: Direction, attempts: Sequence[Attempt]) -> Steps[list[Attempt]]:
    """Tell an op's limits, on which the docs are silent, from errors that are faults."""
    controls = {
        attempt.trial: control
        for attempt in attempts
        if (recipe := direction.control(attempt))
        for control in direction.trials(recipe, [attempt.trial.column])
    }
    observed = yield from _observe(list(controls.values()), Care.ONCE)
    returning = {one.trial for one in observed if isinstance(one.observed, Returned)}
    weighed = []
    for trial, error, _ in attempts:
        assert isinstance(error, Raised)
        symptom = Symptom.RAISED if controls.get(trial) in returning else direction.error_symptom
        weighed.append(Attempt(trial, error, Comparison(Fault(symptom, f"raised {error.type}"))))
    return weighed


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
            yield from _first_alike(direction, [attempt.trial.recipe], attempt, Care.ALONE)
        ):
            return alone
    # Earlier calls decide what this op gives, so no failure that was seen beside them counts.
    trials = [t for one in tally.forget_failures() for t in direction.trials(one, [tally.column])]
    for attempt in (yield from _attempt(direction, trials, Care.ALONE)):
        tally.add(attempt)
    return tally.most_telling


def _race_to_show(direction: Direction, race: Attempt) -> Steps[Attempt]:
    """A shorter input would make a race rarer. One that repeats itself at least fits a script."""
    repeating = [r for r in simpler(direction.check.space, race.trial.recipe, None) if r.period]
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
        recipes = simpler(direction.check.space, trial.recipe, position)
        small = [recipe for recipe in recipes if complexity(recipe)[0] <= _SMALL]
        found = yield from _first_alike(direction, small, attempt)
        if found is None and fault.symptom.blame is Blame.WRONG:
            found = yield from _first_alike(direction, recipes[len(small) :], attempt)
        if found is None:
            break
        attempt = found
    return attempt


def _first_alike(
    direction: Direction, recipes: Sequence[Recipe], like: Attempt, care: Care = Care.ONCE
) -> Steps[Attempt | None]:
    """The first recipe that fails as an attempt did. Those after it are not judged."""
    trials = [one for recipe in recipes for one in direction.trials(recipe, [like.trial.column])]
    for attempt in (yield from _observe_lazily(trials, care)):
        if isinstance(like.observed, Raised):
            if isinstance(attempt.observed, Raised) and attempt.observed.type == like.observed.type:
                return attempt._replace(comparison=like.comparison)
        elif attempt.fault and like.fault and attempt.fault.symptom is like.fault.symptom:
            return attempt
    return None


def _probe(direction: Backward, tallies: dict[Column, Tally]) -> Steps[list[Result]]:
    """What each framework makes of a kink, where no derivative binds it."""
    results = []
    for trial, observed, _ in (yield from _observe(direction.at_kinks(list(tallies)), Care.AGAIN)):
        tally = tallies[trial.column]
        case = Case(tally.case_id, tally.api, trial.call, check=tally.check)
        results.append(
            abridged_result(result_of(case, trial.column.worker.target.name, judge(case, observed)))
        )
    return results


def _together(procedures: Sequence[Steps[T]]) -> Steps[list[T]]:
    """Advance several procedures in step, so that their rounds share processes."""
    outcomes: dict[int, T] = {}
    answers: dict[int, list[Observation] | None] = dict.fromkeys(range(len(procedures)))
    while answers:
        asked = {}
        for at, answered in answers.items():
            try:
                asked[at] = procedures[at].send(answered)  # type: ignore[arg-type]  # None starts one
            except StopIteration as end:
                outcomes[at] = end.value
        observed = iter((yield [one for part in asked.values() for one in part]) if asked else ())
        answers = {at: [next(observed) for _ in part] for at, part in asked.items()}
    return [outcomes[at] for at in range(len(procedures))]
