"""The search of one subject: its valid call, its systematic edits, and its random pairs."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from harness.explore.bench import Inquiry
from harness.explore.change import CAUSES, Change, Edit, edited, kind_of, label_of
from harness.explore.examine import Answers, Question, ask, oddities, question
from harness.explore.plan import plan_for
from harness.explore.subject import Hit, Member, Subject
from harness.explore.tensors import is_listed
from harness.judge.agreement import leaves
from harness.judge.oddities import FATAL, Oddity
from harness.model.observation import Observation, alike
from harness.model.result import Result
from harness.model.values import is_tensor
from harness.spec.spec import Spelling

_WAVES = 3
_LOOP_COUNTS = {"extreme-attribute", "integer-limit", "large-integer", "scalar-range"}


class Search:
    def __init__(self, subject: Subject, seed: int, pairs: int) -> None:
        self.subject = subject
        self._plan = plan_for(subject.inputs, subject.name, seed, pairs, subject.covered)
        self._hits: dict[tuple[Member, str, str, str], Hit] = {}
        self._valid: Answers = {}
        self._tried = {hash(repr(subject.inputs))}
        self._odd: list[tuple[Member, frozenset[Change], Oddity]] = []
        # A crash costs as much as hundreds of cases, so each cause gets one an argument.
        self._spent: set[tuple[str, str, str]] = set()
        self._hung: set[str] = set()

    @property
    def hits(self) -> list[Hit]:
        return list(self._hits.values())

    def systematic(self) -> Inquiry:
        yield from self._valid_call()
        for wave in _waves(self._plan.systematic):
            yield from self._try((edit, list(self._valid)) for edit in wave)

    def random(self) -> Inquiry:
        """Only once `systematic` has run. Changes that were disputed alone add only noise."""
        disputed = {c for _, changes, odd in self._odd if odd.others for c in changes}
        pairs = self._plan.random
        # A slower target takes only the first of them.
        shares = {member: len(pairs) // member.cost for member in self._valid}
        takers = ([m for m, share in shares.items() if at < share] for at in range(len(pairs)))
        yield from self._try(zip(pairs, takers, strict=True), disputed)

    def _valid_call(self) -> Inquiry:
        subject = self.subject
        valid = Question(subject.inputs, frozenset(), subject.members)
        # Twice in one process: every fork starts its generator from the same state.
        answers, again = yield from ask(subject, [valid, valid])
        for member, result in answers.items():
            result.unstable |= not alike(result.observed, again[member].observed)
        # An op is taken for random if it varies on every target, or in its own example.
        varying = [result.unstable for member, result in answers.items() if member.main]
        random = all(varying) and (len(varying) > 1 or not subject.from_spec)
        for member, result in answers.items():
            member.writes = frozenset(_writes(member, result.observed))
            if random:
                member.habits = dataclasses.replace(member.habits, random=True, may_vary=True)
            member.compared &= not member.habits.random
        found = oddities((), answers, {})
        for member, oddity in found.items():
            if member.main or not (oddity.others or oddity.symptom == "in-place"):
                self._record(member, (), oddity, answers)
            # Whatever it computes, it is not what the others do.
            member.compared &= oddity.symptom not in ("value", "shape")
        self._valid = {
            member: result
            for member, result in answers.items()
            if result.observed["status"] == "returned"
            and (member.habits.random or not result.unstable)
            and (member.main or not _is_something_else(member, found.get(member)))
        }
        subject.members = list(self._valid)
        for member, result in self._valid.items():
            if member.habits.random and is_tensor(result.observed["value"]):
                _ignore_values(member)

    def _try(
        self, edits: Iterable[tuple[Edit, list[Member]]], disputed: Collection[Change] = ()
    ) -> Inquiry:
        base, asked = self.subject.inputs, []
        for edit, takers in edits:
            members = [member for member in takers if self._is_worth_trying(member, edit)]
            inputs = edited(base, edit) if members else None
            if inputs is not None and (mark := hash(repr(inputs))) not in self._tried:
                self._tried.add(mark)
                asked.append((edit, question(base, inputs, members)))
        rounds = yield from ask(self.subject, [one for _, one in asked])
        for (edit, _), answers in zip(asked, rounds, strict=True):
            for member, oddity in oddities(edit, answers, self._valid).items():
                echoes = oddity.others and any(change in disputed for change in edit)
                if not echoes and not _is_excusable(edit, answers[member]):
                    self._record(member, edit, oddity, answers)
            for member, result in answers.items():
                if result.unstable or result.verdict in ("crash", "timeout"):
                    self._spent.add(_cost(member, edit[-1]))
                if result.verdict == "timeout":
                    self._hung.add(member.target)

    def _is_worth_trying(self, member: Member, edit: Edit) -> bool:
        if any(_cost(member, change) in self._spent for change in edit):
            return False
        # A hang costs as much as thousands of cases, and an in-place form would only repeat it.
        kinds = {change.kind for change in edit}
        if member.target in self._hung:
            return len(edit) == 1 and not kinds & {*_LOOP_COUNTS, "huge", "nan", "infinity"}
        return not (member.out_of_place and kinds & _LOOP_COUNTS)

    def _record(self, member: Member, edit: Edit, oddity: Oddity, answers: Answers) -> None:
        changes = frozenset(edit)
        for other, fewer, earlier in self._odd:
            if other is member and fewer < changes and _explains(earlier, oddity, bool(fewer)):
                return
        self._odd.append((member, changes, oddity))
        hit = Hit(self.subject, member, self.subject.inputs, edit, oddity, answers[member])
        first = self._hits.setdefault((member, hit.kind, kind_of(edit), hit.symptom), hit)
        if first is not hit:
            first.also.append(label_of(edit))


def _is_something_else(member: Member, oddity: Oddity | None) -> bool:
    """Whether a form that was taken for the same op gives another result for the valid call."""
    if member.out_of_place and member.habits.random:
        return True
    return oddity is not None and oddity.symptom in ("in-place", "value", "shape", "accepts")


def _writes(member: Member, valid: Observation) -> Iterator[str]:
    """The inputs that a member is meant to change, given what its valid call did."""
    yield from ("out", "output", member.form.result or "")
    if member.habits.updates or valid.get("value", ...) is None:
        yield from member.form.names[:1]
    if member.habits.in_place:
        yield from valid.get("changed", {})


def _explains(earlier: Oddity, later: Oddity, edited_too: bool) -> bool:
    """Whether an oddity under some of an edit's changes accounts for one under all of them."""
    if earlier.symptom == later.symptom:
        return True
    return edited_too and later.symptom not in FATAL


