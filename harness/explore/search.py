"""Mutates one seed call: each systematic mutation, and then random pairs of them."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from harness.claims.spec import Spelling
from harness.explore.anomalies import FATAL, Anomaly
from harness.explore.cross_check import Answers, Question, anomalies, ask, question
from harness.explore.gradients import GradientCheck
from harness.explore.lengths import LengthCheck
from harness.explore.seed_call import Hit, SeedCall, Variant
from harness.explore.skips import Skip, Why
from harness.explore.trials import TrialRounds
from harness.inputs.mutation import CAUSES, Mutation, Mutations, kind_of, label_of, mutated
from harness.inputs.plan import plan_for
from harness.model.describe import describe_observation
from harness.model.observation import (
    Observation,
    Returned,
    alike,
    changed_by,
    value_of,
)
from harness.model.result import Result
from harness.model.values import (
    Digest,
    Tensor,
    fingerprint,
    leaves,
)

_WAVES = 3
_LOOP_COUNTS = {"extreme-attribute", "integer-limit", "large-integer", "scalar-range"}


class MutationSearch:
    def __init__(self, seed_call: SeedCall, seed: int, pairs: int) -> None:
        self.seed_call = seed_call
        self._plan = plan_for(seed_call.inputs, seed_call.name, seed, pairs, seed_call.covered)
        self._hits: dict[tuple[Variant, str, str, str], Hit] = {}
        self._valid: Answers = {}
        self._tried = {hash(fingerprint(seed_call.inputs))}
        self._odd: list[tuple[Variant, frozenset[Mutation], Anomaly]] = []
        # A crash costs as much as hundreds of cases, so allow one per cause and argument.
        self._spent: set[tuple[str, str, str]] = set()
        self._hung: set[str] = set()
        self.skips: list[Skip] = []  # of the main variants that the valid call rules out

    @property
    def hits(self) -> list[Hit]:
        return list(self._hits.values())

    def systematic(self) -> TrialRounds:
        yield from self._valid_call()
        for hit in (yield from GradientCheck(self.seed_call).run()):
            self._hits[hit.variant, hit.kind, hit.kind, hit.symptom] = hit
        for wave in _waves(self._plan.systematic):
            yield from self._try((mutations, list(self._valid)) for mutations in wave)
        for hit in (yield from LengthCheck(self.seed_call, self._is_worth_trying).run()):
            self._hits.setdefault((hit.variant, hit.kind, hit.kind, hit.symptom), hit)

    def random(self) -> TrialRounds:
        """Try random pairs of mutations, after `systematic`.

        Where a mutation was disputed alone, disagreement on its pairs is ignored as noise.
        """
        disputed = {one for _, tried, odd in self._odd if odd.others for one in tried}
        pairs = self._plan.random
        # A slower target takes only the first part of the pairs.
        shares = {variant: len(pairs) // variant.cost for variant in self._valid}
        takers = ([m for m, share in shares.items() if at < share] for at in range(len(pairs)))
        yield from self._try(zip(pairs, takers, strict=True), disputed)

    def _valid_call(self) -> TrialRounds:
        seed_call = self.seed_call
        valid = Question(seed_call.inputs, frozenset(), seed_call.variants)
        # Twice in one process: every fork starts its generator from the same state.
        answers, again = yield from ask(seed_call, [valid, valid])
        for variant, result in answers.items():
            result.unstable |= not alike(result.observed, again[variant].observed)
        # An op is taken for random if it varies on every target, or in its own example.
        varying = [result.unstable for variant, result in answers.items() if variant.main]
        random = all(varying) and (len(varying) > 1 or not seed_call.from_spec)
        for variant, result in answers.items():
            variant.writes = frozenset(_writes(variant, result.observed))
            if random and not variant.traits.declared:
                variant.traits = dataclasses.replace(variant.traits, random=True, may_vary=True)
            variant.compared &= not variant.traits.random
        found = anomalies((), answers, {}, seed_call.expected(seed_call.inputs))
        for variant, anomaly in found.items():
            if variant.main or not (anomaly.others or anomaly.symptom == "in-place"):
                self._record(variant, (), anomaly, answers)
            # A variant that computes something else is not compared with the other targets.
            variant.compared &= anomaly.symptom not in ("value", "shape")
        self._valid = {
            variant: result
            for variant, result in answers.items()
            if isinstance(result.observed, Returned)
            and (variant.traits.random or not result.unstable)
            and (variant.main or not _is_something_else(variant, found.get(variant)))
        }
        self.skips = [
            _skip(variant, answers.get(variant))
            for variant in seed_call.variants
            if variant.main and variant not in self._valid
        ]
        seed_call.variants = list(self._valid)
        for variant, result in self._valid.items():
            if variant.traits.random and isinstance(value_of(result.observed), Tensor | Digest):
                _ignore_values(variant)

    def _try(
        self,
        candidates: Iterable[tuple[Mutations, list[Variant]]],
        disputed: Collection[Mutation] = (),
    ) -> TrialRounds:
        base, asked = self.seed_call.inputs, []
        for mutations, takers in candidates:
            variants = [variant for variant in takers if self._is_worth_trying(variant, mutations)]
            inputs = mutated(base, mutations) if variants else None
            if inputs is not None and (mark := hash(fingerprint(inputs))) not in self._tried:
                self._tried.add(mark)
                asked.append((mutations, question(base, inputs, variants)))
        rounds = yield from ask(self.seed_call, [one for _, one in asked])
        for (mutations, one), answers in zip(asked, rounds, strict=True):
            expected = self.seed_call.expected(one.inputs)
            for variant, anomaly in anomalies(mutations, answers, self._valid, expected).items():
                echoes = anomaly.others and any(mutation in disputed for mutation in mutations)
                if not echoes and not _is_excusable(mutations, answers[variant]):
                    self._record(variant, mutations, anomaly, answers)
            for variant, result in answers.items():
                if result.unstable or result.verdict in ("crash", "timeout"):
                    self._spent.add(_cost(variant, mutations[-1]))
                if result.verdict == "timeout":
                    self._hung.add(variant.target)

    def _is_worth_trying(self, variant: Variant, mutations: Mutations) -> bool:
        if any(_cost(variant, mutation) in self._spent for mutation in mutations):
            return False
        # A hang costs as much as thousands of cases, and an in-place form would only repeat it.
        kinds = {mutation.kind for mutation in mutations}
        if variant.target in self._hung:
            return len(mutations) == 1 and not kinds & {*_LOOP_COUNTS, "huge", "nan", "infinity"}
        return not (variant.out_of_place and kinds & _LOOP_COUNTS)

    def _record(
        self, variant: Variant, mutations: Mutations, anomaly: Anomaly, answers: Answers
    ) -> None:
        tried = frozenset(mutations)
        for other, fewer, earlier in self._odd:
            if other is variant and fewer < tried and _explains(earlier, anomaly, bool(fewer)):
                return
        self._odd.append((variant, tried, anomaly))
        hit = Hit(
            self.seed_call, variant, self.seed_call.inputs, mutations, anomaly, answers[variant]
        )
        first = self._hits.setdefault((variant, hit.kind, kind_of(mutations), hit.symptom), hit)
        if first is not hit:
            first.also.append(label_of(mutations))


def _skip(variant: Variant, valid: Result | None) -> Skip:
    if valid and isinstance(valid.observed, Returned):
        return Skip(variant.target, variant.api, Why.VARIES)
    detail = describe_observation(valid.observed) if valid else "it cannot be made on this target"
    return Skip(variant.target, variant.api, Why.NO_RETURN, detail)


def _is_something_else(variant: Variant, anomaly: Anomaly | None) -> bool:
    """Whether a form that was taken for the same op gives another result for the valid call."""
    if variant.out_of_place and variant.traits.random:
        return True
    return anomaly is not None and anomaly.symptom in ("in-place", "value", "shape", "accepts")


def _writes(variant: Variant, valid: Observation) -> Iterator[str]:
    """The inputs that a variant is meant to change, given what its valid call did."""
    yield from (
        "out",
        "output",
        variant.program.result or "",
        *variant.program.writes,
        *variant.spelling.state.values(),
    )
    returns_nothing = isinstance(valid, Returned) and valid.value is None
    if variant.traits.updates or (returns_nothing and not variant.traits.declared):
        yield from variant.program.names[:1]
    if variant.may_write:
        yield from changed_by(valid)


def _explains(earlier: Anomaly, later: Anomaly, mutated_too: bool) -> bool:
    """Whether an anomaly under some of the mutations accounts for one under all of them."""
    if earlier.symptom == later.symptom:
        return True
    return mutated_too and later.symptom not in FATAL


def _cost(variant: Variant, mutation: Mutation) -> tuple[str, str, str]:
    # One dtype's crash says nothing of the next.
    cause = mutation.label if mutation.kind == "dtype" else CAUSES[mutation.kind]
    return variant.target, mutation.argument, cause


def _is_excusable(mutations: Mutations, result: Result) -> bool:
    if result.verdict != "timeout":
        # Whether a subnormal is flushed to zero can depend on which kernel is picked.
        return result.unstable and any(mutation.kind == "subnormal" for mutation in mutations)
    # A few billion steps or bytes outlast the deadline, and would then end well.
    given = leaves(list(result.inputs.values()))
    numbers = [n for one in given for n in (one.numbers() if isinstance(one, Tensor) else [one])]
    return any(type(number) is int and 10**6 < number < 10**10 for number in numbers)


def _waves(candidates: Sequence[Mutations]) -> list[list[Mutations]]:
    """Split mutations into rounds. Alike ones go apart, so that a crash can call off the rest."""
    waves: list[list[Mutations]] = [[] for _ in range(_WAVES)]
    seen = Counter[tuple[str, str, bool]]()
    for mutations in candidates:
        combined = len(mutations) > 1
        key = mutations[-1].argument, mutations[-1].kind, combined
        waves[min(seen[key] + combined, _WAVES - 1)].append(mutations)
        seen[key] += 1
    return waves


def _ignore_values(variant: Variant) -> None:
    """Read only the shape of a random result. The runner checks each varying one alone."""
    if variant.flat and not variant.flat.pick and not variant.flat.result:
        program = dataclasses.replace(variant.flat, pick=".shape").program()
        variant.spelling = Spelling((program,), variant.spelling.cast)
