"""Hands the recipes of many specs to the engine, in groups that share worker processes."""

import functools
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from harness.claims.spec import Recipe, Spec
from harness.engine import Engine
from harness.generated.attempts import Request
from harness.generated.schedule import observe_requests
from harness.model.observation import Observation
from harness.model.result import CheckedRecipe, Shard, matches
from harness.model.values import fingerprint
from harness.recipes.inputs import generated_inputs, written_inputs
from harness.recipes.procedure import RecipeCheck
from harness.rounds import run_rounds
from harness.runner.worker import Worker

MAX_GROUP = 120  # specs; each process pays anew for what a framework loads on first use


class Chosen(NamedTuple):
    spec: Spec
    recipes: list[Recipe]


def select_recipes(
    specs: Sequence[Spec], keyword: str | None = None, shard: Shard | None = None
) -> list[Chosen]:
    def is_chosen(recipe: Recipe) -> bool:
        return matches(keyword, recipe.id) and (shard is None or shard.holds(recipe.id))

    every = (Chosen(spec, list(filter(is_chosen, spec.recipes))) for spec in specs)
    return [one for one in every if one.recipes]


def submit_recipes(
    engine: Engine, chosen: Sequence[Chosen], workers: Sequence[Worker], thorough: bool
) -> None:
    """Queue each recipe for every pair of eager targets that are of its two frameworks."""
    eager = [worker for worker in workers if worker.profile.mode == "eager"]
    size = min(MAX_GROUP // (24 if thorough else 1), -(-len(chosen) // engine.jobs)) or 1
    for start in range(0, len(chosen), size):
        group = chosen[start : start + size]
        engine.submit_recipes(functools.partial(_run_group, engine, group, eager, thorough))


def _run_group(
    engine: Engine, group: Sequence[Chosen], workers: Sequence[Worker], thorough: bool
) -> list[CheckedRecipe]:
    procedures = [check.run() for one in group for check in _checks(one, workers, thorough)]
    return run_rounds(procedures, functools.partial(_observe_each_once, engine))


def _checks(chosen: Chosen, workers: Sequence[Worker], thorough: bool) -> Iterator[RecipeCheck]:
    spec = chosen.spec
    written = written_inputs(spec)
    generated = functools.cache(lambda source: generated_inputs(spec, source, thorough))
    for recipe in chosen.recipes:
        yield from (
            RecipeCheck(
                spec, recipe, calls, source, other, written, generated(recipe.source), thorough
            )
            for source in workers
            if source.profile.framework == recipe.source
            for other in workers
            if other.profile.framework == recipe.destination
            for calls in recipe.translations
        )


def _observe_each_once(engine: Engine, requests: list[Request]) -> list[Observation]:
    """The recipes of one op have most of their calls in common."""
    keys: list[Hashable] = [
        (worker, care, call.program.source, fingerprint(call.inputs), call[2:])
        for worker, call, care in requests
    ]
    distinct = dict(zip(keys, requests, strict=True))
    observed = dict(zip(distinct, observe_requests(engine, list(distinct.values())), strict=True))
    return [observed[key] for key in keys]
