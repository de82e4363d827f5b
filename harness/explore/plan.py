"""Which edits a valid call gets. It depends only on the call, its name and the seed."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from harness.explore.change import Change, Edit, edited
from harness.explore.generate import changes_for, scalar_misfits
from harness.explore.roles import is_operand
from harness.explore.tensor_changes import divisors, recasts_of
from harness.explore.tensors import Inputs

_INTEGERS = ("int64", "int32")


class Plan(NamedTuple):
    systematic: list[Edit]  # each change alone, then the combinations that every call gets
    random: list[Edit]


def plan_for(
    inputs: Inputs, name: str, seed: int, pairs: int, covered: frozenset[str] = frozenset()
) -> Plan:
    """The arguments in `covered` are left as they are."""
    changes = [change for change in changes_for(inputs) if change.argument not in covered]
    singles: list[Edit] = [(change,) for change in changes]
    # A wrong type is refused before anything else is looked at.
    pairable = [change for change in changes if change.kind != "wrong-type"]
    chance = random.Random(f"{seed} {name}")
    drawn = (
        sorted(chance.sample(range(len(pairable)), 2)) for _ in range(pairs * (len(pairable) > 1))
    )
    return Plan(
        singles + [e for e in _combinations(inputs, changes) if e[-1].argument not in covered],
        [
            (pairable[first], pairable[second])
            for first, second in drawn
            if _can_combine(pairable[first], pairable[second])
        ],
    )


def _can_combine(first: Change, second: Change) -> bool:
    """Two changes of one kind to one argument would undo each other."""
    return (first.argument, first.kind) != (second.argument, second.kind)


def _combinations(inputs: Inputs, changes: list[Change]) -> Iterator[Edit]:
    """The changes that need a certain dtype, each after the change to that dtype."""
    recasts = recasts_of(inputs)
    for dtype, edit in _in_dtypes(inputs, changes) if recasts else ():
        yield (recasts[dtype], *edit) if edited(inputs, (recasts[dtype],)) else edit


def _in_dtypes(inputs: Inputs, changes: list[Change]) -> Iterator[tuple[str, Edit]]:
    for change in changes:
        if change.kind in ("integer-limit", "large-integer"):
            yield from ((dtype, (change,)) for dtype in _INTEGERS)
        elif change.kind == "huge":
            yield "float64", (change,)
        elif change.kind in ("nan", "infinity") and not edited(inputs, (change,)):
            yield "float32", (change,)
    least = [change for change in changes if change.kind == "integer-limit"][:1]
    for name in [name for name, value in inputs.items() if is_operand(name, value)][1:]:
        yield from ((dtype, (misfit,)) for dtype, misfit in scalar_misfits(name))
        zero, minus_one = divisors(name)
        for dtype in _INTEGERS:
            yield from ((dtype, edit) for edit in ((zero,), (minus_one,), (*least, minus_one)))
