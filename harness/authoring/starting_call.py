"""The one valid call that a draft starts from: an example's, or else a guess from the signature."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from harness.authoring.names import names_a_method
from harness.catalog.apis import Api
from harness.docs.clauses import listed_dtypes
from harness.docs.model import ApiDoc, Entry
from harness.docs.signature import Parameter, parse_signature
from harness.inputs.tensors import converted
from harness.model.task import Call
from harness.model.values import Tensor, Value
from harness.notation.fields import is_argument_name
from harness.notation.write import value_text
from harness.programs.flat import FlatCall, parts_of

RECEIVER = "self"
MAX_VALUE_TEXT = 600  # characters; an example's larger tensor is no use in a spec
LAYER_LENGTH = 2  # a layer whose sizes are all alike takes an input whose lengths are, too
_BY_TYPE: dict[str, Value] = {"tuple": (1, 2), "list": [1, 2], "int": 1, "float": 0.5, "bool": True}


@dataclass
class StartingCall:
    """One API's call in a draft. Its arguments go by the API's own names."""

    api: str
    doc: ApiDoc
    receiver: str | None
    parameters: list[Parameter]  # all that the API takes, less a receiver
    is_class: bool = False
    positional: list[str] = field(default_factory=list)
    keywords: list[str] = field(default_factory=list)
    operands: list[str] = field(default_factory=list)  # what a layer is called with, once built
    state: dict[str, str] = field(default_factory=dict)  # a layer's attributes, and their arguments
    values: dict[str, Value] = field(default_factory=dict)  # absent where there is not even a guess
    guessed: set[str] = field(default_factory=set)
    renamed: dict[str, str] = field(default_factory=dict)  # to the name that another call gave it

    @property
    def framework(self) -> str:
        return self.api.partition(".")[0]

    @property
    def names(self) -> list[str]:
        return [*filter(None, [self.receiver]), *self.operands, *self.positional, *self.keywords]

    @property
    def required(self) -> list[Parameter]:
        return [p for p in self.parameters if p.default is None and p.kind != "**"]

    def passes(self, name: str) -> bool:
        """Whether the call passes a parameter, after adding it as a keyword if that is possible."""
        by_keyword = any(
            p.name == name and p.kind in ("either", "keyword") for p in self.parameters
        )
        if by_keyword and name not in self.names:
            self.keywords.append(name)
        return name in self.names

    def in_spec(self, name: str) -> str:
        """A name that a spec accepts for an argument."""
        if name in self.renamed:
            return self.renamed[name]
        if name == RECEIVER:
            return "tensor" if "x" in self.names else "x"
        return name if is_argument_name(name) else f"{name}_"

    def built(self, given: Collection[str] | None = None) -> str:
        """The call of the API itself, with only the keywords that are `given` if that is set."""
        keywords = {n: self.in_spec(n) for n in self.keywords if given is None or n in given}
        receiver = self.in_spec(self.receiver) if self.receiver else None
        function = self.api.rpartition(".")[2] if receiver else self.api
        return FlatCall(
            function, tuple(map(self.in_spec, self.positional)), keywords, receiver
        ).text

    def called(self, layer: str) -> str:
        return f"{layer}({', '.join(map(self.in_spec, self.operands))})"

    def text(self, given: Collection[str] | None = None) -> str:
        return self.called(self.built(given)) if self.operands else self.built(given)

    def entry(self, name: str) -> Entry | None:
        entries = [entry for entry in self.doc.args if name in entry.names]
        return min(entries, key=lambda e: e.called != (name in self.operands), default=None)


def bare_call(name: str, doc: ApiDoc, api: Api | None) -> StartingCall:
    """A call that passes what it must, with no values yet."""
    # A function that is also a method is listed once, as the function.
    is_method = names_a_method(name) and (not api or api.kind == "method" or api.name != name)
    is_class = api.kind == "class" if api else name.rpartition(".")[2][:1].isupper()
    receiver = api.parameters[0].name if api and api.parameters else RECEIVER
    parameters = _parameters_of(api, doc, is_method)
    call = StartingCall(name, doc, receiver if is_method else None, parameters, is_class)
    call.positional = [p.name for p in call.required if p.kind != "keyword"]
    call.keywords = [p.name for p in call.required if p.kind == "keyword"]
    if is_class:
        listed = [name for entry in doc.args if entry.called for name in entry.names]
        call.operands = list(api.operands) if api else listed
    return call


def _parameters_of(api: Api | None, doc: ApiDoc, is_method: bool) -> list[Parameter]:
    """From the real signature, the documented one or the docs' list of parameters."""
    if api and api.parameters is not None:
        return api.parameters[is_method:]
    for signature in doc.signatures:
        if (parameters := parse_signature(signature.text)) is not None:
            return [p for p in parameters if p.name != RECEIVER]
    return [
        Parameter(name, "either", "..." if "optional" in entry.type.lower() else None)
        for entry in doc.args
        for name in entry.names
        if name.isidentifier() and not entry.called
    ]


def starting_call(
    name: str, doc: ApiDoc, api: Api | None, examples: Sequence[Call]
) -> StartingCall:
    start = bare_call(name, doc, api)
    if usable := [call for call in examples if _is_writable(call)]:
        return _from_example(start, usable[0])
    for parameter in start.names:
        guess(start, parameter)
    return start


def _is_writable(call: Call) -> bool:
    try:
        return all(len(value_text(value)) <= MAX_VALUE_TEXT for value in call.inputs.values())
    except ValueError:
        return False


def _from_example(start: StartingCall, call: Call) -> StartingCall:
    flat = parts_of(call)
    start.receiver, start.values = flat.receiver, dict(call.inputs)
    given = list(flat.positional)
    # What has a default goes by keyword, so that a case can leave it out.
    optional = {p.name for p in start.parameters if p.default and p.kind == "either"}
    start.positional = list(given)
    while start.positional and start.positional[-1] in optional:
        start.positional.pop()
    start.keywords = [*given[len(start.positional) :], *flat.keywords]
    return start


def sample_tensor(entry: Entry | None) -> Value:
    dtypes = listed_dtypes(entry) if entry else []
    dtype = dtypes[0] if dtypes and "float32" not in dtypes else "float32"
    return converted(Tensor.of("float32", (2, 3), range(1, 7)), dtype)


def guess(call: StartingCall, name: str) -> None:
    """Give a parameter a value of the first declared type that we know, if there is any telling."""
    call.guessed.add(name)
    entry = call.entry(name)
    words = re.findall("[a-z]+", entry.type.lower()) if entry else []
    known = next((w for w in words if w in ("tensor", "array", "ndarray", *_BY_TYPE)), None)
    if call.operands and name not in call.operands and known in (None, "int", "tuple", "list"):
        call.values[name] = LAYER_LENGTH
    elif known in _BY_TYPE:
        call.values[name] = _BY_TYPE[str(known)]
    elif known or name in call.operands or name == call.names[0]:
        call.values[name] = sample_tensor(entry)
