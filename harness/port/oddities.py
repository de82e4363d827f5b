"""Tells everyday inputs from those that model code seldom meets."""

import enum
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from harness.model.observation import Observation, Returned
from harness.model.values import Digest, DType, Inputs, Tensor, Value, leaves

_EVERYDAY_DTYPES = frozenset({"float32", "int64", "bool"})
# The sizes between which a tensor's floats are everyday, and the limit for all other numbers.
_LEAST, _GREATEST, _GREATEST_WHOLE = 1e-4, 1e3, 1e6


class Oddity(enum.StrEnum):
    """Why an input is no everyday one. The words follow `needs` or `not for`."""

    REJECTED = "input that the source rejects"
    NOT_FINITE = "NaN or infinity"
    EXTREME = "extreme values"
    EMPTY = "empty input"
    DTYPE = "other dtypes"
    SCALAR = "0-d input"
    TIES = "exact ties"
    VIEW = "writing to a view"  # only as the limit of a recipe


@dataclass(frozen=True)
class Everyday:
    """What is everyday for one op: any op's everyday inputs, and those of its own valid call."""

    dtypes: frozenset[str] = _EVERYDAY_DTYPES
    main: str = ""  # the first argument, if that is a tensor with axes

    @classmethod
    def around(cls, usual: Inputs) -> "Everyday":
        typed = (one for one in leaves(list(usual.values())) if isinstance(one, Tensor | DType))
        dtypes = {one.name if isinstance(one, DType) else one.dtype for one in typed}
        name, first = next(iter(usual.items()), ("", None))
        return cls(_EVERYDAY_DTYPES | dtypes, name * bool(getattr(first, "shape", ())))

    def oddity(self, inputs: Inputs, observed: Observation) -> Oddity | None:
        """What sets an input apart, given what the source framework made of it."""
        if not isinstance(observed, Returned):
            return Oddity.REJECTED
        given, made = list(leaves(list(inputs.values()))), list(leaves(observed.value))
        found = {oddity for leaf in given for oddity in self._of_input(leaf)}
        found |= {oddity for leaf in made for oddity in _of_output(leaf)}
        if getattr(inputs.get(self.main), "shape", None) == ():
            found.add(Oddity.SCALAR)
        return next((oddity for oddity in Oddity if oddity in found), None)

    def _of_input(self, leaf: Value) -> Iterable[Oddity]:
        if isinstance(leaf, Tensor | Digest | DType):
            dtype = leaf.name if isinstance(leaf, DType) else leaf.dtype
            yield from [Oddity.DTYPE] * (dtype not in self.dtypes)
        if isinstance(leaf, Tensor):
            yield from _of_output(leaf)
            yield from [Oddity.EXTREME] * _has_extremes(leaf)
        elif isinstance(leaf, complex):
            yield Oddity.DTYPE
        elif isinstance(leaf, int | float) and abs(leaf) != np.inf:  # as in a norm of order inf
            yield from [Oddity.NOT_FINITE] * (leaf != leaf)
            yield from [Oddity.EXTREME] * (abs(leaf) >= _GREATEST_WHOLE)


def _of_output(leaf: Value) -> Iterable[Oddity]:
    if isinstance(leaf, Tensor) and not leaf.size:
        yield Oddity.EMPTY
    elif isinstance(leaf, Tensor) and leaf.elements.dtype.kind in "fc":
        yield from [Oddity.NOT_FINITE] * (not np.isfinite(leaf.elements).all())


def _has_extremes(tensor: Tensor) -> bool:
    elements = tensor.elements.flat[:1] if tensor.is_filled else tensor.elements
    if elements.dtype.kind not in "fc":
        return bool((abs(elements.astype("float64")) >= _GREATEST_WHOLE).any())
    sizes = abs(elements)
    has_negative_zero = elements.dtype.kind == "f" and np.signbit(elements[sizes == 0]).any()
    return bool(
        ((sizes >= _GREATEST) | ((sizes < _LEAST) & (sizes > 0))).any() or has_negative_zero
    )
