"""A spec once it is checked: its claims, and its cases before any target is chosen."""

from dataclasses import dataclass, field
from pathlib import Path

from harness.model.case import Expectation
from harness.model.result import Citation
from harness.model.task import Form
from harness.model.values import Value


@dataclass(frozen=True)
class Spelling:
    """One framework's way to make the call: the real op, a reimplementation, or both."""

    forms: tuple[Form, ...]
    cast: dict[str, str] = field(default_factory=dict)
    docs: str | None = None


@dataclass(slots=True)
class Scenario:
    id: str
    inputs: dict[str, Value]
    about: frozenset[str]  # the arguments that it sets or casts
    recast: frozenset[str]  # those whose dtype is the point, which no adaptation may change
    expect: Expectation


@dataclass
class SpecClaim:
    """A claim, or the op's probes, which have no citations."""

    id: str
    says: str
    citations: dict[str, list[Citation]]
    spellings: dict[str, Spelling]
    scenarios: list[Scenario]


@dataclass
class Spec:
    path: Path
    op: str
    summary: str
    args: dict[str, Value]
    arguments: frozenset[str]  # `args`, and those that only some cases give
    spellings: dict[str, Spelling]
    claims: list[SpecClaim]

    @property
    def family(self) -> str:
        return self.path.parent.name
