"""Calls made up from a signature, for a named function or layer whose examples give none."""

import re
from collections.abc import Iterator

import numpy as np

from harness.catalog.apis import Api
from harness.docs.signature import parse_signature
from harness.model.task import Call
from harness.model.values import Tensor, Value
from harness.programs.build import build_program

_TENSOR = re.compile(r"input\w?|[abxy]\d?|other|query|key|value|weight|logits|tensor\d?")
_SIZE = re.compile(r"\w*(?:size|features|channels|dim|shape|groups|factor)")
_LENGTH = 2  # of every axis and for every size, so that they all fit one another


def made_up_calls(api: Api) -> Iterator[Call]:
    """Calls with tensors of each rank, if the names of all required parameters say what to pass."""
    names = _required(api)
    is_layer = api.kind == "class" and ".nn." in api.name
    if names is None or not (is_layer or api.kind == "function"):
        return
    if not all(_TENSOR.fullmatch(name) or _SIZE.fullmatch(name) for name in names):
        return
    if not is_layer and not any(map(_TENSOR.fullmatch, names)):
        return
    # A layer takes one tensor or, like a loss, two.
    for operands in (["x"], ["x", "y"]) if is_layer else ([],):
        text = f"{api.name}({', '.join(names)})" + f"({', '.join(operands)})" * is_layer
        inputs = [*names, *operands]
        program = build_program(text, frozenset(inputs), api.name)
        for rank in (2, 3, 4, 5, 1):
            yield Call(program, {name: _value(name, rank, at) for at, name in enumerate(inputs)})


def _required(api: Api) -> list[str] | None:
    """The parameters that have no default. None where the signature cannot be read."""
    documented = (parse_signature(signature.text) for signature in api.doc.signatures)
    parameters = api.parameters if api.parameters is not None else next(documented, None)
    if parameters is None:
        return [] if api.kind == "class" else None  # it inherits a constructor that takes anything
    return [p.name for p in parameters if p.default is None and p.kind in ("positional", "either")]


def _value(name: str, rank: int, position: int) -> Value:
    if not _TENSOR.fullmatch(name):
        return _LENGTH
    # Distinct, unsorted and of both signs.
    numbers = ((np.arange(_LENGTH**rank) * 7 + position) % 37 - 10) / 16
    return Tensor.of("float32", [_LENGTH] * rank, numbers.tolist())
