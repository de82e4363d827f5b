"""A spec once it is checked: its claims, and its cases before any target is chosen."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.model.expectation import NO_EXPECTATION, Expectation
from harness.model.program import Program
from harness.model.result import SPELLING_MARK, Citation
from harness.model.traits import Trait
from harness.model.values import Inputs

FORMAT = 2  # the newest spec format


@dataclass(frozen=True)
class Spelling:
    """One way in which a framework makes the call: the real op, a reimplementation, or both."""

    programs: tuple[Program, ...]
    cast: dict[str, str] = field(default_factory=dict)
    docs: str | None = None
    state: dict[str, str] = field(default_factory=dict)  # a layer's attribute, and its input
    name: str = ""  # for one under `also`, what its ids end in

    def case_id(self, written_id: str) -> str:
        return f"{written_id}{SPELLING_MARK}{self.name}" if self.name else written_id

    def takes(self, program: Program) -> frozenset[str]:
        """The arguments that one of its programs has a place for."""
        return frozenset([*program.names, *self.state.values()])


@dataclass(slots=True)
class Scenario:
    """A written case, with its inputs spelled out."""

    id: str
    inputs: Inputs
    about: frozenset[str] = frozenset()  # the arguments that it sets or casts
    recast: frozenset[str] = frozenset()  # those whose dtype is the point, and is never adapted
    expect: Expectation = NO_EXPECTATION
    control: "Scenario | None" = None  # of an error case, where the spec writes one


@dataclass
class SpecClaim:
    """A claim, or the op's probes, which have no citations."""

    id: str
    says: str
    citations: dict[str, list[Citation]]
    spellings: dict[str, Spelling]
    scenarios: list[Scenario]
    also: dict[str, list[Spelling]] = field(default_factory=dict)

    def case_ids(self, scenario: Scenario) -> list[str]:
        """The ids that a scenario has, on one framework or another."""
        others = (spelling for spellings in self.also.values() for spelling in spellings)
        return [scenario.id, *(spelling.case_id(scenario.id) for spelling in others)]


@dataclass
class Spec:
    path: Path
    op: str
    summary: str
    args: Inputs
    arguments: frozenset[str]  # `args`, and those that only some cases give
    spellings: dict[str, Spelling]
    claims: list[SpecClaim]
    traits: frozenset[Trait] | None = None  # None where the spec does not say
    digest: str = ""  # of the file's text

    @property
    def family(self) -> str:
        return self.path.parent.name
