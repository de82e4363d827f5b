"""Tells which names of different frameworks probably mean one op, or one parameter."""

import difflib
import re
from collections.abc import Sequence

from harness.catalog.apis import Api

_SAME_OP = (
    ("cat", "concat", "concatenate"),
    ("clip", "clamp"),
    ("unsqueeze", "expanddims"),
    ("takealongdim", "takealongaxis"),
    ("moveaxis", "movedim"),
    ("pow", "power"),
    ("subtract", "sub"),
    ("multiply", "mul"),
    ("divide", "div"),
    ("negative", "neg"),
    ("abs", "absolute"),
    ("inv", "inverse"),
    ("linear", "dense"),
    ("atan2", "arctan2"),
    *((f"a{name}{h}", f"arc{name}{h}") for name in ("sin", "cos", "tan") for h in ("", "h")),
    *((f"hard{name}", f"h{name}") for name in ("shrink", "sigmoid", "swish")),
    *((f"convtranspose{n}d", f"conv{n}dtranspose") for n in (1, 2, 3)),
)
_SAME_PARAMETER = (
    {"x", "input", "a", "x1", "input_x", "self", "m", "arr", "array"},
    {"y", "other", "b", "x2"},
    {"axis", "axes", "dim", "dims"},
    {"keepdim", "keepdims", "keep_dims"},
    {"index", "indices"},
    {"value", "values", "fill_value"},
    {"shape", "size"},
    {"eps", "epsilon"},
    {"target", "label", "labels"},
    {"groups", "group"},
    {"params", "parameters"},
    {"lr", "learning_rate"},
    {"bias", "has_bias"},
)
_SAME_STATE = (
    {"weight", "_weight", "w", "gamma", "scale", "embedding_table"},
    {"bias", "beta"},
    {"running_mean", "_mean", "moving_mean"},
    {"running_var", "_variance", "moving_variance"},
)
# Not inside ReLU, AdamW or RMSprop.
_WORD_BREAK = re.compile(r"(?<=[a-z]{2})(?=[A-Z][A-Za-z])|(?<=[A-Z]{3})(?=[A-Z][a-z])")
_USUAL_NAME = {name: group[0] for group in _SAME_OP for name in group}


def op_of(api: str) -> str:
    """The name for an API's spec: `batch_norm2d` for `paddle.nn.BatchNorm2D`."""
    return _WORD_BREAK.sub("_", api.rpartition(".")[2]).lower()


def likeness(api: str) -> str:
    """What the names of one op have in common, as a function, a method, in place or as a layer."""
    letters = api.rpartition(".")[2].replace("_", "").lower()
    return _USUAL_NAME.get(letters, letters)


def names_a_method(api: str) -> bool:
    return api.split(".")[-2] in ("Tensor", "ndarray")


def parameter_synonyms(name: str) -> set[str]:
    return next((group for group in _SAME_PARAMETER if name in group), {name})


def state_synonyms(attribute: str) -> set[str]:
    return next((group for group in _SAME_STATE if attribute in group), {attribute})


def namesakes(api: str, apis: Sequence[Api]) -> list[tuple[str, Api]]:
    """The APIs with a name like this one, each under that name, and the nearest first."""
    *namespace, op = api.split(".")
    is_method = bool(namespace) and names_a_method(api)

    def distance(found: tuple[str, Api]) -> tuple[int | bool, ...]:
        *other, last = found[0].split(".")
        return (
            last[:1].isupper() != op[:1].isupper(),
            last.endswith("_") != op.endswith("_"),
            names_a_method(found[0]) != is_method,
            last.lower() != op.lower(),
            "mint" in other and "mint" not in namespace,
            -len(set(other) & set(namespace)),
            len(other),
        )

    named = ((name, one) for one in apis for name in (one.name, *one.aliases))
    return sorted((pair for pair in named if likeness(pair[0]) == likeness(api)), key=distance)


def similar_names(api: str, apis: Sequence[Api]) -> list[str]:
    by_last = {other.name.rpartition(".")[2]: other.name for other in reversed(apis)}
    close = difflib.get_close_matches(api.rpartition(".")[2], by_last, 3, 0.75)
    return [by_last[last] for last in close]
