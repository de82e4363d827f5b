"""Makes a hit's input as small as still shows it.

It is the valid call that shrinks, and the mutations are made again. A smaller call must itself stay
valid and unremarkable, or cutting a tensor short could turn one fault into another.
"""

from collections.abc import Hashable

from harness.explore.cross_check import Answers, Question, anomalies, ask, question
from harness.explore.seed_call import Hit, SeedCall, Variant
from harness.explore.trials import TrialRounds
from harness.inputs.mutation import mutated
from harness.inputs.smaller import smaller
from harness.model.observation import Crashed, Observation, Raised, Returned
from harness.model.values import fingerprint

MAX_TRIES = 16
MAX_TRIES_OF_A_HANG = 1  # each success costs two deadlines

# The answers to the smaller valid calls, which the hits of a seed call share.
Controls = dict[tuple[SeedCall, Hashable], Answers]


def shrink(hit: Hit, controls: Controls) -> TrialRounds:
    if hit.symptom == "length":
        return  # it was found at its shortest
    if hit.seed_call.is_backward:
        return  # its weights and its reference are those of this very input
    variants, seen = _witnesses(hit), {fingerprint(hit.base)}
    tries = MAX_TRIES_OF_A_HANG if hit.symptom == "hang" else MAX_TRIES
    candidates = smaller(hit.base)
    while len(seen) <= tries and (base := next(candidates, None)) is not None:
        inputs, key = mutated(base, hit.mutations), fingerprint(base)
        if inputs is None or key in seen:
            continue
        seen.add(key)
        control = controls.setdefault((hit.seed_call, key), {})
        if hit.mutations:
            unasked = [variant for variant in variants if variant not in control]
            (answers,) = yield from ask(hit.seed_call, [Question(base, frozenset(), unasked)])
            control.update(answers)
            if not _is_unremarkable(hit, {m: control[m] for m in variants if m in control}):
                continue
        (answers,) = yield from ask(hit.seed_call, [question(base, inputs, variants)])
        expected = hit.seed_call.expected(inputs)
        anomaly = anomalies(hit.mutations, answers, control, expected).get(hit.variant)
        if anomaly and _is_as_clear(hit, anomaly.symptom, anomaly.others, answers):
            hit.base, hit.anomaly, hit.result = base, anomaly, answers[hit.variant]
            candidates = smaller(base)


def _witnesses(hit: Hit) -> list[Variant]:
    """The variants whose answers it takes to see the hit."""
    variants = [
        variant
        for variant in hit.seed_call.variants
        if variant is hit.variant.out_of_place or (variant.main and hit.anomaly.others)
    ]
    return variants if hit.variant in variants else [*variants, hit.variant]


def _is_unremarkable(hit: Hit, answers: Answers) -> bool:
    returned = all(isinstance(result.observed, Returned) for result in answers.values())
    anomaly = anomalies((), answers, {}, None).get(hit.variant)
    return returned and (anomaly is None or anomaly.symptom == "dtype")


def _is_as_clear(hit: Hit, symptom: str, others: tuple[str, ...], answers: Answers) -> bool:
    before, now = hit.result.observed, answers[hit.variant].observed
    return (
        symptom == hit.symptom
        and len(others) >= len(hit.anomaly.others)
        and _error_class(now) == _error_class(before)
        # A crash that takes many calls is harder to show than one that takes one.
        and _repeats(now) <= _repeats(before)
    )


def _error_class(observed: Observation) -> str | None:
    return observed.type if isinstance(observed, Raised) else None


def _repeats(observed: Observation) -> int:
    return observed.repeats if isinstance(observed, Crashed) else 1