def _cost(member: Member, change: Change) -> tuple[str, str, str]:
    # One dtype's crash says nothing of the next.
    cause = change.label if change.kind == "dtype" else CAUSES[change.kind]
    return member.target, change.argument, cause


def _is_excusable(edit: Edit, result: Result) -> bool:
    if result.verdict != "timeout":
        # Whether a subnormal is flushed to zero can depend on which kernel is picked.
        return result.unstable and any(change.kind == "subnormal" for change in edit)
    # A few billion steps or bytes outlast the deadline, and would then end well.
    given = [leaf for value in (result.inputs or {}).values() for leaf in leaves(value)]
    numbers = [n for leaf in given for n in (leaf["data"] if is_listed(leaf) else [leaf])]
    return any(type(number) is int and 10**6 < number < 10**10 for number in numbers)


def _waves(edits: Sequence[Edit]) -> list[list[Edit]]:
    """Alike edits go in separate rounds, so that a crash can call off the rest of them."""
    waves: list[list[Edit]] = [[] for _ in range(_WAVES)]
    seen = Counter[tuple[str, str, bool]]()
    for edit in edits:
        combined = len(edit) > 1
        key = edit[-1].argument, edit[-1].kind, combined
        waves[min(seen[key] + combined, _WAVES - 1)].append(edit)
        seen[key] += 1
    return waves


def _ignore_values(member: Member) -> None:
    """Read only the shape of a random result. The runner checks each varying one alone."""
    if member.form.pick is None and not member.form.result:
        form = dataclasses.replace(member.form, pick="shape")
        member.spelling = Spelling((form,), member.spelling.cast)
