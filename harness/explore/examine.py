"""Puts one input to a subject's members, and asks the judge what is odd about the answers."""

from collections.abc import Generator, Iterable, Mapping, Sequence
from typing import NamedTuple

from harness.explore.bench import reached_the_op
from harness.explore.change import CAUSES, Edit, kind_of
from harness.explore.subject import Member, Subject, Trial, differing
from harness.explore.tensors import Inputs
from harness.judge.oddities import Oddity, oddity_alone, oddity_beside, went_through_float32
from harness.judge.vote import Vote
from harness.model.observation import Observation
from harness.model.result import Result

Answers = dict[Member, Result]
_ANSWERED = ("returned", "raised", "unsupported")
_RESHAPING = ("empty-list", "length", "rank")


class Question(NamedTuple):
    inputs: Inputs
    about: frozenset[str]  # the arguments that a member's form must have
    members: Sequence[Member]


def question(base: Inputs, inputs: Inputs, members: Sequence[Member]) -> Question:
    return Question(inputs, differing(base, inputs), members)


def ask(
    subject: Subject, questions: Iterable[Question]
) -> Generator[list[Trial], list[Result], list[Answers]]:
    """One round of an inquiry."""
    trials = [
        {m: trial for m in members if (trial := subject.trial(m, inputs, about))}
        for inputs, about, members in questions
    ]
    if not any(trials):
        return [{} for _ in trials]
    results = iter((yield [trial for own in trials for trial in own.values()]))
    return [{member: next(results) for member in own} for own in trials]


def oddities(
    edit: Edit, answers: Answers, unedited: Mapping[Member, Result]
) -> dict[Member, Oddity]:
    """`unedited` holds the answers to the valid call that the edit was made to."""
    found = {}
    kinds = {change.kind for change in edit}
    for member, result in answers.items():
        # An option such as `inplace` may be just what the edit has turned on.
        writes = (
            member.form.names if "option" in kinds and member.habits.in_place else member.writes
        )
        oddity = oddity_alone(result, writes, member.habits.may_vary)
        if oddity is None and not member.habits.random and not result.unstable:
            oddity = _against_itself(member, answers, unedited, kinds)
        if oddity:
            found[member] = oddity
    # Each framework has its own rules for what counts as a tensor, a number or a list.
    if "wrong-type" not in kinds:
        found = _against_others(edit, answers, found, unedited) | found
    return found


def _against_itself(
    member: Member, answers: Answers, unedited: Mapping[Member, Result], kinds: set[str]
) -> Oddity | None:
    observed, inputs = answers[member].observed, answers[member].inputs or {}
    oddity = None
    if kinds == {"view"} and member in unedited and not member.habits.sees_layout:
        oddity = oddity_beside("layout", observed, unedited[member].observed, inputs)
    model = answers.get(member.out_of_place) if member.out_of_place else None
    if model and not model.unstable and not oddity:
        oddity = oddity_beside("in-place", observed, model.observed, inputs)
    if kinds == {"fraction"} and not oddity and went_through_float32(observed, inputs):
        oddity = Oddity("precision", {})
    return oddity


def _against_others(
    edit: Edit, answers: Answers, at_fault: Mapping[Member, Oddity], unedited: Iterable[Member]
) -> dict[Member, Oddity]:
    reshaped = any(change.kind in _RESHAPING for change in edit)
    judged = {
        member: result
        for member, result in answers.items()
        if member.compared and result.observed["status"] in _ANSWERED and not result.unstable
        if not (reshaped and member.wraps_an_input)
    }
    voters = {m.target: r.observed for m, r in judged.items() if m.main and m not in at_fault}
    # A target that crashed or was not asked still counts as present: two that are left over are
    # not the same as a run of two.
    present = {
        member.target: {"status": "skipped"} for member in [*unedited, *answers] if member.main
    }
    if len(present) < 2 or not voters:
        return {}
    vote = Vote(present | voters, next(iter(judged.values())).inputs or {})
    kind = kind_of(edit)
    found = {}
    for member, result in judged.items():
        oddity = vote.judge(member.target, result.observed, must_refuse=kind == "index-outside")
        if oddity and oddity.symptom == "shape" and kind == "rank" and not member.main:
            continue  # a namesake may count its default axes from the other end
        if (
            oddity
            and _is_news(oddity, result, edit)
            and not _is_a_matter_of_types(oddity, result, edit, voters)
        ):
            found[member] = oddity
    return found


def _is_news(oddity: Oddity, result: Result, edit: Edit) -> bool:
    kinds = {change.kind for change in edit}
    if result.verdict == "unsupported" or oddity.symptom == "dtype":
        return kinds <= {"dtype"} and reached_the_op(result)
    if oddity.symptom in ("accepts", "refuses") and len({CAUSES[kind] for kind in kinds}) > 1:
        return False  # which of two faults is looked at first
    if oddity.symptom == "accepts":
        # Taking more dtypes than the others, or a plain number for a tensor, is a feature.
        return not kinds & {"dtype", "scalar-range", "fraction"}
    return oddity.symptom != "refuses" or not kinds & {"scalar-range", "fraction"}


def _is_a_matter_of_types(
    oddity: Oddity, result: Result, edit: Edit, voters: Mapping[str, Observation]
) -> bool:
    """A tuple for an integer, say, which only some of the signatures have a place for."""
    if oddity.symptom not in ("accepts", "refuses") or kind_of(edit) in ("dtype", "valid"):
        return False
    observations = [result.observed, *(voters[name] for name in oddity.others)]
    return any(observed.get("type") == "TypeError" for observed in observations)
