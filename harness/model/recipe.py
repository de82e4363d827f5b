"""What a run found out about one recipe, for one call and one pair of targets."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

RECIPES = "recipes"  # the middle of a recipe's id
# `none`: the spec knows of no remedy. `unneeded`: the plain spelling does not differ.
Status = Literal["passes", "fails", "none", "unneeded"]


@dataclass
class RecipeResult:
    id: str
    source: str  # a target, like `target`
    target: str
    api: str  # of the source's call
    call: str
    plain: str
    says: str
    status: Status
    write: str = ""
    state: dict[str, str] = field(default_factory=dict)  # of the layer in `write`
    when: str = ""
    holds: str = ""
    defaults: dict[str, str] = field(default_factory=dict)  # as Python
    not_for: list[str] = field(default_factory=list)  # the kinds of odd input that it missed
    note: str = ""  # why there is none, or how it fails
    tried: int = 0  # the inputs on which it matched
    gradients: int = 0  # and those on which its gradient did
    own_cases_only: bool = False  # none of the op's inputs was among them
    skips_gradient: bool = False
    explains: list[str] = field(default_factory=list)  # cases whose difference here is this one
    covers: list[str] = field(default_factory=list)
    kind: str = ""  # of the difference that the plain spelling shows
    how: str = ""
    oddity: str = ""  # of the input that shows it

    @property
    def label(self) -> str:
        """Unique among the recipes for one target, but for two calls of one API."""
        return f"{self.id}@{self.source}:{self.api}"

    @property
    def is_withdrawn(self) -> bool:
        return self.status in ("fails", "unneeded")
