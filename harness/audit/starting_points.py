"""The valid calls from which the `raises` check starts, and their arguments."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from harness.audit.audited import AuditedApi
from harness.catalog.examples import steps_of
from harness.docs.model import Entry
from harness.docs.signature import Parameter, parse_literal, parse_signature
from harness.inputs.arguments import Arguments
from harness.inputs.tensors import tensor_dtype
from harness.model.dtypes import DTYPES
from harness.model.task import Call
from harness.model.values import Inputs, Opaque, Tensor, Value, leaves
from harness.programs.flat import FlatCall, parts_of, with_input

_BY_KEYWORD = ("either", "keyword")


@dataclass(frozen=True)
class Start:
    call: Call
    arguments: Arguments

    def with_changes(self, changes: Inputs) -> Call:
        call = self.call
        for name, value in changes.items():
            call = with_input(call, name, value)
        return call


def starts_of(audited: AuditedApi, overload: int, device: str) -> list[Start]:
    """The examples' calls. Where there are overloads, those that fit one, spelled to select it."""
    entries = entries_of(audited, overload)
    parameters = parameters_of(audited, overload)
    calls = audited.examples.valid
    if len(audited.doc.signatures) > 1:
        calls = [found for call in calls if (found := _by_keyword(call, parameters, entries))]
    return [_start(call, parameters, entries, device) for call in calls]


def entries_of(audited: AuditedApi, overload: int) -> dict[str, Entry]:
    own = [entry for entry in audited.doc.args if entry.overload == overload]
    return {name: entry for entry in reversed(own) for name in entry.names}


def parameters_of(audited: AuditedApi, overload: int) -> list[Parameter]:
    """The real parameters, or the documented ones where those are hidden or overloaded."""
    signatures = audited.doc.signatures
    if audited.api.parameters is not None and len(signatures) <= 1:
        return audited.api.parameters
    written = parse_signature(signatures[overload].text) if overload < len(signatures) else None
    return [parameter for parameter in written or () if parameter.name != "self"]


def takes(parameters: Sequence[Parameter], keywords: set[str]) -> bool:
    """Whether a call with just these keywords fits a signature."""
    named = [parameter for parameter in parameters if parameter.kind in _BY_KEYWORD]
    required = {parameter.name for parameter in named if parameter.default is None}
    return required <= keywords <= {parameter.name for parameter in named}


def _by_keyword(
    call: Call, parameters: Sequence[Parameter], entries: dict[str, Entry]
) -> Call | None:
    flat = parts_of(call)
    in_order = [parameter.name for parameter in parameters if parameter.kind == "either"]
    terms = {**dict(zip(in_order, flat.positional, strict=False)), **flat.keywords}
    if len(terms) < len(flat.terms) or not takes(parameters, set(terms)):
        return None
    inputs = {name: call.inputs[term] for name, term in terms.items()}
    if not all(_suits(value, entries[name]) for name, value in inputs.items() if name in entries):
        return None
    kept = {name: call.inputs[name] for name in filter(None, [flat.receiver, *flat.operands])}
    spelled = dataclasses.replace(flat, positional=(), keywords={name: name for name in inputs})
    return Call(spelled.program(), {**kept, **inputs})


def _suits(value: Value, entry: Entry) -> bool:
    declared = entry.type.lower()
    if isinstance(value, Tensor):
        return "tensor" in declared
    if isinstance(value, list | tuple):
        return bool(re.search("tuple|list|sequence", declared))
    return declared != "tensor"


def _start(
    call: Call, parameters: Sequence[Parameter], entries: dict[str, Entry], device: str
) -> Start:
    arrays = {
        name: _as_array(value) if name in entries and "array" in entries[name].type else value
        for name, value in call.inputs.items()
    }
    defaults = {
        parameter.name: _default(parameter.default)
        for parameter in parameters
        if parameter.kind in _BY_KEYWORD and parameter.default and parameter.name not in arrays
    }
    names = [*parts_of(call).operands, *arrays]
    main = next((name for name in names if tensor_dtype(arrays[name])), names[0] if names else "")
    arguments = Arguments({**arrays, **defaults}, main, entries, device)
    return Start(Call(call.program, arrays), arguments)


def _default(written: str) -> Value:
    literal = parse_literal(written)
    return literal.value if literal and not literal.bare else Opaque(written)


def _as_array(value: Value) -> Value:
    """A list of numbers that stands for an array, as that array, so that it has a shape."""
    if not isinstance(value, list) or not all(isinstance(n, int | float) for n in leaves(value)):
        return value
    try:
        array = np.array(value)
    except ValueError:  # its rows differ in length
        return value
    return Tensor(array.dtype.name, array) if array.dtype.name in DTYPES else value


def lone_tensor_starts(audited: AuditedApi, device: str) -> Iterator[Start]:
    """A call of a function that needs only one tensor, of a kind that cannot be recorded.

    With a dense tensor for a sparse one it is no valid call, so it serves only to try wrong types.
    """
    api, entries = audited.api, entries_of(audited, 0)
    parameters = [p for p in api.parameters or () if p.default is None and "*" not in p.kind]
    runs = [finished for _, run in audited.examples.runs if (finished := steps_of(run))]
    works = any(call.own and not run.steps[call.step].error for run in runs for call in run.calls)
    if api.kind == "function" and len(parameters) == 1 and works:
        name = parameters[0].name
        if name in entries and "Tensor" in entries[name].type:
            inputs = {name: Tensor.of("float32", [2], [1, 2])}
            call = Call(FlatCall(api.name, (name,)).program(), inputs)
            yield Start(call, Arguments(inputs, name, entries, device))
