"""A checked recipe: how a port of one call goes wrong, and what to write instead."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from harness.conditions.condition import Condition
from harness.model.values import Inputs

if TYPE_CHECKING:
    from harness.claims.spec import Scenario, Spelling


class Translation(NamedTuple):
    """One call of the source framework, its plain spelling in the other, and the remedy."""

    source: "Spelling"
    plain: "Spelling"
    remedy: "Spelling | None"


@dataclass
class Recipe:
    id: str  # op/recipes/name
    source: str  # a framework, like `destination`
    destination: str
    says: str
    translations: list[Translation]
    when: Condition | None = None  # the plain spelling differs
    holds: Condition | None = None  # the remedy matches
    defaults: Inputs = field(default_factory=dict)  # the source's
    derived: Mapping[str, Condition] = field(default_factory=dict)
    scenarios: "list[Scenario]" = field(default_factory=list)
    covers: tuple[str, ...] = ()  # the starts of the ids whose differences have this cause
    has_gradient: bool = True
    is_random: bool = False
    why_none: str = ""
