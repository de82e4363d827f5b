"""Guesses how another framework spells a call."""

import difflib
from collections.abc import Sequence

from harness.authoring.starting_call import StartingCall, names_a_method, parameters_of
from harness.catalog.apis import Api
from harness.docs.signature import Parameter

_SAME_OP = (
    {"cat", "concat", "concatenate"},
    {"clip", "clamp"},
    {"unsqueeze", "expand_dims"},
    {"take_along_axis", "take_along_dim"},
    {"moveaxis", "movedim"},
    {"pow", "power"},
    {"atan2", "arctan2"},
    *({f"a{name}{h}", f"arc{name}{h}"} for name in ("sin", "cos", "tan") for h in ("", "h")),
)
_SAME_PARAMETER = (
    {"x", "input", "a", "x1", "input_x", "self", "m", "arr", "array"},
    {"y", "other", "b", "x2"},
    {"axis", "axes", "dim", "dims"},
    {"keepdim", "keepdims", "keep_dims"},
    {"index", "indices"},
    {"value", "values", "fill_value"},
    {"shape", "size"},
)


def likely_call(start: StartingCall, apis: Sequence[Api]) -> str | None:
    """The call of the API that bears the same name or a well-known synonym."""
    *namespace, op = start.api.split(".")
    names = _synonyms(op, _SAME_OP)

    def distance(found: tuple[str, Api]) -> tuple[bool, bool, int, int]:
        *other, last = found[0].split(".")
        shared = len(set(other) & set(namespace))
        return names_a_method(found[0]) != bool(start.receiver), last != op, -shared, len(other)

    candidates = [
        (name, api)
        for api in apis
        for name in (api.name, *api.aliases)
        if name.rpartition(".")[2] in names
    ]
    if not candidates:
        return None
    name, api = min(candidates, key=distance)
    is_method = names_a_method(name)
    parameters = [Parameter("self", "positional")] * is_method
    parameters += parameters_of(api, api.doc, is_method)
    return start.text(name, is_method, _arguments(start, parameters))


def similar_names(api: str, apis: Sequence[Api]) -> list[str]:
    by_last = {other.name.rpartition(".")[2]: other.name for other in reversed(apis)}
    close = difflib.get_close_matches(api.rpartition(".")[2], by_last, 3, 0.75)
    return [by_last[last] for last in close]


def _synonyms(name: str, groups: Sequence[set[str]]) -> set[str]:
    return next((group for group in groups if name in group), {name})


def _arguments(start: StartingCall, theirs: Sequence[Parameter]) -> list[tuple[str | None, str]]:
    """Our arguments in their order: matched by name, then by synonym, then by position."""
    theirs = [p for p in theirs if p.kind != "**"]
    left, matched = start.names, {}
    for exact in (True, False):
        for parameter in (p for p in theirs if p.name not in matched):
            alike = {parameter.name} if exact else _synonyms(parameter.name, _SAME_PARAMETER)
            if ours := next((name for name in left if name in alike), None):
                matched[parameter.name] = ours
                left.remove(ours)
    for parameter in theirs:
        needed = parameter.default is None and parameter.name not in matched
        if needed and left and left[0] not in start.keywords:
            matched[parameter.name] = left.pop(0)
    arguments: list[tuple[str | None, str]] = []
    by_keyword = False
    for parameter in theirs:
        ours = matched.get(parameter.name)
        optional = ours in start.keywords and parameter.kind not in ("positional", "*")
        by_keyword |= ours is None or optional or parameter.kind == "keyword"
        if ours:
            arguments.append((parameter.name if by_keyword else None, ours))
    # Where their parameters are hidden, ours are the best guess. Otherwise they lack the rest.
    return arguments if theirs else [(n if n in start.keywords else None, n) for n in left]
