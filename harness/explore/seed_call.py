"""What the explorer works on: one valid call, and the forms in which the targets spell it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.catalog.traits import Traits, stem_of
from harness.claims.cases import api_of, cases_for
from harness.claims.spec import Scenario, Spec, Spelling
from harness.explore.anomalies import Anomaly
from harness.inputs.mutation import CAUSES, Mutations, kind_of, mutated
from harness.inputs.roles import points_outside
from harness.inputs.tensors import Inputs
from harness.model.case import Case
from harness.model.result import Result
from harness.model.task import Form, names_in
from harness.model.values import items_of
from harness.notation.parse import dtype_of
from harness.runner.worker import Worker


@dataclass(eq=False)
class Variant:
    """One form of the call on one target."""

    worker: Worker
    spelling: Spelling  # of one form
    traits: Traits
    main: bool = True  # it speaks for its target; an alias or an in-place form does not
    out_of_place: "Variant | None" = None  # set on an in-place form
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
class SeedCall:
    name: str  # unique in a run
    spec: Spec  # for an example's call, one made up around it
    inputs: Inputs
    variants: list[Variant]
    from_spec: bool = True
    settings: frozenset[str] = frozenset()  # where it is not the spec's `args`
    covered: frozenset[str] = frozenset()  # plain arguments that an earlier seed_call changes

    def trial(self, variant: Variant, inputs: Inputs, about: frozenset[str]) -> Trial | None:
        """None where the variant's form has no place for one of the arguments `about`."""
        about |= self.settings
        recast = frozenset(
            n for n in about if dtype_of(inputs.get(n)) != dtype_of(self.inputs.get(n))
        )
        scenario = Scenario("", inputs, about, recast, {})
        worker = variant.worker
        (case,) = cases_for(
            self.spec, variant.spelling, scenario, worker.profile, worker.target.mode
        )
        case.check = "explore"
        return None if case.known_outcome else Trial(worker, case)


def differing(first: Inputs, second: Inputs) -> frozenset[str]:
    """The arguments that were replaced. An mutations shares the others with the call it began from."""
    return frozenset(name for name, value in second.items() if value is not first.get(name, ...))


# These are one fault of an op, whatever the input that shows them.
_OF_THE_OP = ("stray-write", "changes-input", "layout", "precision", "dtype")


@dataclass(eq=False)
class Hit:
    """An anomaly of one variant, under one mutations of a valid call."""

    seed_call: SeedCall
    variant: Variant
    base: Inputs  # the seed_call's inputs, or smaller ones
    mutations: Mutations
    anomaly: Anomaly
    result: Result
    also: list[str] = field(
        default_factory=list
    )  # the labels of other candidates with the same effect
    known: str | None = None  # the claim that shows it already

    @property
    def inputs(self) -> Inputs:
        inputs = mutated(self.base, self.mutations)
        assert inputs is not None
        return inputs

    @property
    def symptom(self) -> str:
        return self.anomaly.symptom

    @property
    def kind(self) -> str:
        if self.result.verdict == "unsupported":
            return "dtype"
        # Shortening a tensor, or taking another axis, can leave a good index out of range.
        if points_outside(self.inputs) and not points_outside(self.base):
            return "index-outside"
        return kind_of(self.mutations)

    @property
    def cause(self) -> str:
        return "" if self.symptom in _OF_THE_OP else CAUSES[self.kind]

    @property
    def stem(self) -> str:
        """Ops that differ only in direction or in rank share their code, and so their faults."""
        mains = (m for m in self.seed_call.variants if m.main and m.target == self.variant.target)
        stem = stem_of(next(mains, self.variant).api)
        return re.sub(r"\dd(?![a-z])", "", stem).replace("min", "max")
