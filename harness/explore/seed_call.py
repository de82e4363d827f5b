"""What the explorer works on: one valid call, and the forms in which the targets spell it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from harness.catalog.traits import Traits, asks_for_a_write
from harness.claims.binding import bind
from harness.claims.spec import Scenario, Spec, Spelling
from harness.explore.anomalies import Anomaly
from harness.inputs.mutation import CAUSES, Mutations, kind_of, mutated
from harness.inputs.roles import points_outside
from harness.model.case import Case
from harness.model.expectation import Oracle
from harness.model.program import Program
from harness.model.result import Result
from harness.model.values import (
    Inputs,
    dtype_of,
)
from harness.programs.flat import (
    FlatCall,
    flat_call,
    inputs_in,
)
from harness.runner.worker import Worker

# An oracle for a variant's result, or None where there is nothing to say. It depends on the variant
# because frameworks document different formulas, and different inputs.
Expected = Callable[["Variant", Result], Oracle | None]
# An independent source of right answers, such as a formula from the docs.
Reference = Callable[[Inputs], Expected]


@dataclass(eq=False)
class Variant:
    """One form of the call on one target."""

    worker: Worker
    spelling: Spelling  # it holds exactly one program
    api: str
    traits: Traits
    main: bool = True  # it speaks for its target; an alias or an in-place form does not
    out_of_place: "Variant | None" = None  # set on an in-place form
    compared: bool = True  # with other targets
    writes: frozenset[str] = frozenset()  # the inputs that it may change

    @property
    def program(self) -> Program:
        return self.spelling.programs[0]

    @property
    def flat(self) -> FlatCall | None:
        return flat_call(self.program)

    @property
    def may_write(self) -> bool:
        """Whether the call, with the arguments that it passes, may be meant to change an input."""
        asked = not self.traits.declared and any(map(asks_for_a_write, self.program.names))
        return self.traits.in_place or asked

    @property
    def wraps_an_input(self) -> bool:
        """Whether the call puts an input inside a tuple or a list.

        A spelling such as `((0, 0), pads)` holds only for the valid call's ranks and lengths.
        """
        terms = self.flat.terms if self.flat else ()
        return any(term[0] in "([" and inputs_in(term) for term in terms)

    @property
    def target(self) -> str:
        return self.worker.target.name

    @property
    def cost(self) -> int:
        return self.worker.profile.relative_cost


class Trial(NamedTuple):
    worker: Worker
    case: Case


@dataclass(eq=False)
class SeedCall:
    """A valid call that the search mutates, with the variants that make it."""

    name: str  # unique in a run
    spec: Spec  # for an example's call, one made up around it
    inputs: Inputs
    variants: list[Variant]
    from_spec: bool = True
    settings: frozenset[str] = frozenset()  # the arguments that set it apart from `args`
    covered: frozenset[str] = frozenset()  # plain arguments that an earlier seed call mutates
    reference: Reference | None = None  # without one, a disagreement blames nobody
    # Valid calls with float tensors where this one has none, for the check of gradients.
    with_more_tensors: Sequence[Inputs] = ()
    is_backward: bool = False  # its variants return the op's gradients

    def expected(self, inputs: Inputs) -> Expected | None:
        return self.reference(inputs) if self.reference else None

    def trial(self, variant: Variant, inputs: Inputs, about: frozenset[str]) -> Trial | None:
        """The trial that runs a variant on some inputs.

        None where the variant has no place for one of the arguments `about`.
        """
        about |= self.settings
        recast = frozenset(
            n for n in about if dtype_of(inputs.get(n)) != dtype_of(self.inputs.get(n))
        )
        scenario, worker = Scenario("", inputs, about, recast), variant.worker
        case = bind(self.spec, variant.spelling, variant.program, scenario, worker.profile)
        case.check = "explore"
        return None if case.known_outcome else Trial(worker, case)


def differing(first: Inputs, second: Inputs) -> frozenset[str]:
    """The arguments that were replaced. A mutated call shares the others with its source."""
    return frozenset(name for name, value in second.items() if value is not first.get(name, ...))


# Each of these symptoms is one fault of an op, whatever the input that shows them.
_OF_THE_OP = ("stray-write", "changes-input", "layout", "precision", "dtype")


@dataclass(eq=False)
class Hit:
    """An anomaly of one variant, under some mutations of a valid call."""

    seed_call: SeedCall
    variant: Variant
    base: Inputs  # the seed call's inputs, or smaller ones
    mutations: Mutations
    anomaly: Anomaly
    result: Result
    also: list[str] = field(default_factory=list)  # other mutations with the same effect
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
