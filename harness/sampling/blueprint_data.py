"""A blueprint as JSON data, from which a later run draws the same input."""

import functools
import json

from pydantic import TypeAdapter, ValidationError

from harness.model.encoding import Json
from harness.sampling.blueprint import Blueprint
from harness.sampling.domains import InputSpace


def encode_blueprint(blueprint: Blueprint) -> Json:
    return json.loads(_blueprint_type().dump_json(blueprint, exclude_defaults=True))


def decode_blueprint(data: Json, space: InputSpace) -> Blueprint | None:
    """None for data that is no blueprint for these domains."""
    try:
        blueprint = _blueprint_type().validate_python(data)
    except ValidationError:
        return None
    variants = {option.name: range(option.variants) for option in space.options}
    fits = all(variant in variants.get(name, ()) for name, variant in blueprint.choices.items())
    return blueprint if fits and blueprint.sizes.keys() == space.sizes.keys() else None


@functools.cache
def _blueprint_type() -> TypeAdapter[Blueprint]:
    return TypeAdapter(Blueprint)
