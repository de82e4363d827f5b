"""The words for a port's differences, which the terminal, Markdown, JSON and the page share."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from harness.divergence import KINDS, is_generated
from harness.model.describe import describe_observation, describe_value
from harness.model.recipe import RecipeResult
from harness.model.result import Result, written_id
from harness.port.difference import Difference
from harness.port.forms import plain_call
from harness.port.ported import PortedApi
from harness.report.wording import counted


def by_cause(differences: Iterable[Difference]) -> list[list[Difference]]:
    """Together, the differences that only other spellings of an op tell apart."""
    causes: dict[Hashable, list[Difference]] = {}
    for one in differences:
        case = one.recipe.id if one.recipe else written_id(one.before.id)
        causes.setdefault((case, one.kind, one.oddity), []).append(one)
    return list(causes.values())


def summary_of(difference: Difference) -> str:
    if difference.recipe:
        return difference.recipe.says
    text = KINDS[difference.kind]
    return f"{text[0].upper()}{text[1:]}."


def call_of(result: Result) -> str:
    """The call that ran."""
    if not result.call:
        return result.api or "no such op"
    ours = " (reimplemented)" * (result.implementation != "real")
    backward = "the gradient of " * (result.check == "gradient")
    return f"{backward}{plain_call(result.call)}{ours}"


def on_one_line(program: str) -> str:
    """A program with `;` between its statements, to be read and not run."""
    return program.replace(":\n    ", ": ").replace("\n    ", "; ").replace("\n", "; ")


def inputs_of(difference: Difference) -> str:
    given = difference.before.inputs.items()
    return "; ".join(f"{name} = {describe_value(value)}" for name, value in given)


def outcome_of(result: Result, is_source: bool = False) -> str:
    by_formula = ", by the formula that it follows" * (
        is_source and is_generated(result) and bool(result.tried)
    )
    return describe_observation(result.observed) + by_formula


def effect_of(difference: Difference) -> str:
    """What the destination's call did otherwise."""
    return difference.how or describe_observation(difference.after.observed)


def recipe_text(recipe: RecipeResult) -> str:
    """The expression to copy, with where its layer keeps the state that it was given."""
    return recipe.write + f"\n# {state_of(recipe)}" * bool(recipe.state)


def state_of(recipe: RecipeResult) -> str:
    return ", ".join(f"layer.{attribute} holds {name}" for attribute, name in recipe.state.items())


def conditions_of(recipe: RecipeResult) -> list[str]:
    """What has to be true for a recipe to match."""
    defaults = ", ".join(f"{name}={value}" for name, value in recipe.defaults.items())
    return [
        *[f"unless your call passes them, use {defaults}"] * bool(defaults),
        *[f"only if {recipe.holds}"] * bool(recipe.holds),
        *["its gradient does not match"] * recipe.skips_gradient,
        *[f"checked on only {counted(recipe.tried, 'input')}"] * recipe.own_cases_only,
        *[f"not for {', '.join(recipe.not_for)}"] * bool(recipe.not_for),
    ]


def why_no_recipe(difference: Difference) -> str:
    recipe = difference.recipe
    if recipe is None:
        return "no recipe"
    if recipe.status == "passes":
        return f"no recipe: the one there is holds only if {recipe.holds}"
    if recipe.status == "fails":
        return f"no recipe: the spec's fails in this run ({recipe.id})"
    return f"no recipe: {recipe.note}"


def spellings_of(apis: Sequence[PortedApi]) -> Iterator[tuple[str, str, str]]:
    """Each API's call in the source, its call in the destination, and what was adapted."""
    for one in apis:
        for before, after in one.spellings:
            adapted = "; ".join(after.adaptations) if after else ""
            yield call_of(before), call_of(after) if after else "no like call ran", adapted
