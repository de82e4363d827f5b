"""Reads what a repro script prints back into an observation. Raises ValueError if it cannot."""

import ast
import builtins
import dataclasses
import re

from harness.model.dtypes import DTYPES
from harness.model.observation import Answer, Raised, Returned, Sharing
from harness.model.values import (
    Inputs,
    Opaque,
    Tensor,
    Value,
    View,
    leaves,
    same_value,
    seen_through,
)

_TOKEN = re.compile(
    rf"(?P<tensor>(?:{'|'.join(DTYPES)})\[[\d, ]*\])|(?P<opaque>a \w+)"
    r"""|(?P<text>'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")"""
    r"|\([^(),\[\] ]+j\)|[\[\]()]|[^\[\](), ]+"
)
_CONSTANTS = {"None": None, "True": True, "False": False}
_INPUT = re.compile(r"([\w.]+) (?:becomes|stays) (.*)")
_SHARING = re.compile(r"shares memory with (\w+): (.*)")


def read_output(output: str, inputs: Inputs) -> Answer:
    """An input counts as changed only where the script shows another value than it was given."""
    lines = output.splitlines()
    states = {match[1]: read_value(match[2]) for match in map(_INPUT.fullmatch, lines) if match}
    changed = {n: now for n, now in states.items() if not same_value(now, _given(inputs, n))}
    for line in lines:
        if match := re.match(r"raises (\w+): (.*)", line):
            parents = getattr(builtins, match[1], Exception).__mro__
            return Raised(match[1], match[2], tuple(one.__name__ for one in parents), changed)
    sharing = {match[1]: _sharing(match[2]) for match in map(_SHARING.fullmatch, lines) if match}
    answers = [
        line for line in lines if not _INPUT.fullmatch(line) and not _SHARING.fullmatch(line)
    ]
    if not answers:
        raise ValueError("it printed no result")
    # The script of a result that varies prints several, each perhaps with its changed inputs.
    first, *others = (
        Returned(read_value(line.partition("; ")[0]), changed, sharing) for line in answers
    )
    return dataclasses.replace(first, varies=True, other=others[0]) if others else first


def _given(inputs: Inputs, name: str) -> Value:
    value = inputs[name.removesuffix(".base")]
    return value.base if name.endswith(".base") and isinstance(value, View) else seen_through(value)


def _sharing(answers: str) -> Sharing:
    shared = [answer == "True" for answer in answers.split()]
    return Sharing.ALL if all(shared) else Sharing.SOME if any(shared) else Sharing.NONE


def read_value(text: str) -> Value:
    """The inverse of a script's `show`."""
    tokens = list(_TOKEN.finditer(text))[::-1]
    try:
        value = _next_value(tokens)
    except IndexError:
        raise ValueError(f"`{text[:100]}` is cut short") from None
    if tokens:
        raise ValueError(f"`{text[:100]}` is more than one value")
    return value


def _next_value(tokens: list[re.Match[str]]) -> Value:
    token = tokens.pop()
    word = token[0]
    if token.lastgroup == "tensor":
        dtype, _, shape = word.partition("[")
        numbers = [n for n in leaves(_next_value(tokens)) if isinstance(n, int | float | complex)]
        return Tensor.of(dtype, ast.literal_eval(f"[{shape}"), numbers)
    if token.lastgroup == "opaque":
        return Opaque(word.removeprefix("a "))
    if token.lastgroup == "text":
        return str(ast.literal_eval(word))
    if word in ("[", "("):
        items = []
        while tokens[-1][0] not in ("]", ")"):
            items.append(_next_value(tokens))
        return items if tokens.pop()[0] == "]" else tuple(items)
    if word in _CONSTANTS:
        return _CONSTANTS[word]
    if "j" in word:
        return complex(word)
    return int(word) if word.lstrip("-").isdecimal() else float(word)
