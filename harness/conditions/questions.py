"""The functions that a condition may call on an argument.

Each gives a plain value or, where the fact does not settle it, `Truth.MAYBE` or `Truth.UNSEEN`.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from harness.conditions.facts import NO_VALUE, NUMBERS, Fact, Kind
from harness.conditions.truth import Truth

Question = Callable[[Fact], Any]


def value(fact: Fact) -> Any:
    if fact.value is not NO_VALUE:
        return fact.value
    if fact.kind is Kind.NONE:
        return None
    return Truth.UNSEEN if fact.kind is Kind.TENSOR else Truth.MAYBE


def _passed(fact: Fact) -> Any:
    if fact.is_given is None:
        return Truth.MAYBE
    return fact.is_given and fact.kind is not Kind.NONE


def _is(*kinds: Kind) -> Question:
    return lambda fact: Truth.MAYBE if fact.kind is None else fact.kind in kinds


def _dtype(fact: Fact) -> Any:
    if fact.dtype or fact.kind not in (None, Kind.TENSOR, Kind.SEQUENCE, Kind.DTYPE):
        return fact.dtype
    return Truth.UNSEEN if fact.value is NO_VALUE else None


def _has(*words: str) -> Question:
    def question(fact: Fact) -> Any:
        dtype = _dtype(fact)
        return dtype if isinstance(dtype, Truth) else any(one in (dtype or "") for one in words)

    return question


def _shape(fact: Fact) -> Any:
    return Truth.UNSEEN if fact.shape is None and fact.kind in (None, Kind.TENSOR) else fact.shape


def _ndim(fact: Fact) -> Any:
    shape = _shape(fact)
    return len(shape) if isinstance(shape, tuple) else shape


def _has_ties(fact: Fact) -> Any:
    held = value(fact)
    return Truth.UNSEEN if isinstance(held, Truth) else np.unique(held).size < np.size(held)


def _kinds(fact: Fact) -> Any:
    """The kind of each item, as an index has them: `('int', 'slice', 'tensor')`."""
    items = fact.items if fact.kind is Kind.SEQUENCE else (fact,)
    kinds = tuple(one.kind.name.lower() for one in items or () if one.kind)
    return kinds if items is not None and len(kinds) == len(items) else Truth.UNSEEN


def _is_literal(fact: Fact) -> Any:
    return fact.value is not NO_VALUE or Truth.UNSEEN


def _shared(fact: Fact) -> Any:
    return Truth.UNSEEN if fact.is_shared is None else fact.is_shared


OF_ARGUMENTS: dict[str, Question] = {
    "passed": _passed,
    "is_int": _is(Kind.INT),
    "is_float": _is(Kind.FLOAT),
    "is_bool": _is(Kind.BOOL),
    "is_number": _is(*NUMBERS),
    "is_text": _is(Kind.TEXT),
    "is_sequence": _is(Kind.SEQUENCE),
    "is_tensor": _is(Kind.TENSOR),
    "dtype": _dtype,
    "has_floats": _has("float"),
    "has_integers": _has("int"),
    "has_bools": _has("bool"),
    "shape": _shape,
    "ndim": _ndim,
    "has_ties": _has_ties,
    "is_literal": _is_literal,
    "kinds": _kinds,
    "shared": _shared,
}
# Of a number, a sequence, or a tensor's elements.
OF_VALUES: dict[str, Callable[[Any], Any]] = {
    "len": len,
    "min": lambda held: np.asarray(np.min(held)).item(),
    "max": lambda held: np.asarray(np.max(held)).item(),
    "abs": np.abs,
}
