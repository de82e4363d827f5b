"""Rechecks the columns whose inputs have all been tried before, on a few of them.

A column stands if those inputs pass, and the failure on record still shows. Any other is left to
the full search.
"""

from collections.abc import Mapping, Sequence

from harness.generated.attempts import Steps, observe, together
from harness.generated.column import Column, Precedent
from harness.generated.tally import Tally, input_name
from harness.generated.trial import Attempt, Direction, Trial
from harness.model.observation import Raised
from harness.model.result import Result
from harness.model.symptom import Symptom
from harness.runner.blame import Care
from harness.sampling.blueprint_data import decode_blueprint


def recheck(direction: Direction, tallies: Mapping[Column, Tally]) -> Steps[dict[Column, Result]]:
    """The results of the columns that stand. It leaves their tallies as they are."""
    known = {c: one for c, tally in tallies.items() if (one := c.precedent(tally.case_id))}
    few = [
        trial
        for trial in (direction.few(list(known)) if known else ())
        if input_name(trial.blueprint, trial.column) not in known[trial.column].failing
    ]
    shown = {c: trial for c, one in known.items() if (trial := _shown_trial(direction, c, one))}
    fatal = [trial for c, trial in shown.items() if known[c].verdict in ("crash", "timeout")]
    harmless = [*few, *(trial for trial in shown.values() if trial not in fatal)]
    rounds = yield from together([observe(harmless, Care.ONCE), observe(fatal, Care.FATAL)])
    attempts = [attempt for one in rounds for attempt in one]
    results = {}
    for column, precedent in known.items():
        own = [attempt for attempt in attempts if attempt.trial.column is column]
        result = _result(tallies[column].anew(), own, shown.get(column), precedent)
        if result and result.verdict == precedent.verdict:
            result.rechecked = True
            results[column] = result
    return results


def _shown_trial(direction: Direction, column: Column, precedent: Precedent) -> Trial | None:
    blueprint = precedent.shown and decode_blueprint(
        precedent.shown.get("recipe"), direction.check.space
    )
    return next(iter(direction.trials(blueprint, [column])), None) if blueprint else None


def _result(
    tally: Tally, attempts: Sequence[Attempt], shown: Trial | None, precedent: Precedent
) -> Result | None:
    errors = tally.direction.error_symptom
    attempts = [one.renamed(errors) if _has_raised(one) else one for one in attempts]
    if not precedent.shown and (lacking := tally.lacking(attempts)):
        return lacking
    failure = None
    for attempt in attempts:
        if attempt.trial is shown:
            failure = _failing_as_before(attempt, precedent)
        elif attempt.fault:
            return None
        tally.add(attempt)
    if precedent.shown and not failure:
        return None
    result = tally.result(failure)
    if failure:
        result.failures, result.unstable = precedent.failures, precedent.unstable
    return result


def _has_raised(attempt: Attempt) -> bool:
    return isinstance(attempt.observed, Raised)


def _failing_as_before(attempt: Attempt, precedent: Precedent) -> Attempt | None:
    """What an error means was settled by controls, which need not run again."""
    assert precedent.shown
    meanings = (Symptom.RAISED, Symptom.REFUSED, Symptom.NO_KERNEL) * _has_raised(attempt)
    for symptom in (*meanings, attempt.fault.symptom) if attempt.fault else ():
        if symptom.value == precedent.shown.get("symptom"):
            return attempt.renamed(symptom)
    return None
