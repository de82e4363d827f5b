"""A recipe as JSON data, from which a later run draws the same input."""

import functools
import json

from pydantic import TypeAdapter, ValidationError

from harness.model.encoding import Json
from harness.sampling.domains import InputSpace
from harness.sampling.recipe import Recipe


def encode_recipe(recipe: Recipe) -> Json:
    return json.loads(_recipe_type().dump_json(recipe, exclude_defaults=True))


def decode_recipe(data: Json, space: InputSpace) -> Recipe | None:
    """None for data that is no recipe for these domains."""
    try:
        recipe = _recipe_type().validate_python(data)
    except ValidationError:
        return None
    variants = {option.name: range(option.variants) for option in space.options}
    fits = all(variant in variants.get(name, ()) for name, variant in recipe.choices.items())
    return recipe if fits and recipe.sizes.keys() == space.sizes.keys() else None


@functools.cache
def _recipe_type() -> TypeAdapter[Recipe]:
    return TypeAdapter(Recipe)
