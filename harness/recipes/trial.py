"""One input for one of a recipe's calls, bound to the source, the plain spelling and the remedy."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from harness.claims.binding import SEED, bind, is_random
from harness.claims.spec import Recipe, Scenario, Spec, Spelling, Translation
from harness.conditions.condition import WRITTEN, Situation
from harness.conditions.facts import fact_of, left_out
from harness.conditions.truth import Truth
from harness.formulas.derivative import WEIGHTS
from harness.model.observation import Observation, value_of
from harness.model.task import Call
from harness.model.values import Inputs, Tensor, Value, dtype_of, fingerprint, items_of
from harness.oracles.close import Close
from harness.oracles.equals import Equals
from harness.programs.derived import gradient_program, twice
from harness.runner.target import Profile


class Sides(NamedTuple):
    source: Profile
    destination: Profile


@dataclasses.dataclass(eq=False)
class Trial:
    names: list[str]  # of the cases that come to these very calls
    source: Call
    plain: Call | None  # None where it cannot express the input, and likewise the remedy
    remedy: Call | None
    is_held: bool  # the recipe's `holds` is true of it
    is_random: bool
    may_be_fixed: bool = False  # the op is random, but this case expects certain values
    is_gradient: bool = False


def trials_of(
    spec: Spec, recipe: Recipe, calls: Translation, scenarios: Sequence[Scenario], sides: Sides
) -> list[Trial]:
    """A trial for each input that the source's call can take, and of which `when` is true."""
    trials: dict[object, Trial] = {}
    used = re.findall(r"\.(\w+)", calls.source.programs[0].text)
    for scenario in scenarios:
        inputs = _with_derived(recipe, scenario.inputs)
        facts = {name: left_out(fact_of(one)) for name, one in recipe.defaults.items()}
        situation = Situation(facts | {name: fact_of(one) for name, one in inputs.items()}, used)
        if recipe.when and recipe.when.holds(situation) is not Truth.YES:
            continue
        if trial := _trial(
            spec, recipe, calls, dataclasses.replace(scenario, inputs=inputs), sides
        ):
            trial.is_held = not recipe.holds or recipe.holds.holds(situation) is Truth.YES
            key = trial.source.program.source, fingerprint(trial.source.inputs), trial.source[2:]
            trials.setdefault(key, trial).names.append(scenario.id)
    return list(trials.values())


def _with_derived(recipe: Recipe, given: Inputs) -> Inputs:
    if not recipe.derived:
        return given
    situation = Situation({name: fact_of(one) for name, one in given.items()})
    derived = {name: one.value(situation) for name, one in recipe.derived.items()}
    return {**{name: one for name, one in derived.items() if one is not None}, **given}


def _trial(
    spec: Spec, recipe: Recipe, calls: Translation, scenario: Scenario, sides: Sides
) -> Trial | None:
    def bound(spelling: Spelling | None, case: Scenario, profile: Profile) -> Call | None:
        task = spelling and bind(spec, spelling, spelling.programs[0], case, profile).task
        return task if isinstance(task, Call) else None

    # What only a derived argument stands for is still expressed.
    about = scenario.about.difference(*(one.names for one in recipe.derived.values()))
    source = bound(calls.source, dataclasses.replace(scenario, about=about), sides.source)
    watches = bool(recipe.when and recipe.when.asks(WRITTEN))
    if source is None or (source.watch_memory and not watches):
        return None
    free = Scenario(scenario.id, scenario.inputs, recast=scenario.recast)
    filled = dataclasses.replace(free, inputs={**recipe.defaults, **scenario.inputs})
    plain = bound(calls.plain, free, sides.destination)
    remedy = bound(calls.remedy, filled, sides.destination)
    varies = recipe.is_random or is_random(spec, scenario)

    def like_source(call: Call) -> Call:
        program = twice(call.program) if varies else call.program
        seed = SEED if varies else None
        return Call(program, call.inputs, watches, whole=True, seed=seed, sampled=varies)

    plain, remedy = (call and like_source(call) for call in (plain, remedy))
    is_fixed = any(scenario.expect.find(kind) for kind in (Equals, Close))
    return Trial([], like_source(source), plain, remedy, True, varies, is_fixed)


def gradient_trials(
    trial: Trial, observed: Observation, names: set[str], calls: Translation, sides: Sides
) -> Iterator[Trial]:
    """The trial of the gradient, if the call has one. `observed` is the source's forward pass."""
    source, value = trial.source, value_of(observed)
    outputs = items_of(value)
    floats = {
        at: one
        for at, one in enumerate([value] if outputs is None else outputs)
        if isinstance(one, Tensor) and one.dtype == "float32"
    }
    slots = tuple(
        (name, item)
        for name, given in source.inputs.items()
        if name in names and dtype_of(given) == "float32" and not calls.source.copies(name)
        for item in ([None] if items_of(given) is None else range(len(items_of(given) or ())))
    )
    has_autodiff = all(profile.dialect.gradients for profile in sides)
    if trial.is_random or source.program.writes or not (floats and slots and has_autodiff):
        return
    weights: Value = [_weights(one.shape) for one in floats.values()]

    def backward(call: Call | None, profile: Profile) -> Call | None:
        if call is None or not call.inputs.keys() >= {name for name, _ in slots}:
            return None
        picked = None if outputs is None else tuple(floats)
        program = gradient_program(
            call.program, slots, picked, profile.dialect.gradients[0], WEIGHTS
        )
        return Call(program, {**call.inputs, WEIGHTS: weights}, whole=True, seed=call.seed)

    made = backward(source, sides.source)
    assert made
    plain, remedy = (backward(one, sides.destination) for one in (trial.plain, trial.remedy))
    yield Trial(trial.names, made, plain, remedy, trial.is_held, False, is_gradient=True)


def _weights(shape: tuple[int, ...]) -> Tensor:
    """Unequal weights for an output's elements, so that none of them can stand in for another."""
    return Tensor("float32", (1 + np.arange(int(np.prod(shape))) * 3 % 7 / 4).reshape(shape))
