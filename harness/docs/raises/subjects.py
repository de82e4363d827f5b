"""The grammar of what a condition is about: arguments, their measures, and sums of those."""

from typing import NamedTuple

from harness.docs.raises.logic import (
    MAIN,
    Argument,
    Arithmetic,
    Measure,
    Term,
    owner,
    rewritten,
)
from harness.docs.raises.parser import Grammar

GRAMMAR = Grammar()
rule, same = GRAMMAR.rule, GRAMMAR.same

# A measure is a term about this argument, until its owner is known.
UNOWNED = Argument("?")
_RANK_SYMBOLS = ("r", "rank", "ndim", "x_rank")


class Subjects(NamedTuple):
    terms: tuple[Term, ...]
    joiner: str = "or"  # "or", "both", or "and" or ",", which may mean either of those


def measured(name: str, of: Term, at: Term | None = None) -> Term:
    """A measure in its plainest form, in which "the length of the shape" is the rank."""
    inner = of.name if isinstance(of, Measure) else None
    if name == "value" or (name == inner and name in ("elements", "rank", "dtype", "shape")):
        return of
    if isinstance(of, Measure) and name in ("rank", "length", "size"):
        if inner == "shape":
            return Measure("rank", of.of)
        is_extent = inner == "item" and isinstance(of.of, Measure) and of.of.name == "shape"
        if is_extent or inner == "last-two":
            return of
    return Measure(name, of, at)


def owned(measure: Term, by: Term) -> Term:
    if isinstance(measure, Measure):
        return measured(measure.name, owned(measure.of, by), measure.at)
    return by if measure == UNOWNED else measure


def measure_of(term: Term) -> Term:
    """What a term measures of its owner, to be said of another."""
    whose = owner(term)
    return rewritten(term, lambda part: UNOWNED if part == whose else part)


def is_about_shape(term: Term) -> bool:
    if not isinstance(term, Measure):
        return False
    return term.name in ("shape", "rank", "last-two") or is_about_shape(term.of)


def extent(of: Term, axis: Term) -> Term:
    return Measure("item", Measure("shape", of), axis)


# Measures

rule("measure", "POSITION AXIS", "EXTENT")(lambda axis: extent(UNOWNED, axis))
rule("measure", "MEASURE [ sum ]")(lambda name, at: Measure("item", Measure(name, UNOWNED), at))
rule("measure", "MEASURE")(lambda name: measured(name, UNOWNED))
same("measures", "measure")


@rule("measures", "measure OWNS? ANY? measures")
def _inner_first(inner: Term, _: bool, outer: Term) -> Term:
    return owned(outer, inner)


@rule("measures", "measure OF ANY? measures")
def _outer_first(outer: Term, _: bool, inner: Term) -> Term:
    return owned(outer, inner)


# Arguments, and code such as `x.shape[0]` or `len(x)`


@rule("_noun", "TYPE")
def _tensor(name: str) -> bool | None:
    return name == "tensor" or None


same("_noun", "NOUN")
rule("step", ". MEASURE", ". MEASURE ( )")(lambda name: measured(name, UNOWNED))
rule("step", "[ sum ]")(lambda at: Measure("item", UNOWNED, at))


@rule("code", "NAME step...")
def _path(name: str, steps: tuple[Term, ...]) -> Term:
    term: Term = Argument(name)
    for step in steps:
        term = owned(step, term)
    return term


@rule("code", "SYMBOL step step...")
def _path_of_another_name(name: str, first: Term, steps: tuple[Term, ...]) -> Term | None:
    is_attribute = isinstance(first, Measure) and first.name != "item"
    return _path(name, (first, *steps)) if is_attribute else None


rule("code", "MEASURE ( code )")(measured)
rule("code", "MEASURE ( SYMBOL )")(lambda name, symbol: measured(name, Argument(symbol)))
same("argument", "_noun... code _noun?")
rule("argument", "INPUT")(lambda: MAIN)

# One thing that is spoken of

same("quantity", "argument")


@rule("quantity", "argument OWNS? ANY? measures")
def _possessive(term: Term, _: bool, measure: Term) -> Term:
    return owned(measure, term)


