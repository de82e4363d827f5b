"""The grammar of what a condition says of its subjects."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from harness.docs.raises import subjects
from harness.docs.raises.logic import (
    MAIN,
    Argument,
    Check,
    Condition,
    Constant,
    Measure,
    Term,
    all_of,
    alternatives,
    any_of,
    negation,
    owner,
)
from harness.docs.raises.parser import Grammar
from harness.docs.raises.subjects import Subjects, measure_of, measured, owned
from harness.model.dtypes import DTYPES

GRAMMAR = Grammar(subjects.GRAMMAR)
rule, same = GRAMMAR.rule, GRAMMAR.same

Terms = tuple[Term, ...]
Bounds = tuple[tuple[str, Term], ...]  # each a comparison, and what it compares with


class Predicate(NamedTuple):
    """What is said of each subject or, if it is `joint`, of all of them together."""

    about: Callable[[Terms], Condition]
    joint: bool = False
    is_list: bool = False  # of types or of values, in which "and" means "or"

    def __call__(self, *terms: Term) -> Condition:
        return self.about(terms) if self.joint else all_of(self.about((one,)) for one in terms)


def _check(name: str, *others: Term, values: Sequence[Constant] = ()) -> Predicate:
    return Predicate(
        lambda terms: Check(name, (*terms, *others), tuple(values)), False, bool(values)
    )


def negated(predicate: Predicate, really: object = True) -> Predicate:
    if not really:
        return predicate
    return Predicate(lambda terms: negation(predicate.about(terms)), predicate.joint)


def joined(
    join: Callable[[Iterable[Condition]], Condition], parts: Sequence[Predicate]
) -> Predicate:
    return Predicate(
        lambda terms: join(part(*terms) for part in parts),
        any(part.joint for part in parts),
        all(part.is_list for part in parts),
    )


def _of_its(measure: Term, predicate: Predicate) -> Predicate:
    return Predicate(
        lambda terms: predicate(*(owned(measure, term) for term in terms)),
        predicate.joint,
        predicate.is_list,
    )


def _measure(name: str) -> Term:
    return Measure(name, subjects.UNOWNED)


def _like(subject: Term, other: Term) -> Term:
    """In "the shape of `x` is the same as `y`", the shape of `y`."""
    is_measured = isinstance(subject, Measure) and subject.name != "elements"
    return (
        owned(measure_of(subject), other) if is_measured and isinstance(other, Argument) else other
    )


def _kinds(names: Sequence[str]) -> Predicate:
    return _check("kind", values=names)


_QUALITIES = {
    "positive": _check(">", 0),
    "negative": _check("<", 0),
    "even": _check("divisible", 2),
    "odd": negated(_check("divisible", 2)),
    "given": negated(_kinds(["none"])),
    "singular": negated(_check("invertible")),
    **{name: _check(name) for name in ("empty", "square", "invertible", "axis")},
}

# Types

same("_comma", ",? OR|AND", ",")
# What a container holds is passed over, so that only another container is "not" one.
same("type", "TYPE LIST_END...", "TYPE [|( types ]|)")
# The longest list comes first, so that in "an empty tuple or list" both are empty.
rule("types", "type _comma types")(lambda first, others: (first, *others))
rule("types", "type")(lambda name: (name,))
rule("types", "LISTED [ types ]")(lambda names: names)
same("_tensor", "_noun")


@rule("option", "_tensor WHOSE types", "types OWNS _tensor")
def _tensor_of(names: tuple[str, ...]) -> Predicate | None:
    return _of_its(_measure("dtype"), _kinds(names)) if set(names) <= set(DTYPES) else None


@rule("option", "types modifier")
def _type_with(names: tuple[str, ...], modifier: Predicate) -> Predicate:
    return joined(all_of, [_kinds(names), modifier])


@rule("option", "whose OWNS types", "quality OWNS? types")
def _with_type(modifier: Predicate, names: tuple[str, ...]) -> Predicate:
    return _type_with(names, modifier)


@rule("modifier", "WHOSE type MEASURE?")
def _holding(name: str, measure: str | None) -> Predicate | None:
    return _of_its(_measure("elements"), _kinds([name])) if measure in (None, "elements") else None


@rule("option", "MADE type MADE_END types")
def _made_of(item: str, names: tuple[str, ...]) -> Predicate:
    return _type_with(names, _of_its(_measure("elements"), _kinds([item])))


@rule("modifier", "WHOSE MEASURE ( NUMBER , )")
def _with_shape(measure: str, length: int) -> Predicate | None:
    return (
        _of_its(_measure("length"), _check("in", values=[length])) if measure == "shape" else None
    )


rule("whose", "measures predicate")(_of_its)
rule("modifier", "WHOSE measures option")(_of_its)
same("modifier", "WHOSE whose", "holding", "interval", "THAT predicate")
rule("option", "type")(lambda name: _kinds([name]))

# Values, ranks and ranges

rule("quality", "NOT? QUALITY")(lambda no, name: negated(_QUALITIES[name], no))
same("option", "quality")
rule("option", "STRING|TRUTH")(lambda value: _check("in", values=[value]))
rule("option", "[ NUMBER ]")(lambda value: _check("in", values=[value]))


@rule("option", "QUALITY OF argument")
def _axis_of(name: str, _: Term) -> Predicate | None:
    return _QUALITIES[name] if name == "axis" else None


same("rank", "NUMBER RANKED")
same("_of_tensor", "OWNS? _tensor")


@rule("option", "rank UP_TO rank _of_tensor?", "NUMBER UP_TO rank _of_tensor?")
def _ranks(low: int, high: int) -> Predicate | None:
    if high - low < 2:
        return None  # "1-D and 2-D" is a list
    return _of_its(_measure("rank"), _within(((">=", low), ("<=", high))))


@rule("option", "rank _of_tensor?")
def _rank(rank: int) -> Predicate:
    return _of_its(_measure("rank"), _check("in", values=[rank]))


@rule("option", "sum")
def _number(term: Term) -> Predicate | None:
    return _check("in", values=[term]) if isinstance(term, int | float) else None


rule("lower", "[ sum")(lambda term: (">=", term))
rule("lower", "( sum")(lambda term: (">", term))
rule("upper", "sum ]")(lambda term: ("<=", term))
rule("upper", "sum )")(lambda term: ("<", term))
rule("bounds", "lower , upper")(lambda lower, upper: (lower, upper))
rule("bounds", "NUMBER UP_TO NUMBER")(lambda low, high: ((">=", low), ("<=", high)))


@rule("interval", "IN :? bounds RANGE_END?")
def _within(bounds: Bounds) -> Predicate:
    return joined(all_of, [_check(order, bound) for order, bound in bounds])


rule("relation", "OUTSIDE :? bounds RANGE_END?")(lambda bounds: negated(_within(bounds)))
rule("relation", "BEYOND")(lambda name: negated(_QUALITIES[name]))
same("relation", "interval")

# Comparisons

rule("comparand", "sum")(lambda term: lambda _: term)
rule("comparand", "THAT_OF argument")(lambda term: lambda subject: _like(subject, term))
rule("relation", "ORDER rank")(lambda order, rank: _of_its(_measure("rank"), _check(order, rank)))


@rule("relation", "ORDER comparand")
def _compared(order: str, other: Callable[[Term], Term]) -> Predicate:
    return Predicate(lambda terms: Check(order, (terms[0], other(terms[0]))))


@rule("relation", "DIVISIBLE sum", "BY sum DIVIDED", "sum MULTIPLE")
def _divisible(factor: Term) -> Predicate:
    return _check("divisible", factor)


def _related(name: str, others: Terms) -> Predicate:
    """A relation to each of some others, so that it fails where it does for one of them."""
    return Predicate(
        lambda terms: all_of(Check(name, (*terms, _like(terms[0], o))) for o in others)
    )


same("others", "subjects")
rule("others", "THAT_OF subjects")(lambda group: group)
rule("others", "sum")(lambda term: None if isinstance(term, int | float) else Subjects((term,)))


@rule("relation", "EQUAL others")
def _equal(group: Subjects) -> Predicate:
    """In "the rank of `x` equals `n`", `n` is a number. A shape or a dtype is another's."""

    def about(terms: Terms) -> Condition:
        if isinstance(terms[0], Measure) and terms[0].name in ("shape", "dtype"):
            return _related("same", group.terms)(*terms)
        return all_of(Check("same", (*terms, other)) for other in group.terms)

    return Predicate(about)


