"""What the calls of one API passed in a run, and which of those calls differ."""

import dataclasses
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from harness.conditions.condition import AS_SHOWN, WRITTEN, Situation
from harness.conditions.facts import fact_of
from harness.conditions.truth import Truth
from harness.divergence import is_generated
from harness.model.observation import Returned
from harness.model.result import Result, op_of
from harness.port.binding import Signature, bind_facts
from harness.port.contrast import contrast
from harness.port.difference import Difference
from harness.port.forms import Form, facts_of, form_of
from harness.port.inference import OUTSIDE, Facts, infer_terms, traits_of, usual_call
from harness.port.pairs import Pair

_COMMON = 0.2  # the share of like inputs that must differ for any call to be suspect


@dataclass(eq=False)
class Evidence:
    api: str
    pairs: Sequence[Pair]
    signatures: Sequence[Signature]
    _known_facts: dict[int, Facts] = field(default_factory=dict)  # by a result's identity

    def differences(self, pairs: Sequence[Pair]) -> list[Difference]:
        """One difference for each condition. A pair joins the first whose condition it meets."""
        found: list[tuple[list[str], Difference]] = []
        conditions = {pair: self._terms(pair) for pair in pairs}
        for pair in sorted(pairs, key=lambda one: len(conditions[one])):
            assert pair.found and pair.after
            terms, oddity = conditions[pair], pair.oddity or ""
            situation = Situation(self.facts(pair.before))
            fitting = (
                one
                for own, one in found
                if (one.kind, one.oddity) == (pair.found.kind, oddity)
                if _unseen(own) == _unseen(terms) and one.applies(situation) is not Truth.NO
            )
            if (difference := next(fitting, None)) is None:
                when = " and ".join(terms)
                difference = Difference(
                    op_of(pair.before.id), *pair.found, pair.before, pair.after, oddity, when
                )
                found.append((terms, difference))
            difference.cases.append(pair.before.id)
        return [difference for _, difference in found]

    def _terms(self, pair: Pair) -> list[str]:
        before, after = pair.before, pair.after
        assert after
        if pair.lacks_op:
            return []
        if is_generated(before):
            # The input that is shown was made as small as it could be, and says nothing of options.
            fails_plainly = any("plain/defaults" in names for names in after.failures.values())
            return [] if fails_plainly and self._is_usual(before) else [f"{AS_SHOWN}()"]
        if not self._is_usual(before):
            return [f"{AS_SHOWN}()"]
        if _differs_only_in_memory(before, after):
            return [f"{WRITTEN}()"]
        facts = self.facts(before)
        differing, alike = (self._counts[traits_of(facts), differs] for differs in (True, False))
        # An error that depends on values is mostly about a bad index or shape.
        is_silent = pair.found is not None and pair.found.kind == "silent"
        is_common = is_silent and differing >= _COMMON * (differing + alike)
        return infer_terms(facts, self._alike_calls, self.usual_call, is_common)

    @cached_property
    def _counts(self) -> Counter[tuple[Hashable, bool]]:
        """How many inputs of each kind differ, and how many do not."""
        compared = (pair for pair in self.pairs if pair.is_compared)
        return Counter((traits_of(self.facts(p.before)), bool(p.found)) for p in compared)

    def _is_usual(self, result: Result) -> bool:
        """Whether its program does no more around the call than most of the op's programs."""
        form = self._form(result)
        return form is not None and form.context <= self._usual_context

    @cached_property
    def _alike_calls(self) -> list[Facts]:
        results = (pair.before for pair in self.pairs if pair.is_compared and not pair.found)
        alike = map(self.facts, filter(self._is_usual, results))
        return list({traits_of(facts): facts for facts in alike}.values())

    @cached_property
    def usual_call(self) -> Facts:
        returned = (p.before for p in self.pairs if isinstance(p.before.observed, Returned))
        return usual_call([self.facts(result) for result in returned])

    @cached_property
    def _usual_context(self) -> frozenset[str]:
        forms = (self._form(pair.before) for pair in self.pairs)
        counts = Counter(form.context for form in forms if form)
        return counts.most_common(1)[0][0] if counts else frozenset()

    def _form(self, result: Result) -> Form | None:
        return form_of(self.api, result.call or "")

    def facts(self, result: Result) -> Facts:
        if id(result) not in self._known_facts:
            form = self._form(result)
            facts = form and bind_facts(facts_of(form, result.inputs), self.signatures)
            outside = (one for one in result.inputs.items() if form and one[0] not in form.names)
            others = {f"{OUTSIDE}{name}": fact_of(value) for name, value in outside}
            self._known_facts[id(result)] = {**(facts or {}), **others}
        return self._known_facts[id(result)]


def _unseen(terms: Sequence[str]) -> set[str]:
    return {f"{AS_SHOWN}()", f"{WRITTEN}()"}.intersection(terms)


def _differs_only_in_memory(before: Result, after: Result) -> bool:
    seen = before.observed
    if not isinstance(seen, Returned) or seen.shares is None:
        return False
    blind = dataclasses.replace(before, observed=dataclasses.replace(seen, shares=None))
    return contrast(dataclasses.replace(blind, verdict=after.verdict), after) is None
