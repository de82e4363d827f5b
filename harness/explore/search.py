"""The search of one subject: its valid call, its systematic edits, and its random pairs."""

import dataclasses
from collections import Counter
from collections.abc import Iterator, Sequence

from harness.explore.bench import Inquiry
from harness.explore.change import CAUSES, Change, Edit, edited, kind_of, label_of
from harness.explore.examine import Answers, Question, ask, oddities, question
from harness.explore.plan import plan_for
from harness.explore.subject import Hit, Member, Subject
from harness.judge.oddities import FATAL, Oddity
from harness.model.observation import Observation, alike
from harness.model.values import is_tensor
from harness.spec.spec import Spelling

_WAVES = 3
_ANY = "any cause"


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

    @property
    def hits(self) -> list[Hit]:
        return list(self._hits.values())

    def systematic(self) -> Inquiry:
        yield from self._valid_call()
        for wave in _waves(self._plan.systematic):
            yield from self._try(wave)

    def random(self) -> Inquiry:
        """Only once `systematic` has run. Changes that were disputed alone add only noise."""
        disputed = {c for _, changes, odd in self._odd if odd.others for c in changes}
        yield from self._try(self._plan.random, disputed)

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
            and not (member.out_of_place and (member in found or member.habits.random))
        }
        subject.members = list(self._valid)
        for member, result in self._valid.items():
            if member.habits.random and is_tensor(result.observed["value"]):
                _ignore_values(member)

    def _try(self, edits: Sequence[Edit], disputed: set[Change] | None = None) -> Inquiry:
        base, asked = self.subject.inputs, []
        for edit in edits:
            inputs = edited(base, edit)
            if inputs is not None and (mark := hash(repr(inputs))) not in self._tried:
                self._tried.add(mark)
                members = [m for m in self._valid if self._spent.isdisjoint(_costs(m, edit))]
                asked.append((edit, question(base, inputs, members)))
        rounds = yield from ask(self.subject, [one for _, one in asked])
        for (edit, _), answers in zip(asked, rounds, strict=True):
            for member, oddity in oddities(edit, answers, self._valid).items():
                if not (oddity.others and disputed and disputed.intersection(edit)):
                    self._record(member, edit, oddity, answers)
            for member, result in answers.items():
                if result.unstable or result.verdict in ("crash", "timeout"):
                    self._spent.add(next(_costs(member, edit[-1:])))
                if result.verdict == "timeout" and not is_tensor(base[edit[-1].argument]):
                    self._spent.add((member.target, edit[-1].argument, _ANY))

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


def _writes(member: Member, valid: Observation) -> Iterator[str]:
    """The inputs that a member is meant to change, given what its valid call did."""
    yield member.form.result or "out"
    if member.habits.updates or valid.get("value", ...) is None:
        yield from member.form.names[:1]
    if member.habits.in_place:
        yield from valid.get("changed", {})


def _explains(earlier: Oddity, later: Oddity, edited_too: bool) -> bool:
    """Whether an oddity under some of an edit's changes accounts for one under all of them."""
    if earlier.symptom == later.symptom:
        return True
    return edited_too and later.symptom not in FATAL


def _costs(member: Member, edit: Edit) -> Iterator[tuple[str, str, str]]:
    for change in edit:
        # One dtype's crash says nothing of the next.
        cause = change.label if change.kind == "dtype" else CAUSES[change.kind]
        yield member.target, change.argument, cause
        yield member.target, change.argument, _ANY


def _waves(edits: Sequence[Edit]) -> list[list[Edit]]:
    """Alike edits go in separate rounds, so that a crash can call off the rest of them."""
    waves: list[list[Edit]] = [[] for _ in range(_WAVES)]
    seen = Counter[tuple[str, str]]()
    for edit in edits:
        key = edit[-1].argument, edit[-1].kind
        waves[min(seen[key], _WAVES - 1) if len(edit) == 1 else _WAVES - 1].append(edit)
        seen[key] += 1
    return waves


def _ignore_values(member: Member) -> None:
    """Read only the shape of a random result. The runner checks each varying one alone."""
    if member.form.pick is None and not member.form.result:
        form = dataclasses.replace(member.form, pick="shape")
        member.spelling = Spelling((form,), member.spelling.cast)