@rule("relation", "SAME AS others")
def _same_as(alike: bool, group: Subjects) -> Predicate:
    return negated(_related("same", group.terms), not alike)


@rule("relation", "TOGETHER? SAME")
def _alike(alike: bool) -> Predicate:
    return negated(Predicate(lambda terms: Check("same", terms), joint=True), not alike)


def _shapes(terms: Iterable[Term]) -> Terms:
    return tuple(measured("shape", term) for term in terms)


@rule("broadcast", "IS? TOGETHER? BROADCAST TOGETHER?")
def _broadcast() -> Predicate:
    return Predicate(lambda terms: Check("broadcasts", _shapes(terms)), joint=True)


@rule("broadcast", "IS? BROADCAST ONTO subjects _of_tensor?")
def _expands(group: Subjects) -> Predicate:
    return Predicate(
        lambda terms: all_of(Check("expands", _shapes((*terms, o))) for o in group.terms)
    )


same("relation", "broadcast")
rule("relation", "REPEATS")(lambda: Predicate(lambda terms: Check("repeats", (owner(terms[0]),))))

# What a subject has


@rule("holding", "HAS quality OWNS? MEASURE", "HAS MEASURE WHOSE quality MEASURE")
def _has_quality(*words: Predicate | str) -> Predicate | None:
    (quality,) = (word for word in words if isinstance(word, Predicate))
    is_of_elements = all(word in ("elements", "value") for word in words if isinstance(word, str))
    return _of_its(_measure("elements"), quality) if is_of_elements else None


