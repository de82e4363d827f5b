"""Checks that an elementwise op gives the same for an element, however long its tensor is.

It needs no second target. Each edge value is tried alone, and then at both ends of a longer tensor,
so that it meets the vector path and the remainder. Where the two disagree, the shortest length that
shows it is looked for.
"""

import math
from collections.abc import Callable, Generator, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from harness.compare.policies import ALGORITHMS
from harness.compare.walk import first_difference
from harness.explore.anomalies import Anomaly, Side, anomaly_alone, failing
from harness.explore.cross_check import ask, question
from harness.explore.seed_call import Hit, SeedCall, Trial, Variant
from harness.inputs.long import LENGTHS, SCREENING_LENGTHS, as_vector
from harness.inputs.mutation import Mutation, Mutations
from harness.inputs.roles import data_names
from harness.inputs.tensors import listed
from harness.model.observation import value_of
from harness.model.result import Result
from harness.model.values import Tensor

# Unsorted and far apart, so that a sort, a scan or a normalisation is not taken for elementwise.
_ORDINARY = (0.75, -2.5, 0.25, 7.5)
_FILLER = _ORDINARY[0]
# For each dtype: just below and just above where exp overflows, and where a square does.
_LARGE = {"float32": (88.5, 89.2, 1e30), "float64": (709.5, 710.2, 1e200)}

Worth = Callable[[Variant, Mutations], bool]


class _Edge(NamedTuple):
    """One value of one operand of a variant."""

    variant: Variant
    name: str
    dtype: str
    kind: str
    number: float

    def at(self, length: int) -> Mutation:
        """The value at both ends of a tensor of a length."""
        numbers = [self.number, *[_FILLER] * (length - 2), self.number][:length]
        words = f"holds {self.number} at the ends of {length} elements"
        return as_vector(self.name, self.kind, self.dtype, numbers, words)

    @property
    def filler(self) -> Mutation:
        return as_vector(self.name, "long", self.dtype, [_FILLER], f"holds {_FILLER}")


def _edges(variant: Variant, name: str) -> Iterator[_Edge]:
    for dtype, large in _LARGE.items():
        values = [("nan", math.nan), ("infinity", math.inf), ("infinity", -math.inf)]
        values += [("huge", sign * number) for number in large for sign in (1, -1)]
        values += [("zero", 0.0), ("negative", -1.0)]
        yield from (_Edge(variant, name, dtype, *value) for value in values)


