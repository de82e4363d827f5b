"""The grammar of whole conditions, and the reader that applies it to an item under "Raises"."""

import functools
from collections.abc import Sequence

from harness.docs.raises import predicates
from harness.docs.raises.logic import (
    MAIN,
    Argument,
    Check,
    Condition,
    Measure,
    Term,
    Unread,
    all_of,
    alternatives,
    any_of,
    both_or_either,
    owner,
    with_terms,
)
from harness.docs.raises.parser import Grammar, Parser
from harness.docs.raises.predicates import Predicate, negated
from harness.docs.raises.subjects import UNOWNED, Subjects, is_about_shape
from harness.docs.raises.words import Word, read_words

GRAMMAR = Grammar(predicates.GRAMMAR)
rule, same = GRAMMAR.rule, GRAMMAR.same

MAX_CHARS = 400
MAX_WORDS = 100
_VERBS = {"IS", "HAS", "DOES", "CANNOT", "FAILS"}
# Words with which the unread part of a sentence could narrow the rest.
_NARROWING = {"AND", "WHEN", "THEN", "THAT", "PLATFORM", "STOP", "WHERE"}


@rule("clause", "subjects predicates")
def _clause(subjects: Subjects, predicate: Predicate) -> Condition:
    if predicate.joint:
        said = predicate(*subjects.terms)
    else:
        join = {"or": any_of, "both": all_of}.get(subjects.joiner, both_or_either)
        said = join(predicate(term) for term in subjects.terms)
    # A dimension with no owner is that of a tensor whose shape is a subject, or of the input.
    owners = (owner(term) for term in subjects.terms if is_about_shape(term))
    whose = next((one for one in owners if one != UNOWNED), MAIN)
    return with_terms(said, lambda term: whose if term == UNOWNED else term)


@rule("clause", "subjects TOGETHER predicates", "subjects predicates TOGETHER")
def _together(subjects: Subjects, predicate: Predicate) -> Condition:
    return _clause(Subjects(subjects.terms, "both"), predicate)


@rule("clause", "NEITHER subjects predicate")
def _neither(subjects: Subjects, predicate: Predicate) -> Condition:
    # Authors often write "neither is" for "either is not".
    return _clause(Subjects(subjects.terms, "and"), negated(predicate))


rule("clause", "NOT_ALL subjects predicate")(lambda group, said: _clause(group, negated(said)))
same("next_platform", "_comma PLATFORM")


@rule("platforms", "WHEN? ON PLATFORM next_platform... PLATFORM_END? THEN?")
def _platforms(first: str, others: tuple[str, ...]) -> Condition:
    return Check("platform", (), (first, *others))


@rule("phrase", "IF? clause NORMALISED", "IF? NORMALISED ,? clause")
def _as_axes(clause: Condition) -> Condition:
    return with_terms(clause, lambda t: Measure("axis", t) if isinstance(t, Argument) else t)


same("phrase", "IF? clause THEN?")
same("or_phrase", "OR phrase")
rule("any", "phrase or_phrase...")(lambda first, others: any_of([first, *others]))


def _is_about_types(condition: Condition) -> bool:
    checks = [check for way in alternatives(condition) for check in way]
    return all(c.name == "kind" and c.negated and "none" not in c.values for c in checks)


@rule("all", "any , all")
def _comma(first: Condition, rest: Condition) -> Condition:
    """A comma is "or" in a list of wrong types, "and" after a setting, and otherwise unclear."""
    if _is_about_types(first) and _is_about_types(rest):
        return any_of([first, rest])
    is_setting = isinstance(first, Check) and not first.negated
    return (all_of if is_setting else both_or_either)([first, rest])


# "Or" binds more tightly than "and": an input that meets that reading meets the other one too.
@rule("all", "any ,? AND|WHEN all", "any ,? platforms", "IF? platforms ,? all")
def _both(first: Condition, second: Condition) -> Condition:
    return all_of([first, second])


rule("all", "IF clause THEN all", "clause THEN all")(_both)
same("all", "any")
same("or_all", ", OR all")
rule("sentence", "all or_all...")(lambda first, others: any_of([first, *others]))
same("next_sentence", "STOP sentence")
rule("sentences", "sentence next_sentence...")(lambda first, others: any_of([first, *others]))
same("text", "sentences")


@rule("text", "sentences ,|STOP WHERE? SYMBOL IS quantity")
def _defined(condition: Condition, symbol: str, meaning: Term) -> Condition | None:
    """A condition that goes on to say whose rank its `r` is."""
    if not isinstance(meaning, Measure) or meaning.name != "rank":
        return None
    stand_ins = (Measure("rank", MAIN), Argument(symbol))
    return with_terms(condition, lambda term: meaning if term in stand_ins else term)


@functools.lru_cache(maxsize=4096)
def read_condition(text: str, parameters: frozenset[str] = frozenset()) -> Condition:
    """What a text means. The parts of it that were not understood in full are `Unread`.

    A name that is not in backticks counts only if it is one of the `parameters`.
    """
    words = read_words(text[:MAX_CHARS], parameters)
    if len(text) > MAX_CHARS or len(words) > MAX_WORDS:
        return _unread(words)
    parser = Parser(GRAMMAR, words)
    try:
        starts = parser.read("text", 0)
    except RecursionError:  # dozens of brackets, one within another
        return _unread(words)
    if len(words) in starts:
        whole: Condition = starts[len(words)]
        return whole
    for end in sorted(starts, reverse=True):
        if (rest := _next_alternative(parser, words, end)) is not None:
            return any_of([starts[end], _unread(words[rest:])])
    return _unread(words)


def _next_alternative(parser: Parser, words: list[list[Word]], at: int) -> int | None:
    """Where the rest of a text starts, if it is a whole alternative to what ends at a position.

    In "is not an int or a callable", the rest only makes the list of types longer.
    """
    for stop in parser.read("STOP", at):
        if parser.read("IF", stop):
            return stop
    for comma in parser.read(",?", at):
        for start in parser.read("OR", comma):
            kinds = _kinds(words[start:])
            opens = parser.read("NAME", start) or parser.read("IF|IT|HAS", start) or comma > at
            opens = opens or parser.read("FAILS", start + 1)
            if opens and kinds & _VERBS and not _kinds(words[start + 1 :]) & _NARROWING:
                return start
    return None


def _kinds(words: Sequence[list[Word]]) -> set[str]:
    return {word.kind for here in words for word in here}


def _unread(words: Sequence[list[Word]]) -> Unread:
    names = (str(word.value) for here in words for word in here if word.kind == "NAME")
    return Unread(tuple(dict.fromkeys(names)))
