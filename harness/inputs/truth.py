"""Whether a call meets a documented condition: yes, no, or None where that cannot be told."""

import dataclasses
import operator
import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeGuard

import numpy as np

from harness.docs.clauses import platform_names
from harness.docs.raises.logic import (
    MAIN,
    AllOf,
    Check,
    Condition,
    Measure,
    Term,
    Unread,
    arguments_in,
)
from harness.inputs.arguments import Arguments, Inapplicable, Unknown, elements_of
from harness.model.dtypes import COMPLEX_PARTS, DTYPES, FLOATS, INTEGER_RANGES
from harness.model.values import DType, Tensor, Value, items_of

ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
DTYPE_FAMILIES = {"int": tuple(INTEGER_RANGES), "float": FLOATS, "complex": tuple(COMPLEX_PARTS)}
# An op may add an axis, so where the docs give no range, only an axis further out is beyond it.
AXIS_MARGIN = 2
NAMES_AN_AXIS = re.compile(r"(?:^|_)(?:axis|axes|dims?)\d?$")
_PYTHON_KINDS: dict[type, set[str]] = {
    bool: {"bool", "int", "number"},
    int: {"int", "number"},
    float: {"float", "number"},
    complex: {"complex", "number"},
    str: {"str"},
    tuple: {"tuple"},
    list: {"list"},
    DType: {"dtype"},
}


def holds(condition: Condition, arguments: Arguments) -> bool | None:
    if isinstance(condition, Unread):
        return None
    if isinstance(condition, Check):
        readings = (arguments, dataclasses.replace(arguments, length_is_rank=True))
        first, second = (_check_holds(condition, reading) for reading in readings)
        return first if first == second else None
    answers = {holds(part, arguments) for part in condition.parts}
    decisive = not isinstance(condition, AllOf)
    return decisive if decisive in answers else None if None in answers else not decisive


def _check_holds(check: Check, arguments: Arguments) -> bool | None:
    """A check on several elements holds if it does for one of them, also where it is negated."""
    try:
        return any(answer != check.negated for answer in _TESTS[check.name](check, arguments))
    except Inapplicable:
        return False
    except Unknown:
        return None


def subject_of_kind(check: Check) -> tuple[Term, bool]:
    """The term whose type or dtype a `kind` check is about, and whether the docs say "type of"."""
    term = check.terms[0]
    return (term.of, True) if isinstance(term, Measure) and term.name == "dtype" else (term, False)


def _kind(check: Check, arguments: Arguments) -> Iterable[bool]:
    term, of_dtype = subject_of_kind(check)
    if isinstance(term, Measure) and term.name == "elements":
        wholes = arguments.each(term.of)
        if all(isinstance(whole, Tensor) for whole in wholes):
            term, of_dtype = term.of, True
    return [
        _is_of_kind(value, set(map(str, check.values)), of_dtype) for value in arguments.each(term)
    ]


def _is_of_kind(value: Value, kinds: set[str], of_dtype: bool) -> bool:
    if value is None or kinds == {"none"}:
        if "none" not in kinds:
            raise Inapplicable  # an argument that is left out has no wrong type
        return value is None
    own = _PYTHON_KINDS.get(type(value), set())
    if isinstance(value, Tensor | DType):
        dtype = value.dtype if isinstance(value, Tensor) else value.name
        own = {*(own or {"tensor", "ndarray"}), dtype}
        own |= {family for family, dtypes in DTYPE_FAMILIES.items() if dtype in dtypes}
        return bool(kinds & (own | ({"number"} if of_dtype and dtype != "bool" else set())))
    only_dtypes = kinds <= set(DTYPES) and kinds != {"bool"}
    items = items_of(value)
    if items and not kinds & {"tuple", "list", "tensor"} and (of_dtype or only_dtypes):
        return all(_is_of_kind(item, kinds, of_dtype) for item in items)
    if only_dtypes:
        raise Inapplicable
    return bool(kinds & own)


def _elements(term: Term, arguments: Arguments) -> list[Any]:
    found = [one for value in arguments.each(term) for one in elements_of(value)]
    if None in found:
        raise Inapplicable
    return found


def _numbers(check: Check, arguments: Arguments) -> list[int | float]:
    found = _elements(check.terms[0], arguments)
    if not all(isinstance(one, int | float) for one in found):
        # Text is not less than 1, but an author may well say that it "is not positive".
        raise Unknown if check.negated else Inapplicable
    return found


