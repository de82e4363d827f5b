"""Long tensors. A kernel takes whole vectors by one path, and the remainder by another."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from harness.inputs.mutation import Mutation, Mutations
from harness.inputs.roles import data_names
from harness.inputs.tensors import listed, map_tensors, replaced, tensors_in
from harness.model.dtypes import FLOATS, INTEGER_RANGES, cast
from harness.model.values import Inputs, Tensor

# On both sides of each width that a vector, or an unrolled pair of vectors, may have.
LENGTHS = (2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 67)
# Between them, these have whole vectors and a remainder at every width from 2 to 64.
SCREENING_LENGTHS = (9, 67)
MAX_ELEMENTS = 4096  # of a lengthened tensor
_PLACES = (("body", slice(1, 2)), ("remainder", slice(-1, None)))
_NON_FINITE = (("nan", math.nan), ("infinity", math.inf), ("infinity", -math.inf))


def long_mutations(inputs: Inputs) -> Iterator[Mutations]:
    """A longer last axis: alone, and with NaN or an infinity in its body or in its remainder."""
    names = data_names(inputs)
    for length in (7, 8, 9, 16, 33, 67) if names else ():
        longer = _lengthened(names, length)
        yield (longer,)
        if length in SCREENING_LENGTHS:
            for kind, number in _NON_FINITE:
                yield from ((longer, _holding(names[0], kind, number, *at)) for at in _PLACES)


def _lengthened(names: list[str], length: int) -> Mutation:
    def update(inputs: Inputs) -> Inputs | None:
        first = next(tensors_in(inputs[names[0]]), None)
        if not first or not first.shape or not first.size:
            return None
        if first.size // first.shape[-1] * length > MAX_ELEMENTS:
            return None

        def stretch(tensor: Tensor) -> Tensor:
            # Axes of one length often have to stay alike.
            is_alike = tensor.shape[-1:] == first.shape[-1:]
            return _stretched(tensor, length, tensor is first) if is_alike else tensor

        return {name: map_tensors(inputs[name], stretch) for name in names}

    return Mutation(names[0], "long", f"{names[0]} has a last axis of {length}", update)


def _stretched(tensor: Tensor, length: int, is_first: bool) -> Tensor:
    """Each element repeated, and the repeats told apart, since targets break ties as they like.

    What was sorted stays sorted, and a probability stays one.
    """
    steps = np.arange(length)
    elements = tensor.elements[..., steps * tensor.shape[-1] // length]
    if tensor.dtype in FLOATS:
        elements = cast(0.875 * elements + 0.125 * steps / length, tensor.dtype)
    elif tensor.dtype in INTEGER_RANGES and is_first:  # later ones may be counts or exponents
        spread = elements.astype(float) * length + steps
        fitted = cast(spread, tensor.dtype)
        fits = (fitted == spread).all()
        elements = fitted if fits else cast(np.broadcast_to(steps, spread.shape), tensor.dtype)
    return Tensor(tensor.dtype, elements)


def _holding(name: str, kind: str, number: float, place: str, where: slice) -> Mutation:
    def update(inputs: Inputs) -> Inputs | None:
        old = listed(inputs[name])
        return {name: replaced(old, where, number)} if old and old.dtype in FLOATS else None

    return Mutation(name, kind, f"{name} holds {number} in the {place}", update)


def as_vector(name: str, kind: str, dtype: str, numbers: Sequence[float], words: str) -> Mutation:
    """Makes one operand a vector of some numbers. Each other tensor repeats its first element."""

    def update(inputs: Inputs) -> Inputs:
        data, new = data_names(inputs), {}
        for key, value in inputs.items():
            if (old := listed(value)) and old.size:
                own = dtype if key in data else old.dtype
                elements = np.full(len(numbers) if old.shape else (), old.elements.flat[0])
                new[key] = Tensor(own, cast(np.array(numbers) if key == name else elements, own))
        return new

    return Mutation(name, kind, f"{name} is {dtype} and {words}", update)
