"""Works out which calls a difference applies to, where no recipe of the spec says.

An input that differs is described by terms such as `not passed(dim)` or `is_int(sections)`. The
condition is a few of those that together are false of every input on which the targets are alike.
If some input that is alike meets all the terms, then values decide, and no term can tell the two
apart. The condition then has only the types that tell some apart and the input's departures from
the op's usual call, and is left open for a scan where few such inputs differ.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from harness.conditions.condition import AS_SHOWN, MAX_LENGTH, Situation, parse_condition
from harness.conditions.facts import NO_VALUE, NUMBERS, Fact, Kind, left_out
from harness.conditions.questions import OF_ARGUMENTS
from harness.conditions.truth import Truth

_OPEN = f"{AS_SHOWN}()"
Facts = Mapping[str, Fact]  # by parameter
_TESTS = {
    **{Kind.INT: "is_int", Kind.FLOAT: "is_float", Kind.TEXT: "is_text", Kind.BOOL: "is_bool"},
    **{Kind.SEQUENCE: "is_sequence", Kind.TENSOR: "is_tensor"},
}
_MAX_TERMS = 4
OUTSIDE = "outside_"  # starts the name of an input that the call itself does not get


class Term(NamedTuple):
    text: str
    parameter: str
    is_departure: bool  # the usual call does not meet it


def traits_of(facts: Facts) -> Hashable:
    """A key that calls share if no term can tell them apart."""
    return tuple((name, *_terms_for(name, fact)) for name, fact in sorted(facts.items()))


def usual_call(calls: Sequence[Facts]) -> Facts:
    """For each parameter, what the calls most often pass."""
    usual = {}
    for name in dict.fromkeys(name for facts in calls for name in facts):
        passed = [facts.get(name) or left_out() for facts in calls]
        keys = [tuple(_terms_for(name, fact)) for fact in passed]
        usual[name] = passed[keys.index(Counter(keys).most_common(1)[0][0])]
    return usual


def infer_terms(
    differing: Facts, alike: Sequence[Facts], usual: Facts, is_common: bool
) -> list[str]:
    """`is_common` says that a good share of the inputs with these very traits differ."""
    terms = [
        Term(text, name, not _holds(text, usual))
        for name in dict.fromkeys([*differing, *usual])
        for text in _terms_for(name, differing.get(name) or left_out())
    ]
    # A tensor's usual dtype and rank are no condition, or no scanned call would be seen to meet it.
    terms = [t for t in terms if t.is_departure or not t.text.startswith(("dtype(", "ndim("))]
    excludes = {t: {at for at, one in enumerate(alike) if not _holds(t.text, one)} for t in terms}
    left = set(range(len(alike)))
    if not alike:
        return []
    if left - set().union(*excludes.values()):
        telling = (t for t in terms if t.is_departure or (t.text.startswith("is_") and excludes[t]))
        general = {term.parameter: term.text for term in reversed(list(telling))}
        return _visible([*list(general.values())[:_MAX_TERMS], *[_OPEN] * (not is_common)])
    chosen: list[Term] = []
    while left and len(chosen) < _MAX_TERMS:
        best = max(terms, key=lambda term: (len(excludes[term] & left), term.is_departure))
        chosen.append(best)
        left -= excludes[best]
    return _visible([term.text for term in chosen])


def _visible(terms: Sequence[str]) -> list[str]:
    """A scan sees how a layer is built, and not what it is called with."""
    return list(dict.fromkeys(_OPEN if OUTSIDE in term else term for term in terms))


def _holds(term: str, facts: Facts) -> bool:
    return parse_condition(term).holds(Situation(facts)) is not Truth.NO


def _terms_for(name: str, fact: Fact) -> Iterator[str]:
    """What is true of one argument, the most general first."""
    if not fact.is_given or fact.kind is Kind.NONE:
        yield f"{name} is None" if fact.is_given else f"not passed({name})"
        return
    is_choice = fact.kind in (Kind.BOOL, Kind.TEXT)
    if not is_choice and fact.kind is not Kind.DTYPE:
        yield f"passed({name})"
    if not is_choice and fact.kind in _TESTS:
        yield f"{_TESTS[fact.kind]}({name})"
    if fact.dtype:
        yield f"dtype({name}) == {fact.dtype!r}"
    if fact.shape is not None:
        yield f"ndim({name}) == {len(fact.shape)}"
    if fact.kind in NUMBERS and not is_choice and fact.value != 0:
        yield f"{name} {'<' if fact.value < 0 else '>'} 0"
    if fact.kind is Kind.SEQUENCE and fact.value is not NO_VALUE:
        yield f"len({name}) == {len(fact.value)}"
    if fact.items and len(fact.items) <= _MAX_TERMS and all(one.kind for one in fact.items):
        yield f"kinds({name}) == {OF_ARGUMENTS['kinds'](fact)}"
    # Any other number is more likely an example than a cause.
    is_literal = is_choice or (fact.kind in NUMBERS and fact.value == 0)
    if is_literal and len(repr(fact.value)) < MAX_LENGTH // (2 * _MAX_TERMS):
        yield f"{name} == {fact.value!r}"