def _member(check: Check, arguments: Arguments) -> Iterable[bool]:
    if any(isinstance(value, Tensor | DType) for value in arguments.each(check.terms[0])):
        raise Unknown  # in "the rank of `x` is not 1 or `y` is not 2", it is the rank of `y`
    return [one in check.values for one in _elements(check.terms[0], arguments)]


def _order(check: Check, arguments: Arguments) -> Iterable[bool]:
    numbers, bound = _numbers(check, arguments), arguments.with_stand_ins().number(check.terms[1])
    return [ORDERS[check.name](number, bound) for number in numbers]


def _divisible(check: Check, arguments: Arguments) -> Iterable[bool]:
    numbers, factor = _numbers(check, arguments), arguments.number(check.terms[1])
    if factor <= 0:
        raise Unknown
    return [number % factor == 0 for number in numbers]


def _axis(check: Check, arguments: Arguments) -> Iterable[bool]:
    if not all(map(NAMES_AN_AXIS.search, arguments_in(check))):
        raise Unknown  # the range of an index, say, is not that of the axes
    axes, rank = _numbers(check, arguments), arguments.number(Measure("rank", MAIN))
    beyond = [max(axis, -axis - 1) - rank for axis in axes]
    if any(0 <= distance < AXIS_MARGIN for distance in beyond):
        raise Unknown
    return [distance < 0 for distance in beyond]


def _compared(check: Check, arguments: Arguments) -> list[Any]:
    values = [value for term in check.terms for value in arguments.each(term)]
    if any(value is None for value in values):
        raise Inapplicable
    if len(values) < 2:
        raise Unknown
    return values


def _same(check: Check, arguments: Arguments) -> Iterable[bool]:
    values = [tuple(v) if isinstance(v, list) else v for v in _compared(check, arguments)]
    sorts = {float if isinstance(value, int) else type(value) for value in values}
    if len(sorts) > 1 or Tensor in sorts:
        raise Unknown
    sized = {term.of for term in check.terms if _is_size_of_axis(term)}
    if len(sized) > 1 and len({*values} - {1}) == 1 and 1 in values:
        raise Unknown  # docs that ask for equal sizes often let a size of 1 broadcast too
    return [all(value == values[0] for value in values)]


def _is_size_of_axis(term: Term) -> TypeGuard[Measure]:
    whole = term.of if isinstance(term, Measure) and term.name == "item" else None
    return isinstance(whole, Measure) and whole.name == "shape"


def _broadcast_shape(shapes: Sequence[tuple[int, ...]]) -> tuple[int, ...] | None:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        return None


def _broadcasts(check: Check, arguments: Arguments) -> Iterable[bool]:
    shapes = _compared(check, arguments)
    common = _broadcast_shape(shapes)
    if check.name == "expands" and common not in (None, shapes[-1]):
        raise Unknown  # many docs say "to" where they mean "with"
    return [common is not None]


def _repeats(check: Check, arguments: Arguments) -> Iterable[bool]:
    items = _elements(check.terms[0], arguments)
    return [len(set(map(repr, items))) < len(items)]


def _empty(check: Check, arguments: Arguments) -> Iterable[bool]:
    values = arguments.each(check.terms[0])
    return [value is None or value == "" or not elements_of(value) for value in values]


def _matrices(check: Check, arguments: Arguments) -> list[Tensor]:
    tensors = arguments.each(check.terms[0])
    if not all(isinstance(one, Tensor) and len(one.shape) >= 2 and one.size for one in tensors):
        raise Unknown
    return tensors


def _square(check: Check, arguments: Arguments) -> Iterable[bool]:
    return [one.shape[-1] == one.shape[-2] for one in _matrices(check, arguments)]


def _invertible(check: Check, arguments: Arguments) -> Iterable[bool]:
    # Only zeros are singular for certain, whatever the rounding.
    if not all(one.is_all_zero for one in _matrices(check, arguments)):
        raise Unknown
    return [False]


def _platform(check: Check, arguments: Arguments) -> Iterable[bool]:
    return [bool(platform_names(arguments.device) & set(check.values))]


_TESTS: dict[str, Callable[[Check, Arguments], Iterable[bool]]] = {
    **dict.fromkeys(ORDERS, _order),
    "kind": _kind,
    "in": _member,
    "same": _same,
    "divisible": _divisible,
    "broadcasts": _broadcasts,
    "expands": _broadcasts,
    "axis": _axis,
    "platform": _platform,
    "empty": _empty,
    "repeats": _repeats,
    "square": _square,
    "invertible": _invertible,
}
