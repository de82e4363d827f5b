"""The rounds that check one recipe for one call of the source framework.

The source runs first, and says which inputs count and what their results are. The remedy must
match on every everyday input that `holds` admits. Where it misses an odd one, that kind of input
joins its conditions. The plain spelling runs only until it has shown the difference.
"""

import dataclasses
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from harness.claims.cases import api_of
from harness.claims.spec import Recipe, Scenario, Spec, Spelling, Translation
from harness.divergence import ran
from harness.generated.attempts import Request, Steps, together
from harness.model.describe import describe_observation, describe_value
from harness.model.observation import Returned, Skipped, changed_by
from harness.model.recipe import RecipeResult
from harness.model.result import CheckedRecipe, Result, claim_of
from harness.model.task import Call
from harness.model.values import MAX_KEPT, abridged, dtype_of
from harness.port.oddities import Everyday, Oddity
from harness.recipes.compare import Contrast, as_result, compare, is_telling
from harness.recipes.inputs import differentiated
from harness.recipes.trial import Sides, Trial, gradient_trials, trials_of
from harness.runner.blame import Care
from harness.runner.worker import Worker

GRADIENTS = 3  # the inputs whose gradient is compared, unless the run is thorough
_FIRST_TRIES = 2  # of the plain spelling
_MAX_NOTE = 160  # characters, for each of a note's parts


