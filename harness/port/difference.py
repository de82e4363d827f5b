"""One way in which a call behaves otherwise after a port, and which calls it applies to."""

import ast
import enum
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from harness.conditions.condition import Condition, Situation, parse_condition
from harness.conditions.facts import Fact, Kind, left_out
from harness.conditions.truth import Truth
from harness.divergence import Kind as DivergenceKind
from harness.model.recipe import RecipeResult
from harness.model.result import Result
from harness.port.binding import default_fact
from harness.port.forms import Terms


class Group(enum.StrEnum):
    """What matters most to someone who ports comes first."""

    SILENT = "silent"
    LOUD = "loud"
    EXOTIC = "exotic"


GROUP_TITLES = {
    Group.SILENT: "Silent differences on everyday values",
    Group.LOUD: "Calls that fail loudly",
    Group.EXOTIC: "Differences on unusual input",
}


@dataclass(eq=False)
class Difference:
    op: str
    kind: DivergenceKind
    how: str
    before: Result
    after: Result
    oddity: str = ""  # what input it needs, if no everyday one shows it
    when: str = ""
    cases: list[str] = field(default_factory=list)  # the ids of those that show it
    recipe: RecipeResult | None = None  # the spec's account of it, whether or not with a remedy
    terms: Terms = field(default_factory=dict)  # what the recipe's call passes

    @property
    def api(self) -> str:
        return self.before.api

    @property
    def group(self) -> Group:
        if self.oddity:
            return Group.EXOTIC
        return Group.SILENT if self.kind == "silent" else Group.LOUD

    @property
    def remedy(self) -> RecipeResult | None:
        return self.recipe if self.recipe and self.recipe.status == "passes" else None

    def applies(self, call: Situation) -> Truth:
        """Whether a call, with its arguments by parameter, has this difference."""
        pinned = (
            parse_condition(f"{name} == {term.value!r}").holds(call)
            for name, term in self.terms.items()
            if isinstance(term, ast.Constant) and isinstance(term.value, str | bool)
        )
        return min([self._holds(self.when, call), *pinned])

    def is_remedied(self, call: Situation) -> bool:
        """Whether there is a recipe, and the call is not seen to break its conditions."""
        return self.remedy is not None and self._holds(self.remedy.holds, call) is not Truth.NO

    def _holds(self, text: str, call: Situation) -> Truth:
        if not text:
            return Truth.YES
        condition = parse_condition(text)
        if self.recipe:
            named = [
                ast.unparse(t)
                for p in call.by_keyword
                if isinstance(t := self.terms.get(p), ast.Name)
            ]
            arguments = self._by_name(condition, call.arguments)
            call = replace(call, arguments=arguments, by_keyword=named)
        return condition.holds(call)

    def _by_name(self, condition: Condition, arguments: Mapping[str, Fact]) -> dict[str, Fact]:
        """A recipe speaks of the spec's arguments. Those that the call lacks cannot be seen."""
        assert self.recipe
        facts = {name: Fact(Kind.TENSOR) for name in condition.names}
        for parameter, term in self.terms.items():
            term = term.value if isinstance(term, ast.Starred) else term
            if isinstance(term, ast.Name) and term.id in facts:
                fact, default = arguments.get(parameter), self.recipe.defaults.get(term.id)
                is_passed = fact is not None and fact.is_given is not False
                absent = left_out(default_fact(default) if default else None)
                facts[term.id] = fact if fact and is_passed else absent
        return facts
