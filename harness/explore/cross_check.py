"""Puts one input to the variants of a seed call, and finds the anomalies in their answers."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import NamedTuple

from harness.catalog.traits import asks_for_a_write
from harness.explore.anomalies import Anomaly, anomaly_alone, anomaly_between, failing
from harness.explore.seed_call import Expected, SeedCall, Trial, Variant, differing
from harness.explore.trials import reached_the_op
from harness.explore.vote import Vote, sides_among
from harness.inputs.mutation import CAUSES, Mutations, kind_of
from harness.model.observation import (
    Observation,
    Raised,
    Returned,
    Skipped,
    Unsupported,
)
from harness.model.result import Result
from harness.model.values import (
    Inputs,
)
from harness.oracles.full_precision import FullPrecision

Answers = dict[Variant, Result]
_ANSWERED = (Returned, Raised, Unsupported)
_RESHAPING = ("empty-list", "length", "long", "rank")


class Question(NamedTuple):
    inputs: Inputs
    about: frozenset[str]  # the arguments that a variant must have a place for
    variants: Sequence[Variant]


def question(base: Inputs, inputs: Inputs, variants: Sequence[Variant]) -> Question:
    return Question(inputs, differing(base, inputs), variants)


def ask(
    seed_call: SeedCall, questions: Iterable[Question]
) -> Generator[list[Trial], list[Result], list[Answers]]:
    """Run the questions as one round, and give the answers to each."""
    trials = [
        {m: trial for m in variants if (trial := seed_call.trial(m, inputs, about))}
        for inputs, about, variants in questions
    ]
    if not any(trials):
        return [{} for _ in trials]
    results = iter((yield [trial for own in trials for trial in own.values()]))
    return [{variant: next(results) for variant in own} for own in trials]


def anomalies(
    mutations: Mutations,
    answers: Answers,
    unmutated: Mapping[Variant, Result],
    expected: Expected | None,
) -> dict[Variant, Anomaly]:
    """The anomaly of each variant whose answer to a mutated call is odd.

    `unmutated` holds the answers to the valid call from before the mutations. `expected` is what
    an independent reference says of these inputs, where there is one.
    """
    found = {}
    kinds = {mutation.kind for mutation in mutations}
    for variant, result in answers.items():
        # An option such as `inplace` may be just what a mutation has turned on.
        is_asked = any(asks_for_a_write(mutation.argument) for mutation in mutations)
        is_asked |= "option" in kinds and variant.traits.in_place
        writes = variant.program.names if is_asked else variant.writes
        anomaly = anomaly_alone(result, writes, variant.traits.may_vary)
        if anomaly is None and not variant.traits.random and not result.unstable:
            anomaly = _against_itself(variant, answers, unmutated, kinds)
        if anomaly:
            found[variant] = anomaly
    # Each framework has its own rules for what counts as a tensor, a number or a list.
    if "wrong-type" not in kinds:
        found = _against_others(mutations, answers, found, unmutated) | found
    return _settled(found, answers, expected) if expected else found


def _settled(
    found: Mapping[Variant, Anomaly], answers: Answers, expected: Expected
) -> dict[Variant, Anomaly]:
    """Blames the results that miss a reference, and drops the disagreements that they explain."""
    wrong = {
        variant: anomaly
        for variant, result in answers.items()
        if (variant.out_of_place or variant).compared and isinstance(result.observed, Returned)
        if (oracle := expected(variant, result)) and (anomaly := failing("value", oracle, result))
    }

    def stands(variant: Variant, anomaly: Anomaly) -> bool:
        if anomaly.is_between_targets:
            return not wrong
        if anomaly.symptom == "in-place":
            return variant not in wrong and variant.out_of_place not in wrong
        return not (anomaly.sides and variant in wrong)

    return wrong | {variant: one for variant, one in found.items() if stands(variant, one)}


def _against_itself(
    variant: Variant, answers: Answers, unmutated: Mapping[Variant, Result], kinds: set[str]
) -> Anomaly | None:
    observed, inputs = answers[variant].observed, answers[variant].inputs
    anomaly = None
    if kinds == {"view"} and variant in unmutated and not variant.traits.sees_layout:
        forms = {"the view": observed, "its copy": unmutated[variant].observed}
        anomaly = anomaly_between("layout", forms, inputs)
    model = answers.get(variant.out_of_place) if variant.out_of_place else None
    if model and not model.unstable and not anomaly:
        forms = {"in place": observed, "out of place": model.observed}
        anomaly = anomaly_between("in-place", forms, inputs)
    if kinds == {"fraction"} and not anomaly:
        anomaly = failing("precision", FullPrecision(), answers[variant])
    return anomaly


def _against_others(
    mutations: Mutations,
    answers: Answers,
    at_fault: Mapping[Variant, Anomaly],
    unmutated: Iterable[Variant],
) -> dict[Variant, Anomaly]:
    reshaped = any(mutation.kind in _RESHAPING for mutation in mutations)
    judged = {
        variant: result
        for variant, result in answers.items()
        if variant.compared and isinstance(result.observed, _ANSWERED) and not result.unstable
        if not (reshaped and variant.wraps_an_input)
    }
    voters = {m.target: r.observed for m, r in judged.items() if m.main and m not in at_fault}
    # A target that crashed or was not asked still counts as present: two that are left over are
    # not the same as a run of two.
    present: dict[str, Observation] = {
        variant.target: Skipped("") for variant in [*unmutated, *answers] if variant.main
    }
    if len(present) < 2 or not voters:
        return {}
    inputs = next(iter(judged.values())).inputs
    vote = Vote(present | voters, inputs)
    kind = kind_of(mutations)
    found = {}
    for variant, result in judged.items():
        anomaly = vote.anomaly_of(
            variant.target, result.observed, must_refuse=kind == "index-outside"
        )
        if anomaly and anomaly.symptom == "shape" and kind == "rank" and not variant.main:
            continue  # a namesake may count its default axes from the other end
        if (
            anomaly
            and _is_news(anomaly, result, mutations)
            and not _is_a_matter_of_types(anomaly, result, mutations, voters)
        ):
            own = {variant.target if variant.main else variant.api: result.observed}
            sides = sides_among(voters | own, inputs, by_dtype=anomaly.symptom == "dtype")
            found[variant] = anomaly._replace(sides=sides)
    return found


def _is_news(anomaly: Anomaly, result: Result, mutations: Mutations) -> bool:
    kinds = {mutation.kind for mutation in mutations}
    if result.verdict == "unsupported" or anomaly.symptom == "dtype":
        return kinds <= {"dtype"} and reached_the_op(result)
    if anomaly.symptom in ("accepts", "refuses") and "long" in kinds:
        return False  # it is about shapes that do not fit, which shorter tensors show too
    if anomaly.symptom in ("accepts", "refuses") and len({CAUSES[kind] for kind in kinds}) > 1:
        return False  # targets may differ in which of two faults they check first
    if anomaly.symptom == "accepts":
        # Taking more dtypes than the others, or a plain number for a tensor, is a feature.
        return not kinds & {"dtype", "scalar-range", "fraction"}
    return anomaly.symptom != "refuses" or not kinds & {"scalar-range", "fraction"}


def _is_a_matter_of_types(
    anomaly: Anomaly, result: Result, mutations: Mutations, voters: Mapping[str, Observation]
) -> bool:
    """Whether targets disagree on accepting an input only because of its Python type.

    An example is a tuple for an integer, which only some of the signatures have a place for.
    """
    if anomaly.symptom not in ("accepts", "refuses") or kind_of(mutations) in ("dtype", "valid"):
        return False
    observations = [result.observed, *(voters[name] for name in anomaly.others)]
    return any(isinstance(one, Raised) and one.type == "TypeError" for one in observations)