class LengthCheck:
    def __init__(self, seed_call: SeedCall, is_worth_trying: Worth) -> None:
        self._seed_call, self._is_worth_trying = seed_call, is_worth_trying
        self._results: dict[tuple[Variant, Mutation], Result] = {}

    def run(self) -> Generator[list[Trial], list[Result], list[Hit]]:
        operands = yield from self._elementwise_operands()
        edges = [edge for variant, name in operands for edge in _edges(variant, name)]
        yield from self._run_edges(edges, SCREENING_LENGTHS)
        # One value of each kind is enough to show a fault.
        suspects: dict[tuple[Variant, str], _Edge] = {}
        for edge in edges:
            if self._shortest_hit(edge):
                suspects.setdefault((edge.variant, edge.kind), edge)
        yield from self._run_edges(list(suspects.values()), LENGTHS)
        return [hit for edge in suspects.values() if (hit := self._shortest_hit(edge))]

    def _elementwise_operands(
        self,
    ) -> Generator[list[Trial], list[Result], list[tuple[Variant, str]]]:
        """The operands in which a variant is elementwise: as its spec says, or else as it acts."""
        inputs = self._seed_call.inputs
        names = [name for name in data_names(inputs) if listed(inputs[name])]
        operands = [
            (variant, name)
            for variant in self._seed_call.variants
            if not variant.out_of_place and not variant.traits.random
            for name in names
        ]
        unknown = [(variant, name) for variant, name in operands if not variant.traits.declared]
        yield from self._run([(v, one) for v, name in unknown for one in _ordinary(name)])
        return [
            (variant, name)
            for variant, name in operands
            if variant.traits.elementwise or self._acts_elementwise(variant, name, len(names) == 1)
        ]

    def _acts_elementwise(self, variant: Variant, name: str, is_only_operand: bool) -> bool:
        together, *alone = (self._results.get((variant, one)) for one in _ordinary(name))
        whole, parts = _vector(together, len(alone)), [_vector(one, 1) for one in alone]
        if not whole or not all(parts):
            return False
        joined = _joined([part for part in parts if part])
        # Beside another operand, a constant result may only mean that this one is a lookup table.
        is_telling = is_only_operand or len(np.unique(joined.elements)) > 1
        return is_telling and not first_difference(joined, whole, ALGORITHMS)

    def _run_edges(
        self, edges: Sequence[_Edge], lengths: Sequence[int]
    ) -> Generator[list[Trial], list[Result], None]:
        calls = [(edge.variant, edge.at(length)) for edge in edges for length in (1, *lengths)]
        yield from self._run(calls + [(edge.variant, edge.filler) for edge in edges])

    def _run(
        self, calls: Sequence[tuple[Variant, Mutation]]
    ) -> Generator[list[Trial], list[Result], None]:
        takers: dict[Mutation, list[Variant]] = {}
        for variant, mutation in dict.fromkeys(calls):
            is_new = (variant, mutation) not in self._results
            if is_new and self._is_worth_trying(variant, (mutation,)):
                takers.setdefault(mutation, []).append(variant)
        base = self._seed_call.inputs
        questions = [
            question(base, {**base, **(mutation.update(base) or {})}, variants)
            for mutation, variants in takers.items()
        ]
        rounds = yield from ask(self._seed_call, questions)
        for mutation, answers in zip(takers, rounds, strict=True):
            self._results |= {(variant, mutation): result for variant, result in answers.items()}

    def _shortest_hit(self, edge: _Edge) -> Hit | None:
        return next((hit for length in LENGTHS if (hit := self._hit(edge, length))), None)

    def _hit(self, edge: _Edge, length: int) -> Hit | None:
        variant, base, mutation = edge.variant, self._seed_call.inputs, edge.at(length)
        if (result := self._results.get((variant, mutation))) is None:
            return None
        anomaly = anomaly_alone(result, variant.program.names, variant.traits.may_vary)
        anomaly = anomaly or self._disagreement(edge, length, result)
        if anomaly is None:
            return None
        hit = Hit(self._seed_call, variant, base, (mutation,), anomaly, result)
        expected = self._seed_call.expected(hit.inputs) if anomaly.sides else None
        oracle = expected(variant, result) if expected else None
        hit.anomaly = (oracle and failing("value", oracle, result)) or anomaly
        return hit

    def _disagreement(self, edge: _Edge, length: int, result: Result) -> Anomaly | None:
        end, filler = (
            _vector(self._results.get((edge.variant, one)), 1) for one in (edge.at(1), edge.filler)
        )
        whole = _vector(result, length)
        if not (end and filler and whole):
            return None
        joined = _joined([end, *[filler] * (length - 2), end])
        found = first_difference(joined, whole, ALGORITHMS, result.inputs)
        if found is None:
            return None
        at = found.positions[0]
        sides = (
            Side((f"element {at} alone",), f"gives {joined.array.item(at)!r}"),
            Side((f"among {length} it",), f"gives {whole.array.item(at)!r}"),
        )
        return Anomaly("length", sides=sides)


def _ordinary(name: str) -> list[Mutation]:
    """Ordinary values of an operand: all together, and then each alone."""
    vectors = [_ORDINARY, *((number,) for number in _ORDINARY)]
    return [as_vector(name, "long", "float32", one, f"holds {list(one)}") for one in vectors]


def _vector(result: Result | None, length: int) -> Tensor | None:
    """What a call returned, if that is a vector of a length, and the same on every run."""
    tensor = listed(value_of(result.observed)) if result and not result.unstable else None
    return tensor if tensor and tensor.shape == (length,) else None


def _joined(parts: Sequence[Tensor]) -> Tensor:
    return Tensor(parts[0].dtype, np.concatenate([part.elements for part in parts]))
