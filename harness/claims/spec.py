"""A spec once it is checked: its claims, and its cases before any target is chosen."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from harness.conditions.condition import Condition
from harness.formulas.formula import Formula
from harness.model.expectation import NO_EXPECTATION, Expectation
from harness.model.program import Program
from harness.model.result import SPELLING_MARK, Citation
from harness.model.traits import Trait
from harness.model.values import Inputs
from harness.sampling.domains import InputSpace

FORMAT = 2  # the newest spec format
GENERATED = "generated"  # the last part of the id of a formula's results


@dataclass(frozen=True)
class Spelling:
    """One way in which a framework makes the call: the real op, a reimplementation, or both."""

    programs: tuple[Program, ...]
    cast: dict[str, str] = field(default_factory=dict)
    docs: str | None = None
    state: dict[str, str] = field(default_factory=dict)  # a layer's attribute, and its input
    name: str = ""  # for one under `also`, what its ids end in
    lender: str = ""  # the framework that it was written for, where a target has borrowed it

    def case_id(self, written_id: str) -> str:
        return f"{written_id}{SPELLING_MARK}{self.name}" if self.name else written_id

    def takes(self, program: Program) -> frozenset[str]:
        """The arguments that one of its programs has a place for."""
        return frozenset([*program.names, *self.state.values()])

    def copies(self, name: str) -> bool:
        """Whether an input only goes into building or loading a layer, which keeps a copy."""
        if not self.state:
            return False
        call = "\n".join(self.programs[0].body[1:])
        return name in self.state.values() or not re.search(rf"\b{name}\b", call)


@dataclass(slots=True)
class Scenario:
    """A written case, with its inputs spelled out."""

    id: str
    inputs: Inputs
    about: frozenset[str] = frozenset()  # the arguments that it sets or casts
    recast: frozenset[str] = frozenset()  # those whose dtype is the point, and is never adapted
    expect: Expectation = NO_EXPECTATION
    control: "Scenario | None" = None  # of an error case, where the spec writes one

    @property
    def name(self) -> str:
        """The case's key in the spec."""
        return self.id.rpartition("/")[2].partition("[")[0]


@dataclass(frozen=True)
class GeneratedCase:
    """All the generated inputs of one dtype, which give one result."""

    id: str
    dtype: str
    is_probe: bool = False
    in_all_spellings: bool = False  # the others mostly share the usual one's kernels


@dataclass(frozen=True)
class FormulaCheck:
    formula: Formula
    space: InputSpace
    dtypes: tuple[str, ...]
    differentiated: tuple[str, ...]  # the inputs whose gradients are checked

    @property
    def main_dtype(self) -> str:
        """The one that gets every group of inputs."""
        return next((one for one in ("float32", "int64") if one in self.dtypes), self.dtypes[0])


@dataclass
class SpecClaim:
    """A claim, or the op's probes, which have no citations."""

    id: str
    says: str
    citations: dict[str, list[Citation]]
    spellings: dict[str, Spelling]
    scenarios: list[Scenario]
    also: dict[str, list[Spelling]] = field(default_factory=dict)
    formula: FormulaCheck | None = None
    generated: list[GeneratedCase] = field(default_factory=list)
    check: str = "formula"  # what the generated cases check, or `gradient`

    @property
    def cases(self) -> list[Scenario | GeneratedCase]:
        return [*self.scenarios, *self.generated]

    def case_ids(self, scenario: Scenario | GeneratedCase) -> list[str]:
        """The ids that a scenario has, on one framework or another."""
        if isinstance(scenario, GeneratedCase) and not scenario.in_all_spellings:
            return [scenario.id]
        others = (spelling for spellings in self.also.values() for spelling in spellings)
        return [scenario.id, *(spelling.case_id(scenario.id) for spelling in others)]


class Translation(NamedTuple):
    """One call of the source framework, its plain spelling in the other, and the remedy."""

    source: Spelling
    plain: Spelling
    remedy: Spelling | None


@dataclass
class Recipe:
    """How the port of a call goes wrong, and what to write instead."""

    id: str  # op/recipes/name
    source: str  # a framework, like `destination`
    destination: str
    says: str
    translations: list[Translation]
    when: Condition | None = None  # the plain spelling differs
    holds: Condition | None = None  # the remedy matches
    defaults: Inputs = field(default_factory=dict)  # the source's
    derived: Mapping[str, Condition] = field(default_factory=dict)
    scenarios: list[Scenario] = field(default_factory=list)
    covers: tuple[str, ...] = ()  # the starts of the ids whose differences have this cause
    has_gradient: bool = True
    is_random: bool = False
    is_slow: bool = False
    why_none: str = ""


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
    recipes: list[Recipe] = field(default_factory=list)

    @property
    def rows(self) -> list[SpecClaim]:
        """The claims, each followed by the rows of its formula's gradient."""
        return [row for claim in self.claims for row in (claim, *_gradient_rows(claim))]

    @property
    def family(self) -> str:
        return self.path.parent.name


def generated_cases(claim_id: str, dtypes: Iterable[str], main: str) -> list[GeneratedCase]:
    return [
        GeneratedCase(f"{claim_id}/{GENERATED}[{dtype}]", dtype, False, dtype in (main, "int64"))
        for dtype in dtypes
    ]


def _gradient_rows(claim: SpecClaim) -> list[SpecClaim]:
    check = claim.formula
    dtypes = [one for one in ("float32", "float64") if check and one in check.dtypes]
    if not (check and check.differentiated and dtypes):
        return []
    # No written id has a colon.
    row = replace(claim, id=f"{claim.id}:gradient", scenarios=[], check="gradient")
    row.says = f"The gradient is the derivative of this: {claim.says}"
    row.generated = generated_cases(row.id, dtypes, dtypes[0])
    kinks = replace(row, id=f"{claim.id}:kinks", citations={})
    kinks.says = "The gradient where the formula has none. The docs are silent."
    kinks.generated = [GeneratedCase(f"{kinks.id}/ties", dtypes[0], is_probe=True)]
    return [row, kinks]
