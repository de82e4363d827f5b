"""The one valid call that a draft starts from: an example's, or else a guess from the signature."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from harness.catalog.apis import Api
from harness.docs.clauses import listed_dtypes
from harness.docs.model import ApiDoc, Entry
from harness.docs.signature import Parameter, parse_signature
from harness.inputs.tensors import (
    converted,
)
from harness.model.task import Call
from harness.model.values import (
    Tensor,
    Value,
)
from harness.notation.fields import is_argument_name
from harness.notation.write import value_text
from harness.programs.flat import (
    FlatCall,
    parts_of,
)

RECEIVER = "self"
MAX_VALUE_TEXT = 600  # characters; an example's larger tensor is no use in a spec
_BY_TYPE: dict[str, Value] = {"tuple": (1, 2), "list": [1, 2], "int": 1, "float": 0.5, "bool": True}


@dataclass
class StartingCall:
    """The valid call that a draft starts from. Its arguments go by the API's own names."""

    api: str
    receiver: str | None
    parameters: list[Parameter]  # all that the API takes, less a receiver
    positional: list[str]
    keywords: list[str] = field(default_factory=list)
    values: dict[str, Value] = field(default_factory=dict)  # absent where there is not even a guess
    guessed: set[str] = field(default_factory=set)

    @property
    def names(self) -> list[str]:
        return [*filter(None, [self.receiver]), *self.positional, *self.keywords]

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
        if name == RECEIVER:
            return "tensor" if "x" in self.names else "x"
        return name if is_argument_name(name) else f"{name}_"

    def text(self, api: str, is_method: bool, arguments: Sequence[tuple[str | None, str]]) -> str:
        """A call of any API with our arguments, each after its keyword or None."""
        keywords = {key: self.in_spec(name) for key, name in arguments if key}
        given = [self.in_spec(name) for key, name in arguments if not key]
        receiver = given.pop(0) if is_method and given else None
        function = api.rpartition(".")[2] if receiver else api
        return FlatCall(function, tuple(given), keywords, receiver).text

    def own_text(self) -> str:
        arguments = [(name if name in self.keywords else None, name) for name in self.names]
        return self.text(self.api, bool(self.receiver), arguments)


def parameters_of(api: Api | None, doc: ApiDoc, is_method: bool) -> list[Parameter]:
    """An API's parameters, less a receiver.

    They come from the real signature, the documented one or the docs' list of parameters.
    """
    if api and api.parameters is not None:
        return api.parameters[is_method:]
    for signature in doc.signatures:
        if (parameters := parse_signature(signature.text)) is not None:
            return [p for p in parameters if p.name != RECEIVER]
    return [
        Parameter(name, "either", "..." if "optional" in entry.type.lower() else None)
        for entry in doc.args
        for name in entry.names
        if name.isidentifier()
    ]


def starting_call(
    name: str, doc: ApiDoc, api: Api | None, examples: Sequence[Call]
) -> StartingCall:
    is_method = api.kind == "method" if api else names_a_method(name)
    receiver = api.parameters[0].name if api and api.parameters else RECEIVER
    parameters = parameters_of(api, doc, is_method)
    start = StartingCall(name, receiver if is_method else None, parameters, [])
    if usable := [call for call in examples if _is_writable(call)]:
        return _from_example(start, usable[0])
    required = [p for p in start.parameters if p.default is None and p.kind != "**"]
    start.positional = [p.name for p in required if p.kind != "keyword"]
    start.keywords = [p.name for p in required if p.kind == "keyword"]
    for position, parameter in enumerate(start.names):
        start.guessed.add(parameter)
        if (value := _guess(entry_of(doc, parameter), is_first=position == 0)) is not None:
            start.values[parameter] = value
    return start


def names_a_method(api: str) -> bool:
    return api.split(".")[-2] in ("Tensor", "ndarray")


def entry_of(doc: ApiDoc, name: str) -> Entry | None:
    return next((entry for entry in doc.args if name in entry.names), None)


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


def _guess(entry: Entry | None, is_first: bool) -> Value:
    """A value of the first declared type that we know; None where there is no telling."""
    for word in re.findall("[a-z]+", entry.type.lower()) if entry else ():
        if word in ("tensor", "array", "ndarray"):
            return sample_tensor(entry)
        if word in _BY_TYPE:
            return _BY_TYPE[word]
    return sample_tensor(entry) if is_first else None
