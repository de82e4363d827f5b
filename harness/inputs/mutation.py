"""A mutation is one change to a valid call. Its kind is what findings are grouped by."""

from collections.abc import Callable
from dataclasses import dataclass, field

from harness.model.values import Inputs, fingerprint

# Each kind of mutation, and the cause that it counts as. Where two make a finding together,
# the earlier kind is taken for its cause.
CAUSES = {
    "wrong-type": "wrong-type",
    "index-outside": "out-of-range",
    "attribute": "out-of-range",
    "extreme-attribute": "out-of-range",
    "zero-size": "empty",
    "empty-list": "empty",
    "length": "shape",
    "rank": "shape",
    "repeated": "repeated",
    "view": "view",
    "nan": "non-finite",
    "infinity": "non-finite",
    "scalar-range": "extreme-value",
    "integer-limit": "extreme-value",
    "huge": "extreme-value",
    "large-integer": "extreme-value",
    "subnormal": "zero-or-tiny",
    "signed-zero": "zero-or-tiny",
    "zero": "zero-or-tiny",
    "negative-index": "negative",
    "negative": "negative",
    "long": "long",
    "fraction": "ordinary",
    "option": "ordinary",
    "dtype": "dtype",
    "valid": "ordinary",
}
_ORDER = {kind: position for position, kind in enumerate(CAUSES)}


@dataclass(frozen=True)
class Mutation:
    """One change, as a function of the inputs, so that it also applies to other, smaller ones."""

    argument: str
    kind: str
    label: str
    # Gives the new values, or None where the mutation does not apply.
    update: Callable[[Inputs], Inputs | None] = field(compare=False)


Mutations = tuple[Mutation, ...]  # empty for the valid call itself


def mutated(inputs: Inputs, mutations: Mutations) -> Inputs | None:
    """The inputs after some mutations. None where one does not apply, or changes nothing."""
    for mutation in mutations:
        update = mutation.update(inputs)
        if not update or all(
            fingerprint(new) == fingerprint(inputs[n]) for n, new in update.items()
        ):
            return None
        inputs = {**inputs, **update}
    return inputs


def kind_of(mutations: Mutations) -> str:
    return min((mutation.kind for mutation in mutations), key=_ORDER.__getitem__, default="valid")


def label_of(mutations: Mutations) -> str:
    return ", ".join(mutation.label for mutation in mutations) or "the valid call"
