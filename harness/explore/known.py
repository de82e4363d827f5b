"""Tells the hits that a spec's claims show already from those that are news."""

import math
from collections.abc import Iterator, Sequence

from harness.claims.calls import plain_spelling, spelling_for
from harness.claims.spec import Scenario, Spec, SpecClaim
from harness.explore.cross_check import Question, anomalies, ask
from harness.explore.seed_call import Hit, SeedCall, Variant
from harness.explore.trials import TrialRounds
from harness.inputs.roles import is_index, points_outside
from harness.model.dtypes import INTEGER_RANGES
from harness.model.expectation import About, Blame, Expectation
from harness.model.observation import (
    ANSWERS,
    Returned,
)
from harness.model.result import Result
from harness.model.values import (
    Inputs,
    Tensor,
    Value,
    dtype_of,
    items_of,
    leaves,
    number_of,
)
from harness.oracles.verdict import mismatch

# A claim about everyday numbers, such as how halves are rounded, covers these kinds of mutation.
_EVERYDAY = {
    "valid",
    "option",
    "fraction",
    "negative",
    "zero",
    "signed-zero",
    "negative-index",
    "repeated",
    "length",
}
_DISPUTES = ("value", "shape", "dtype", "precision", "accepts", "refuses")


def mark_known(seed_call: SeedCall, hits: Sequence[Hit], documented: set[Hit]) -> TrialRounds:
    """Runs the claims' cases, and matches a hit with one that has its symptom and kind of input.

    Where the odd target's own docs promise what it does, the hit goes in `documented`. Where it
    misses another's promise, `docconform run` reports that, and the hit is marked as known.
    """
    hits = [hit for hit in hits if hit.symptom in _DISPUTES]
    spec = seed_call.spec
    cases = [
        (claim, scenario)
        for claim in (spec.claims if hits else ())
        for scenario in claim.scenarios
        if scenario.expect and _has_calls(claim, seed_call)
    ]
    plain = SeedCall(seed_call.name, spec, spec.args, seed_call.variants)
    rounds = yield from ask(
        plain, [Question(s.inputs, s.about, seed_call.variants) for _, s in cases]
    )
    for (claim, scenario), answers in zip(cases, rounds, strict=True):
        kinds = set(kinds_in(scenario.inputs, spec.args)) or _EVERYDAY
        found = anomalies((), answers, {}, seed_call.expected(scenario.inputs))
        missed = {m for m, result in answers.items() if _misses(scenario, result)}
        for hit in hits:
            same = hit.variant in found and found[hit.variant].symptom == hit.symptom
            if hit.kind not in kinds or hit.variant not in answers:
                # Another shape for an everyday input means that it reads an argument its own way.
                if same and hit.symptom == "shape" and kinds >= _EVERYDAY:
                    hit.known = hit.known or claim.id
                continue
            # `run` makes only the claim's own calls, so another variant counts if it acts alike.
            mains = [m for m in answers if m.main and m.target == hit.variant.target]
            fellows = {m in missed for m in mains if not _is_reworded(claim, spec, m)}
            if not _is_called(claim, spec, hit.variant) and fellows != {hit.variant in missed}:
                continue
            refused = not isinstance(answers[hit.variant].observed, Returned)
            alike = refused == (hit.symptom == "refuses") and _same_dtypes(hit, scenario)
            if hit.variant in missed and not refused:
                alike &= scenario.expect.expects_error == (hit.symptom == "accepts")
            if _promises(claim, hit.variant) and hit.variant not in missed:
                if same or (alike and _others_miss(hit, missed)):
                    documented.add(hit)
            elif same or (alike and hit.variant in missed):
                hit.known = hit.known or claim.id


def _has_calls(claim: SpecClaim, seed_call: SeedCall) -> bool:
    """Whether the claim is about the seed call's variants, on at least one target."""
    if claim.spellings == seed_call.spec.spellings:
        return True
    return any(_is_called(claim, seed_call.spec, variant) for variant in seed_call.variants)


def _is_called(claim: SpecClaim, spec: Spec, variant: Variant) -> bool:
    spelling = spelling_for(spec, claim, variant.worker.profile)
    return bool(spelling and variant.program.text in [one.text for one in spelling.programs])


def _is_reworded(claim: SpecClaim, spec: Spec, variant: Variant) -> bool:
    """Whether the claim has another call of its own, so that its cases may not suit this one."""
    profile = variant.worker.profile
    is_own = spelling_for(spec, claim, profile) != plain_spelling(spec, profile)
    return is_own and not _is_called(claim, spec, variant)


def _misses(scenario: Scenario, result: Result) -> bool:
    if not isinstance(result.observed, ANSWERS):
        return result.verdict == "unsupported"
    expect = Expectation(tuple(one for one in scenario.expect if one.about is not About.MEMORY))
    found = mismatch(expect, result.observed, result.inputs)
    return found is not None and found.blame is not Blame.UNDECIDED


def _promises(claim: SpecClaim, variant: Variant) -> bool:
    return variant.worker.profile.framework in claim.citations


def _others_miss(hit: Hit, missed: set[Variant]) -> bool:
    return set(hit.anomaly.others) <= {variant.target for variant in missed if variant.main}


def _same_dtypes(hit: Hit, scenario: Scenario) -> bool:
    """Whether a scenario has the hit's dtypes, where the hit is about a dtype.

    A claim about one dtype says nothing of another.
    """
    given = hit.result.inputs
    return hit.kind != "dtype" or all(
        dtype_of(value) == dtype_of(scenario.inputs.get(name)) for name, value in given.items()
    )


def kinds_in(inputs: Inputs, valid: Inputs) -> Iterator[str]:
    """The kinds of mutation that would lead from the valid call to inputs like these."""
    if points_outside(inputs):
        yield "index-outside"
    for name, value in inputs.items():
        usual = valid.get(name)
        if value is usual:
            continue
        if dtype_of(value) != dtype_of(usual) and dtype_of(value) and name in valid:
            yield "dtype"
            yield from _EVERYDAY
        if items_of(value) == []:
            yield "empty-list"
        for leaf in leaves(value):
            if isinstance(leaf, Tensor):
                yield from _kinds_of_tensor(name, leaf, usual)
            elif (number := number_of(leaf)) is not None and not isinstance(number, bool):
                yield from _kinds_of_number(number, "scalar-range")
                if isinstance(number, int):
                    yield from ("attribute", *_EVERYDAY)


def _kinds_of_tensor(name: str, value: Tensor, usual: Value) -> Iterator[str]:
    if 0 in value.shape:
        yield "zero-size"
    if isinstance(usual, Tensor) and len(usual.shape) != len(value.shape):
        yield from ("rank", *_EVERYDAY)
    if is_index(name, value):
        yield from _EVERYDAY
    for number in value.numbers() if not value.is_long else ():
        yield from _kinds_of_number(number, "huge")
        if value.dtype in INTEGER_RANGES and abs(number) > 100:
            yield from ("integer-limit", "large-integer")


def _kinds_of_number(number: complex, when_large: str) -> Iterator[str]:
    real = number.real
    if real != real:
        yield "nan"
    elif abs(real) == math.inf:
        yield "infinity"
    elif abs(real) > 100:
        yield when_large
    elif real == 0 and math.copysign(1, real) < 0:
        yield "signed-zero"
    elif 0 < abs(real) < 1e-30:
        yield "subnormal"