rule("holding", "HAS relation OWNS MEASURE")(_has_quality)
rule("holding", "HAS MEASURE relation")(lambda name, relation: _has_quality(relation, name))
rule("holding", "HAS MEASURE IS complement")(lambda name, said: _has_quality(said, name))
rule("holding", "HAS quality")(lambda quality: _of_its(_measure("elements"), quality))
rule("holding", "HAS REPEATS MEASURE?")(lambda _: _check("repeats"))
rule("holding", "HAS SAME OWNS? measures")(lambda alike, measure: _of_its(measure, _alike(alike)))
rule("holding", "HAS ORDER rank")(
    lambda order, rank: _of_its(_measure("rank"), _check(order, rank))
)


@rule("holding", "HAS SAME measures AS arguments")
def _has_same_as(alike: bool, measure: Term, group: Subjects) -> Predicate:
    return _of_its(measure, _same_as(alike, group))


@rule("holding", "HAS ORDER NUMBER MEASURE")
def _has_so_many(order: str, number: int, measure: str) -> Predicate | None:
    return _of_its(_measure("count"), _check(order, number)) if measure == "elements" else None


# Predicates

rule("next_option", ",? OR IS? option|relation", ", option")(lambda option: option)
rule("next_option", ",? AND option")(lambda option: option if option.is_list else None)


@rule("options", "option|relation next_option...")
def _options(first: Predicate, others: tuple[Predicate, ...]) -> Predicate | None:
    either = joined(any_of, [first, *others])
    # In "not 'a', 'b' or a string", the type does not widen the list, and its meaning is unclear.
    lists = {way[0].name: way[0].values for way in alternatives(either(MAIN))}
    return None if "in" in lists and "str" in lists.get("kind", ()) else either


same("list", "options LIST_END...", "[|(|{ options ]|)|} LIST_END...")
same("complement", "relation", "EQUAL|LISTED... :? list")
same("_verb", "IS|DOES")


@rule("predicate", "NOT? IS ALL? complement")
def _chinese_order(no: bool | None, _: bool, complement: Predicate) -> Predicate:
    return negated(complement, no)


@rule("predicate", "_verb... NOT ALL? IS? complement")
def _is_not(_: bool, __: bool, complement: Predicate) -> Predicate:
    return negated(complement)


@rule("predicate", "_verb? NOT? holding")
def _has(no: bool | None, holding: Predicate) -> Predicate:
    return negated(holding, no)


@rule("predicate", "relation next_option...")
def _without_a_verb(first: Predicate, others: tuple[Predicate, ...]) -> Predicate:
    return joined(any_of, [first, *others])


same("predicate", "DOES relation", "EQUAL list")
rule("predicate", "UNEQUAL list")(negated)
rule("predicate", "UNEQUAL others")(lambda group: negated(_equal(group)))
rule("inability", "broadcast")(negated)
rule("inability", "IS? DIVISIBLE sum", "BY sum DIVIDED")(lambda term: negated(_divisible(term)))
same("predicate", "CANNOT inability")
# These state the rule, so the error comes where it is broken.
rule("predicate", "MUST IS? complement")(negated)


@rule("predicate", "CANNOT IS? complement")
def _forbidden(complement: Predicate) -> Predicate | None:
    said = complement(MAIN)
    return None if isinstance(said, Check) and said.name in _ABILITIES else complement


_ABILITIES = ("broadcasts", "expands", "divisible")


def _of_the_owners(measure: Term | None, predicate: Predicate) -> Predicate:
    """A predicate that goes on about a subject, or about another measure of it."""
    inner = predicate if measure is None else _of_its(measure, predicate)
    return Predicate(lambda terms: inner(*map(owner, terms)), predicate.joint)


same("further", "predicate")
rule("further", "IT measures? predicate", "measures predicate")(_of_the_owners)
rule("further", "NOT_ALL measures predicate")(lambda of, said: _of_the_owners(of, negated(said)))
same("or_further", ",? OR further")
rule("either", "further or_further...")(lambda one, more: joined(any_of, [one, *more]))
same("and_further", ",? AND either", ", either", "WHEN either", "THEN ,? either")
rule("first", "predicate or_further...")(lambda one, more: joined(any_of, [one, *more]))
rule("predicates", "first and_further...")(lambda one, more: joined(all_of, [one, *more]))
