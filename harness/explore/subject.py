"""What the explorer works on: one valid call, and the forms in which the targets spell it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.explore.change import CAUSES, Edit, edited, kind_of
from harness.explore.habits import Habits, stem_of
from harness.explore.roles import points_outside
from harness.explore.tensors import Inputs
from harness.judge.oddities import Oddity
from harness.model.case import Case
from harness.model.result import Result
from harness.model.task import Form, names_in
from harness.model.values import items_of
from harness.runner.worker import Worker
from harness.spec.cases import api_of, cases_for
from harness.spec.spec import Scenario, Spec, Spelling
from harness.spec.values import dtype_of


@dataclass(eq=False)
class Member:
    """One form of the call on one target."""

    worker: Worker
    spelling: Spelling  # of one form
    habits: Habits
    main: bool = True  # it speaks for its target; an alias or an in-place form does not
    out_of_place: "Member | None" = None  # set on an in-place form
    compared: bool = True  # with other targets
    writes: frozenset[str] = frozenset()  # the inputs that it may change

    @property
    def form(self) -> Form:
        return self.spelling.forms[0]

    @property
    def wraps_an_input(self) -> bool:
        """A spelling such as `((0, 0), pads)` holds only for the valid call's ranks and lengths."""
        terms = [*self.form.positional, *self.form.keywords.values()]
        return any(any(names_in(items_of(term))) for term in terms)

    @property
    def target(self) -> str:
        return self.worker.target.name

    @property
    def cost(self) -> int:
        return self.worker.profile.relative_cost

    @property
    def api(self) -> str:
        return api_of(self.form, self.worker.profile)


class Trial(NamedTuple):
    worker: Worker
    case: Case


@dataclass(eq=False)
class Subject:
    name: str  # unique in a run
    spec: Spec  # for an example's call, one made up around it
    inputs: Inputs
    members: list[Member]
    from_spec: bool = True
    settings: frozenset[str] = frozenset()  # where it is not the spec's `args`
    covered: frozenset[str] = frozenset()  # plain arguments that an earlier subject changes

    def trial(self, member: Member, inputs: Inputs, about: frozenset[str]) -> Trial | None:
        """None where the member's form has no place for one of the arguments `about`."""
        about |= self.settings
        recast = frozenset(
            n for n in about if dtype_of(inputs.get(n)) != dtype_of(self.inputs.get(n))
        )
        scenario = Scenario("", inputs, about, recast, {})
        worker = member.worker
        (case,) = cases_for(
            self.spec, member.spelling, scenario, worker.profile, worker.target.mode
        )
        case.check = "explore"
        return None if case.settled else Trial(worker, case)


def differing(first: Inputs, second: Inputs) -> frozenset[str]:
    """The arguments that were replaced. An edit shares the others with the call it began from."""
    return frozenset(name for name, value in second.items() if value is not first.get(name, ...))


# These are one fault of an op, whatever the input that shows them.
_OF_THE_OP = ("stray-write", "changes-input", "layout", "precision", "dtype")


@dataclass(eq=False)
class Hit:
    """An oddity of one member, under one edit of a valid call."""

    subject: Subject
    member: Member
    base: Inputs  # the subject's inputs, or smaller ones
    edit: Edit
    oddity: Oddity
    result: Result
    also: list[str] = field(default_factory=list)  # the labels of other edits with the same effect
    known: str | None = None  # the claim that shows it already

    @property
    def inputs(self) -> Inputs:
        inputs = edited(self.base, self.edit)
        assert inputs is not None
        return inputs

    @property
    def symptom(self) -> str:
        return self.oddity.symptom

    @property
    def kind(self) -> str:
        if self.result.verdict == "unsupported":
            return "dtype"
        # Shortening a tensor, or taking another axis, can leave a good index out of range.
        if points_outside(self.inputs) and not points_outside(self.base):
            return "index-outside"
        return kind_of(self.edit)

    @property
    def cause(self) -> str:
        return "" if self.symptom in _OF_THE_OP else CAUSES[self.kind]

    @property
    def stem(self) -> str:
        """Ops that differ only in direction or in rank share their code, and so their faults."""
        mains = (m for m in self.subject.members if m.main and m.target == self.member.target)
        stem = stem_of(next(mains, self.member).api)
        return re.sub(r"\dd(?![a-z])", "", stem).replace("min", "max")