@rule("quantity", "measures OF ANY? quantity")
def _genitive(measure: Term, _: bool, term: Term) -> Term:
    return owned(measure, term)


@rule("quantity", "measures")
def _of_a_tensor(measure: Term) -> Term | None:
    """A measure with no owner, such as "the last dimension". "The length" could be anybody's."""
    return measure if is_about_shape(measure) and measure != Measure("shape", UNOWNED) else None


# Arithmetic

same("factor", "NUMBER", "( sum )", "+ factor")
rule("factor", "quantity SQUARED")(lambda term: Arithmetic("*", term, term))
same("factor", "quantity")


@rule("factor", "SYMBOL")
def _rank_symbol(symbol: str) -> Term | None:
    return Measure("rank", MAIN) if symbol.lower() in _RANK_SYMBOLS else None


@rule("factor", "- factor")
def _negative(term: Term) -> Term:
    return -term if isinstance(term, int | float) else Arithmetic("-", 0, term)


same("product", "factor")
rule("product", "factor * product")(lambda left, right: Arithmetic("*", left, right))
rule("addend", "+ product")(lambda term: ("+", term))
rule("addend", "- product")(lambda term: ("-", term))


@rule("sum", "product addend...")
def _sum(total: Term, addends: tuple[tuple[str, Term], ...]) -> Term:
    for operator, term in addends:
        total = Arithmetic(operator, total, term)
    return total


# Lists of subjects

rule("joiner", ",? OR")(lambda: "or")
rule("joiner", ",? AND")(lambda: "and")
rule("joiner", ",")(lambda: ",")
rule("next_argument", "joiner argument")(lambda joiner, term: (joiner, term))


def _listed(first: Term, others: tuple[tuple[str, Term], ...]) -> Subjects | None:
    joiners = {joiner for joiner, _ in others} - {","}
    if len(joiners) > 1:
        return None
    # Two names with only a comma between them may be meant together.
    joiner = joiners.pop() if joiners else "," if len(others) == 1 else "or"
    return Subjects((first, *(term for _, term in others)), joiner)


rule("arguments", "argument next_argument...")(_listed)


def _each_measured(measure: Term, subjects: Subjects, any_one: bool | None = None) -> Subjects:
    terms = tuple(owned(measure, term) for term in subjects.terms)
    return Subjects(terms, "or" if any_one or subjects.joiner == "," else subjects.joiner)


@rule("group", "measures OF ANY? arguments")
def _measure_of_each(measure: Term, any_one: bool | None, subjects: Subjects) -> Subjects:
    return _each_measured(measure, subjects, any_one)


@rule("group", "arguments OWNS|WHOSE? ANY? measures")
def _each_ones_measure(subjects: Subjects, _: bool, measure: Term) -> Subjects:
    return _each_measured(measure, subjects)


same("group", "arguments")
rule("group", "quantity")(lambda term: Subjects((term,)))
rule("next_group", "joiner group")(lambda joiner, group: (joiner, group))


@rule("next_group", "joiner THAT_OF argument")
def _that_of(joiner: str, term: Term) -> tuple[str, Subjects]:
    return joiner, Subjects((term,))


@rule("groups", "group next_group?")
def _groups(first: Subjects, following: tuple[str, Subjects] | None) -> Subjects | None:
    if following is None:
        return first
    joiner, second = following
    if any(len(group.terms) > 1 and group.joiner != joiner for group in (first, second)):
        return None
    # In "`x` 的dtype与 `y`", the second has the measure of the first.
    measure = measure_of(first.terms[-1])
    terms = [owned(measure, term) if isinstance(term, Argument) else term for term in second.terms]
    return None if joiner == "," else Subjects((*first.terms, *terms), joiner)


same("subjects", "groups")
rule("subjects", "ANY groups")(lambda _, group: Subjects(group.terms, "or"))
rule("subjects", "groups OWNS ANY")(lambda group, _: Subjects(group.terms, "or"))
rule("subjects", "BOTH groups")(lambda group: Subjects(group.terms, "both"))
