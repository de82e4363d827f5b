"""API by API, what a run shows of a port from one target to another."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from harness.conditions.condition import Situation, parse_condition
from harness.conditions.facts import Fact, Kind
from harness.conditions.truth import Truth
from harness.divergence import KINDS, is_generated
from harness.divergence import Kind as DivergenceKind
from harness.errors import UserError
from harness.model.recipe import RecipeResult
from harness.model.result import CheckedRecipe, Result, Run, TargetInfo, claim_of, op_of, written_id
from harness.port.binding import Signature
from harness.port.difference import Difference, Group
from harness.port.evidence import Evidence
from harness.port.forms import form_of, plain_call, signatures_for, terms_of
from harness.port.pairs import Cases, Pair, cases_by_op, pairs_of
from harness.port.spelling import keywords_of, spellings_in

_PICK = re.compile(r"\)(\.\w+|\[\d\])$")
_GROUP_RANKS = {group: rank for rank, group in enumerate(Group)}
_KIND_RANKS = {kind: rank for rank, kind in enumerate(KINDS)}


@dataclass(eq=False)
class PortedApi:
    """One API of the source framework, as the spec of one op calls it."""

    op: str
    api: str
    recorded: Sequence[Sequence[str]]  # its signatures
    pairs: list[Pair] = field(default_factory=list)
    recipes: list[CheckedRecipe] = field(default_factory=list)

    @cached_property
    def signatures(self) -> list[Signature]:
        calls = [pair.before.call or "" for pair in self.pairs]
        calls += [checked.recipe.call for checked in self.recipes]
        forms = (form_of(self.api, call) for call in dict.fromkeys(calls))
        return signatures_for(self.recorded, [form for form in forms if form])

    @cached_property
    def _evidence(self) -> Evidence:
        return Evidence(self.api, self.pairs, self.signatures)

    @property
    def alike(self) -> int:
        return sum(pair.is_compared and not pair.found for pair in self.pairs)

    @property
    def uncompared(self) -> int:
        return sum(not pair.is_compared and not is_generated(pair.before) for pair in self.pairs)

    @cached_property
    def is_lacking(self) -> bool:
        """Whether the destination has no such op at all."""
        return bool(self.pairs) and all(pair.lacks_op for pair in self.pairs)

    def usually_takes_tensor(self, parameter: str) -> bool:
        usual = self._evidence.usual_call.get(parameter)
        return usual is not None and usual.kind is Kind.TENSOR

    @cached_property
    def spellings(self) -> list[tuple[Result, Result | None]]:
        return spellings_in(self.pairs)

    @cached_property
    def renamed_keywords(self) -> dict[str, str]:
        """The source's keywords for which the destination's call has another."""
        renamed: dict[str, str] = {}
        for before, after in self.spellings:
            ours, theirs = keywords_of(before), keywords_of(after) if after else {}
            by_term = {term: keyword for keyword, term in theirs.items()}
            renamed |= {k: by_term[t] for k, t in ours.items() if t in by_term and k not in theirs}
        return renamed

    @cached_property
    def lone_pick(self) -> str | None:
        """The part of its result, such as `values`, that just one side's usual call picks.

        The two results were then never compared whole.
        """
        if not self.spellings or self.spellings[0][1] is None:
            return None
        calls = (plain_call(one.call or "") for one in self.spellings[0] if one)
        picks = [_PICK.search(call) for call in calls]
        if bool(picks[0]) == bool(picks[1]):
            return None
        return picks[0][1].lstrip(".") if picks[0] else "the destination's"

    @cached_property
    def tried(self) -> dict[str, set[Kind | None]]:
        """The parameters that some compared call passes, with the kinds of their values."""
        results = [pair.before for pair in self.pairs if pair.is_compared]
        kinds: dict[str, set[Kind | None]] = defaultdict(set)
        for result in results:
            for name, fact in self._evidence.facts(result).items():
                if fact.is_given:
                    kinds[name].add(fact.kind)
        for checked in self.recipes:
            if checked.before and (form := form_of(self.api, checked.recipe.call)):
                for name in terms_of(form, self.signatures):
                    kinds[name].add(self._evidence.facts(checked.before).get(name, Fact()).kind)
        return dict(kinds)

    @cached_property
    def differences(self) -> list[Difference]:
        """Those that the spec's recipes describe, and those that none accounts for."""
        described, others = self._accounted
        return sorted([*described, *self._evidence.differences(others)], key=rank_of)

    @property
    def differences_by_claim(self) -> list[Difference]:
        """The same, but with no conditions worked out, which takes most of the time."""
        described, others = self._accounted
        found: dict[Hashable, Difference] = {}
        for pair in others:
            assert pair.found and pair.after
            key = pair.lacks_op or pair.before.claim, pair.found.kind, pair.oddity
            if key not in found:
                sides = pair.before, pair.after
                found[key] = Difference(self.op, *pair.found, *sides, pair.oddity or "")
            found[key].cases.append(pair.before.id)
        return [*described, *found.values()]

    @cached_property
    def _accounted(self) -> tuple[list[Difference], list[Pair]]:
        found = [self._described(checked) for checked in self.recipes if checked.after]
        others = []
        for pair in (pair for pair in self.pairs if pair.found):
            call = Situation(self._evidence.facts(pair.before) if found else {})
            if known := next((one for one in found if _accounts_for(one, pair, call)), None):
                known.cases.append(pair.before.id)
            else:
                others.append(pair)
        return found, others

    def _described(self, checked: CheckedRecipe) -> Difference:
        recipe, before, after = checked.recipe, checked.before, checked.after
        assert before and after
        if not _is_sound(recipe):
            raise UserError(f"the recipe {recipe.id} is damaged in the results; run again")
        form = form_of(self.api, recipe.call)
        terms = terms_of(form, self.signatures) if form else {}
        kind = cast(DivergenceKind, recipe.kind)
        return Difference(
            self.op, kind, recipe.how, before, after, recipe.oddity, recipe.when, [], recipe, terms
        )