@dataclass
class RecipeCheck:
    spec: Spec
    recipe: Recipe
    calls: Translation
    source: Worker
    destination: Worker
    written: Sequence[Scenario]
    generated: Sequence[Scenario]
    thorough: bool
    _before: dict[Trial, Result] = field(default_factory=dict)
    _oddities: dict[Trial, Oddity | None] = field(default_factory=dict)

    def run(self) -> Steps[list[CheckedRecipe]]:
        sides = Sides(self.source.profile, self.destination.profile)
        # The op's own inputs are too small to show a distribution.
        is_alone = self.recipe.is_random or (self.recipe.is_slow and not self.thorough)
        shared = [] if is_alone else [*self.written, *self.generated]
        scenarios = [*self.recipe.scenarios, *shared]
        yield from self._run_source(trials_of(self.spec, self.recipe, self.calls, scenarios, sides))
        yield from self._run_source(self._gradient_trials(sides))
        remedied, shown = yield from together([self._try_remedy(), self._find_difference()])
        return [self._conclude(remedied, shown)]

    def _run_source(self, trials: Sequence[Trial]) -> Steps[None]:
        everyday = Everyday.around(self.spec.args)
        requests = [Request(self.source, trial.source, Care.AGAIN) for trial in trials]
        for trial, observed in zip(trials, (yield requests), strict=True):
            if isinstance(observed, Returned):
                api = self._api(self.calls.source, self.source)
                name = self.source.target.name
                self._before[trial] = as_result(trial, name, api, trial.source, observed)
                self._oddities[trial] = everyday.oddity(trial.source.inputs, observed)

    def _gradient_trials(self, sides: Sides) -> list[Trial]:
        """The recipe's own cases, and then generated inputs with no ties or tails."""
        own = {one.id for one in self.recipe.scenarios}
        generated = {one.id for one in self.generated}
        usable = [trial for trial in self._before if not self._oddities[trial]]
        others = [t for t in usable if t.is_held and t.names[0] not in own]
        drawn = [t for t in others if t.names[0] in generated and " values/" not in t.names[0]]
        others = drawn or [trial for trial in others if trial.names[0] not in generated][:1]
        chosen = [trial for trial in usable if trial.names[0] in own]
        chosen += others if self.thorough else others[:GRADIENTS]
        names = differentiated(self.spec)
        return [
            backward
            for trial in chosen
            for backward in gradient_trials(
                trial, self._before[trial].observed, names, self.calls, sides
            )
        ]

    def _compare(
        self, spelling: Spelling, calls: dict[Trial, Call | None], care: Care = Care.AGAIN
    ) -> Steps[dict[Trial, Contrast]]:
        runnable = {trial: call for trial, call in calls.items() if call}
        requests = [Request(self.destination, call, care) for call in runnable.values()]
        observed = dict(zip(runnable, (yield requests), strict=True))
        name, api = self.destination.target.name, self._api(spelling, self.destination)
        contrasts = {}
        for trial, call in calls.items():
            seen = observed.get(trial) or Skipped("it cannot take these arguments")
            after = as_result(trial, name, api, call or trial.source, seen)
            contrasts[trial] = compare(trial, self._before[trial], after)
        return contrasts

    def _try_remedy(self) -> Steps[dict[Trial, Contrast]]:
        if self.calls.remedy is None:
            return {}
        due = [
            t for t in self._before if t.is_held and (self.recipe.has_gradient or not t.is_gradient)
        ]
        found = yield from self._compare(self.calls.remedy, {t: t.remedy for t in due})
        # A neighbour's damage must not withdraw a recipe.
        confirmed = None
        while (missed := self._first_miss(found)) and missed is not confirmed:
            found |= yield from self._compare(
                self.calls.remedy, {missed: missed.remedy}, Care.ALONE
            )
            confirmed = missed
        return found

    def _first_miss(self, found: dict[Trial, Contrast]) -> Trial | None:
        missed = (trial for trial, one in found.items() if _misses(one))
        return next((trial for trial in missed if not self._excuse(trial, found[trial])), None)

    def _excuse(self, trial: Trial, missed: Contrast) -> Oddity | None:
        """The limit of a remedy that a miss shows, if it is no reason to withdraw it.

        That is an odd input, a write to a view, or a dtype that it refuses and `args` lacks.
        """
        if oddity := self._oddities[trial]:
            return oddity
        if any(name.endswith(".base") for name in changed_by(missed.before.observed)):
            return Oddity.VIEW
        given, usual = trial.source.inputs, self.spec.args
        is_recast = any(dtype_of(given[n]) != dtype_of(usual[n]) for n in given.keys() & usual)
        is_refused = missed.found is not None and missed.found.kind in ("refused", "lacking")
        return Oddity.DTYPE if is_recast and is_refused else None

    def _find_difference(self) -> Steps[dict[Trial, Contrast]]:
        """The trials on which the plain spelling differs, as far as it was tried."""
        everyday = [trial for trial in self._before if not self._oddities[trial]]
        first = max(_FIRST_TRIES, len(self.recipe.scenarios))
        odd = [trial for trial in self._before if self._oddities[trial]]
        differing: dict[Trial, Contrast] = {}
        for at, portion in enumerate((everyday[:1], everyday[1:first], everyday[first:], odd)):
            found = yield from self._compare(self.calls.plain, {t: t.plain for t in portion})
            differing |= {trial: one for trial, one in found.items() if one.found}
            # After an error on the very first input, a silent difference may yet come.
            if differing and (at or any(map(_is_silent, differing.values()))):
                break
        return differing

    def _conclude(
        self, remedied: dict[Trial, Contrast], differing: dict[Trial, Contrast]
    ) -> CheckedRecipe:
        result = self._described()
        matched = [trial for trial, one in remedied.items() if not _misses(one)]
        result.gradients = sum(trial.is_gradient for trial in matched)
        result.tried = len(matched) - result.gradients
        result.own_cases_only = (
            bool(matched)
            and not self.recipe.is_random
            and all(name.startswith(self.recipe.id) for t in matched for name in t.names)
        )
        odd = {self._excuse(trial, one) for trial, one in remedied.items() if _misses(one)}
        result.not_for = [oddity.value for oddity in Oddity if oddity in odd]
        is_shown = any(not self._oddities[t] and is_telling(t, self._before[t]) for t in matched)
        if missed := self._first_miss(remedied):
            result.status, result.note = "fails", _describe_miss(remedied[missed])
        elif remedied and not is_shown:
            result.status, result.note = "fails", "no everyday input shows that its values match"
        elif self.calls.remedy and not remedied:
            result.status, result.note = "fails", "no input meets its conditions and runs"
        explained = matched if result.status == "passes" else self._before
        result.explains = self._cases_of(explained)
        if not differing:
            result.status, result.note = "unneeded", "the plain spelling differs on no input"
            return CheckedRecipe(result)
        shown = max(differing, key=lambda trial: _is_silent(differing[trial]))
        before, after, found = differing[shown]
        assert found
        result.oddity, result.kind, result.how = self._oddities[shown] or "", found.kind, found.how
        return CheckedRecipe(result, _abridged(before), _abridged(after))

    def _cases_of(self, trials: Iterable[Trial]) -> list[str]:
        """The cases and formulas with these inputs, but not where a claim makes another call."""
        source, words = self.recipe.source, _words(self.calls.source)
        alike = {
            claim.id
            for claim in self.spec.claims
            if (own := claim.spellings.get(source))
            if own == self.spec.spellings.get(source) or _words(own) <= words
        }
        generated = {one.id for one in self.generated}
        names = ((name, trial.is_gradient) for trial in trials for name in trial.names)
        cases = {
            claim_of(name) + ":gradient" * is_gradient if name in generated else name
            for name, is_gradient in names
            if claim_of(name) in alike
        }
        return sorted(cases)

    def _described(self) -> RecipeResult:
        recipe, (source, plain, remedy) = self.recipe, self.calls
        return RecipeResult(
            recipe.id,
            self.source.target.name,
            self.destination.target.name,
            self._api(source, self.source),
            source.programs[0].text,
            plain.programs[0].text,
            recipe.says,
            "passes" if remedy else "none",
            write=remedy.programs[0].text if remedy else "",
            state=dict(remedy.state) if remedy else {},
            when=recipe.when.text if recipe.when else "",
            holds=recipe.holds.text if recipe.holds else "",
            defaults={name: describe_value(one) for name, one in recipe.defaults.items()},
            note=recipe.why_none,
            skips_gradient=not recipe.has_gradient,
            covers=list(recipe.covers),
        )

    def _api(self, spelling: Spelling, worker: Worker) -> str:
        return api_of(self.spec, spelling.programs[0], worker.profile)


def _words(spelling: Spelling) -> set[str]:
    return set(re.findall(r"[\w.]+", spelling.programs[0].text))


def _is_silent(contrast: Contrast) -> bool:
    return contrast.found is not None and contrast.found.kind == "silent"


def _misses(contrast: Contrast) -> bool:
    return contrast.found is not None or not ran(contrast.after)


def _describe_miss(contrast: Contrast) -> str:
    before, after, found = contrast
    inputs = (f"{name} = {describe_value(one)[:_MAX_NOTE]}" for name, one in before.inputs.items())
    how = (found and found.how) or describe_observation(after.observed)[: 2 * _MAX_NOTE]
    what = "the gradient on " * (before.check == "gradient")
    return f"{what}{before.id}: {how}; with {'; '.join(inputs)}"


def _abridged(result: Result) -> Result:
    observed = result.observed
    if isinstance(observed, Returned):
        changed = {name: abridged(one, MAX_KEPT) for name, one in observed.changed.items()}
        value = abridged(observed.value, MAX_KEPT)
        observed = dataclasses.replace(observed, value=value, changed=changed)
    inputs = {name: abridged(one, MAX_KEPT) for name, one in result.inputs.items()}
    return dataclasses.replace(result, observed=observed, inputs=inputs)
