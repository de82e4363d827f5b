"""Finds the entries of an API's docs that describe what a program passes to it."""

import ast
from collections.abc import Collection, Iterator

from harness.catalog.apis import Api
from harness.docs.model import Entry
from harness.docs.signature import parse_signature
from harness.model.program import Program
from harness.programs.derived import op_calls
from harness.programs.syntax import names_in


def entries_for(api: Api, program: Program, arguments: Collection[str]) -> list[Entry]:
    """The documented parameters to which the program's op passes any of some arguments."""
    found: list[Entry] = []
    for position, call in enumerate(op_calls(program)):
        is_layer_call = program.op.is_layer and position > 0
        entries = [entry for entry in api.doc.args if entry.called == is_layer_call]
        for name, term in _bound(api, program, call, entries, is_layer_call):
            if not names_in(term).isdisjoint(arguments):
                found += [entry for entry in entries if name in _names_of(entry)]
    return list(dict.fromkeys(found))


def _names_of(entry: Entry) -> list[str]:
    return [name.lstrip("*") for name in entry.names]


def _bound(
    api: Api, program: Program, call: ast.Call, entries: list[Entry], is_layer_call: bool
) -> Iterator[tuple[str, ast.expr]]:
    """Each argument of a call, with its parameter's name."""
    yield from ((one.arg, one.value) for one in call.keywords if one.arg)
    listed = [name for entry in entries for name in _names_of(entry)]
    terms = list(call.args)
    if is_layer_call:
        yield from zip(listed, terms, strict=False)
        return
    is_method = not program.op.function and isinstance(call.func, ast.Attribute)
    real = [p.name for p in api.parameters or () if p.kind in ("positional", "either", "*")]
    if is_method and real and not api.native:
        assert isinstance(call.func, ast.Attribute)
        yield from zip(real, [call.func.value, *terms], strict=False)
        return
    real = [name for name in real if name != "self"]
    written = (parse_signature(signature.text) or [] for signature in api.doc.signatures)
    orders = [[p.name for p in one if p.kind not in ("keyword", "**")] for one in written]
    for order in [real] if real else list(filter(None, orders)) or [listed]:
        # The docs may have another name for the parameter in that place.
        aliases = zip(order, listed + order[len(listed) :], strict=False)
        names = [name if name in listed or other in order else other for name, other in aliases]
        yield from zip(names, terms, strict=False)