def rank_of(difference: Difference) -> tuple[int, int, bool]:
    return _GROUP_RANKS[difference.group], _KIND_RANKS[difference.kind], difference.recipe is None


def _is_sound(recipe: RecipeResult) -> bool:
    try:
        for text in filter(None, (recipe.when, recipe.holds)):
            parse_condition(text)
    except ValueError:
        return False
    return recipe.kind in KINDS


def _accounts_for(difference: Difference, pair: Pair, call: Situation) -> bool:
    """Whether a recipe was checked on this very call and input, or says that it covers the case."""
    recipe, case = difference.recipe, written_id(pair.before.id)
    assert recipe
    if any(case == one or case.startswith((f"{one}/", f"{one}[")) for one in recipe.covers):
        return True
    is_silent = pair.found is not None and pair.found.kind == "silent" and not pair.oddity
    if is_silent and difference.group is not Group.SILENT:
        return False  # the remedy may cure it, but a lesser warning must not stand in for it
    if is_generated(pair.before):
        return claim_of(case) in recipe.explains and difference.applies(call) is not Truth.NO
    return case in recipe.explains


def ported_apis(
    run: Run,
    source: TargetInfo,
    destination: TargetInfo,
    cases: Mapping[str, Mapping[str, Cases]] | None = None,
) -> list[PortedApi]:
    """Each API that the source ran. `cases` spares a caller with many pairs their grouping."""
    ours, theirs = (
        cases[t.name] if cases else cases_by_op(run, t.name) for t in (source, destination)
    )
    found: dict[tuple[str, str], PortedApi] = {}

    def api_of(op: str, api: str) -> PortedApi:
        if (op, api) not in found:
            found[op, api] = PortedApi(op, api, source.signatures.get(api, ()))
        return found[op, api]

    for op, own in ours.items():
        for pair in pairs_of(own, theirs.get(op, {})):
            api_of(op, pair.before.api).pairs.append(pair)
    for checked in run.recipes:
        if (checked.recipe.source, checked.recipe.target) == (source.name, destination.name):
            api_of(op_of(checked.recipe.id), checked.recipe.api).recipes.append(checked)
    return sorted(found.values(), key=lambda one: one.op)
