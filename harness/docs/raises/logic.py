"""What a sentence under "Raises" means: tests on a call's arguments, joined by "and" and "or"."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

Constant = bool | int | float | str
MAX_ALTERNATIVES = 16
# What "is one of" can be said of, so that two such tests of one subject are one longer list.
_LISTS = ("kind", "in")


@dataclass(frozen=True)
class Argument:
    name: str


MAIN = Argument("")  # "the input": a call's first tensor


@dataclass(frozen=True)
class Measure:
    """A property of a term: dtype, shape, rank, length, size, elements, sum, last-two or axis.

    An `item` is the element `at` a position, and an `axis` is counted from the front.
    """

    name: str
    of: Term
    at: Term | None = None


@dataclass(frozen=True)
class Arithmetic:
    operator: str
    left: Term
    right: Term


Term = Argument | Measure | Arithmetic | int | float


@dataclass(frozen=True)
class Check:
    """One thing that is true or false of a call.

    name                  the terms...
    "kind"                have one of the Python types or dtypes in `values`
    "in"                  are one of `values`
    "<" "<=" ">" ">="     compare so
    "same"                are all equal
    "divisible"           are a multiple and its factor
    "broadcasts"          have shapes that broadcast together
    "expands"             have shapes of which the first broadcasts to the second
    "axis"                are axes of the main tensor
    "platform"            (there are none) and the device is one of `values`
    "empty", "repeats", "square", "invertible"
    """

    name: str
    terms: tuple[Term, ...]
    values: tuple[Constant, ...] = ()
    negated: bool = False


@dataclass(frozen=True)
class AllOf:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]


@dataclass(frozen=True)
class Unread:
    """Words that may or may not be true of a call."""

    mentions: tuple[str, ...] = ()  # parameters


Condition = Check | AllOf | AnyOf | Unread


def all_of(parts: Iterable[Condition]) -> Condition:
    return _joined(AllOf, parts)


def any_of(parts: Iterable[Condition]) -> Condition:
    return _joined(AnyOf, parts)


def _joined(join: type[AllOf | AnyOf], parts: Iterable[Condition]) -> Condition:
    """One flat condition, in which "is a or is b", and "is not a and is not b", are one list."""
    merged: dict[object, Condition] = {}
    for part in parts:
        for one in part.parts if isinstance(part, join) else [part]:
            if isinstance(one, Check) and one.name in _LISTS and one.negated == (join is AllOf):
                earlier = merged.get((one.name, one.terms))
                values = (
                    (*earlier.values, *one.values) if isinstance(earlier, Check) else one.values
                )
                merged[one.name, one.terms] = replace(one, values=tuple(dict.fromkeys(values)))
            else:
                merged[one] = one
    flat = tuple(merged.values())
    return flat[0] if len(flat) == 1 else join(flat)


def both_or_either(parts: Iterable[Condition]) -> Condition:
    """For "a and b are not tensors": true where all are, and in doubt where only some are."""
    each = list(parts)
    if len(each) == 1:
        return each[0]
    return any_of([all_of(each), *(all_of([part, Unread()]) for part in each)])


def negation(condition: Condition) -> Condition:
    if isinstance(condition, Check):
        return replace(condition, negated=not condition.negated)
    if isinstance(condition, AnyOf):
        return all_of(map(negation, condition.parts))
    if isinstance(condition, AllOf):
        # To fail to be "a tuple of length 2" by its length, a value must still be a tuple.
        first, *others = condition.parts
        kept = [first] if isinstance(first, Check) and first.name == "kind" else []
        return any_of([negation(first), *(all_of([*kept, negation(one)]) for one in others)])
    return condition


def alternatives(condition: Condition) -> list[tuple[Check, ...]]:
    """The ways to meet a condition that were understood in full. Each is checks that all hold."""
    if isinstance(condition, Check):
        return [(condition,)]
    if isinstance(condition, Unread):
        return []
    each = [alternatives(part) for part in condition.parts]
    ways: Iterable[tuple[Check, ...]] = itertools.chain(*each)
    if isinstance(condition, AllOf):
        ways = (tuple(dict.fromkeys(itertools.chain(*way))) for way in itertools.product(*each))
    return list(dict.fromkeys(itertools.islice(ways, MAX_ALTERNATIVES)))


def arguments_in(thing: Condition | Term | None) -> Iterator[str]:
    """The parameters that a condition or a term names, in order."""
    match thing:
        case Argument(name):
            yield name
        case Unread(mentions):
            yield from mentions
        case Measure(_, first, second) | Arithmetic(_, first, second):
            yield from arguments_in(first)
            yield from arguments_in(second)
        case AllOf(parts) | AnyOf(parts) | Check(_, parts):
            for part in parts:
                yield from arguments_in(part)


def owner(term: Term) -> Term:
    """What a term measures, such as `x` for the rank of `x`."""
    return owner(term.of) if isinstance(term, Measure) else term


def rewritten(term: Term, rewrite: Callable[[Term], Term]) -> Term:
    """A term with each of its parts rewritten, from the inside out."""
    if isinstance(term, Measure):
        at = None if term.at is None else rewritten(term.at, rewrite)
        term = Measure(term.name, rewritten(term.of, rewrite), at)
    elif isinstance(term, Arithmetic):
        left, right = rewritten(term.left, rewrite), rewritten(term.right, rewrite)
        term = Arithmetic(term.operator, left, right)
    return rewrite(term)


def with_terms(condition: Condition, rewrite: Callable[[Term], Term]) -> Condition:
    if isinstance(condition, Check):
        return replace(condition, terms=tuple(rewritten(one, rewrite) for one in condition.terms))
    if isinstance(condition, Unread):
        return condition
    return type(condition)(tuple(with_terms(part, rewrite) for part in condition.parts))
