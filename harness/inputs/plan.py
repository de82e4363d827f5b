"""Which mutations a valid call gets. It depends only on the call, its name and the seed."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from harness.inputs.generate import mutations_for, scalar_misfits
from harness.inputs.long import long_mutations
from harness.inputs.mutation import Mutation, Mutations, mutated
from harness.inputs.roles import is_operand
from harness.inputs.tensor_mutations import divisors, recasts_of
from harness.model.values import (
    Inputs,
)

_INTEGERS = ("int64", "int32")


class Plan(NamedTuple):
    systematic: list[Mutations]  # each mutation alone, then the combinations that every call gets
    random: list[Mutations]


def plan_for(
    inputs: Inputs, name: str, seed: int, pairs: int, covered: frozenset[str] = frozenset()
) -> Plan:
    """Plan a valid call's systematic mutations and its random pairs.

    The arguments in `covered` are left as they are.
    """
    alone = [mutation for mutation in mutations_for(inputs) if mutation.argument not in covered]
    singles: list[Mutations] = [(mutation,) for mutation in alone]
    # A wrong type is refused before anything else is looked at.
    pairable = [mutation for mutation in alone if mutation.kind != "wrong-type"]
    chance = random.Random(f"{seed} {name}")
    drawn = (
        sorted(chance.sample(range(len(pairable)), 2)) for _ in range(pairs * (len(pairable) > 1))
    )
    return Plan(
        singles
        + [both for both in _combinations(inputs, alone) if both[-1].argument not in covered]
        + list(long_mutations(inputs)),
        [
            (pairable[first], pairable[second])
            for first, second in drawn
            if _can_combine(pairable[first], pairable[second])
        ],
    )


def _can_combine(first: Mutation, second: Mutation) -> bool:
    """Whether two mutations can pair. Two of one kind to one argument would undo each other."""
    return (first.argument, first.kind) != (second.argument, second.kind)


def _combinations(inputs: Inputs, alone: list[Mutation]) -> Iterator[Mutations]:
    """The mutations that need a certain dtype, each after the mutation to that dtype."""
    recasts = recasts_of(inputs)
    for dtype, mutations in _in_dtypes(inputs, alone) if recasts else ():
        yield (recasts[dtype], *mutations) if mutated(inputs, (recasts[dtype],)) else mutations


def _in_dtypes(inputs: Inputs, alone: list[Mutation]) -> Iterator[tuple[str, Mutations]]:
    for mutation in alone:
        if mutation.kind in ("integer-limit", "large-integer"):
            yield from ((dtype, (mutation,)) for dtype in _INTEGERS)
        elif mutation.kind == "huge":
            yield "float64", (mutation,)
        elif mutation.kind in ("nan", "infinity") and not mutated(inputs, (mutation,)):
            yield "float32", (mutation,)
    least = [mutation for mutation in alone if mutation.kind == "integer-limit"][:1]
    for name in [name for name, value in inputs.items() if is_operand(name, value)][1:]:
        yield from ((dtype, (misfit,)) for dtype, misfit in scalar_misfits(name))
        zero, minus_one = divisors(name)
        for dtype in _INTEGERS:
            yield from (
                (dtype, mutations) for mutations in ((zero,), (minus_one,), (*least, minus_one))
            )
