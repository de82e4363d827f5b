"""Spec format 1. Validation turns a file's data into these dicts, holding model values.

The validators get the spec's argument names as their context.
"""

import functools
import keyword
import re
from typing import Annotated, Any, Literal, NotRequired

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StrictInt,
    TypeAdapter,
    ValidationInfo,
    WithJsonSchema,
    with_config,
)
from typing_extensions import TypedDict

from harness.errors import suggest
from harness.model.dtypes import DTYPES
from harness.spec.values import parse_dtype, parse_value

FORMAT = 1
PARTS = ("summary", "signature", "args.NAME", "returns", "raises.TYPE", "notes", "examples")
# Repro scripts use these names themselves.
_RESERVED = {
    "np",
    "show",
    "invoke",
    "traced",
    "result",
    "error",
    "print",
    "float",
    "complex",
    "slice",
}
_closed = with_config(ConfigDict(extra="forbid"))


def _identifier(text: str) -> str:
    if not re.fullmatch(r"\w[\w.+-]{0,99}", text):
        raise ValueError(f"`{text}` cannot be part of an id; use letters, digits, `-`, `_` and `.`")
    return text


def _new_argument(name: str) -> str:
    if not name.isidentifier() or keyword.iskeyword(name) or name in _RESERVED:
        raise ValueError(f"`{name}` cannot name an argument; use another Python identifier")
    return name


def _argument(name: str, info: ValidationInfo) -> str:
    if name not in (names := info.context or ()):
        raise ValueError(f"unknown argument `{name}`; {suggest(name, names)}")
    return name


def _argument_or_base(name: str, info: ValidationInfo) -> str:
    _argument(name.removesuffix(".base"), info)
    return name


def _dtype_or_argument(name: str, info: ValidationInfo) -> str:
    return name if name in (info.context or ()) else parse_dtype(name)


def _shape_or_argument(shape: Any, info: ValidationInfo) -> Any:
    if isinstance(shape, str):
        return _argument(shape, info)
    if not isinstance(shape, list) or any(type(n) is not int or n < 0 for n in shape):
        raise ValueError("`shape` is a list of lengths, such as [2, 3], or an argument's name")
    return shape


def _dtypes(names: Any) -> str | list[str]:
    if not isinstance(names, list):
        return parse_dtype(names)
    dtypes = [parse_dtype(name) for name in names]
    if not dtypes:
        raise ValueError("the list of dtypes is empty; name at least one")
    return dtypes


def _exception(name: str) -> str:
    if not re.fullmatch(r"[A-Z_]\w*", name):
        known = ("TypeError", "ValueError", "RuntimeError", "IndexError")
        raise ValueError(f"`{name}` is not an exception's class name; {suggest(name, known)}")
    return name


def _part(text: str) -> str:
    section, dot, name = text.partition(".")
    part = section.lower() + dot + name
    if part not in PARTS and not re.fullmatch(r"(args|raises)\.\w+", part):
        raise ValueError(f"`{text}` is not a part of a docstring; {suggest(text, PARTS)}")
    return part


def _url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"]+", text):
        raise ValueError(f"`{text}` is not a web address; give one that starts with https://")
    return text


def _one_or_more(item: Any) -> Any:
    """A list that may be written as its single item."""
    wrap = BeforeValidator(
        lambda raw: raw if isinstance(raw, list) else [raw],
        json_schema_input_type=item | list[item],
    )
    return Annotated[list[item], Field(min_length=1), wrap]


def _shorthand(model: Any, key: str) -> Any:
    """A mapping that may be written as the text of its main key."""
    expand = BeforeValidator(
        lambda raw: {key: raw} if isinstance(raw, str) else raw, json_schema_input_type=str | model
    )
    return Annotated[model, expand]


def _doc(text: str) -> Any:
    return Field(description=text)


_DTYPE_SCHEMA = {"type": "string", "examples": list(DTYPES)}
_VALUE_SCHEMA = WithJsonSchema({"properties": {dtype: {} for dtype in DTYPES}})
Id = Annotated[str, AfterValidator(_identifier)]
Text = Annotated[str, Field(min_length=1)]
Framework = Annotated[str, AfterValidator(str.lower)]
NewArgument = Annotated[str, AfterValidator(_new_argument)]
Argument = Annotated[str, AfterValidator(_argument)]
ArgumentOrBase = Annotated[str, AfterValidator(_argument_or_base)]
Dtype = Annotated[str, AfterValidator(parse_dtype), WithJsonSchema(_DTYPE_SCHEMA)]
Dtypes = Annotated[Any, PlainValidator(_dtypes, json_schema_input_type=Dtype | list[Dtype])]
Given = Annotated[Any, PlainValidator(lambda raw: parse_value(raw)), _VALUE_SCHEMA]
Wanted = Annotated[Any, PlainValidator(lambda raw: parse_value(raw, True)), _VALUE_SCHEMA]
Shape = Annotated[Any, PlainValidator(_shape_or_argument, json_schema_input_type=list[int] | str)]
Arguments = _one_or_more(Argument)
ArgumentsOrBases = _one_or_more(ArgumentOrBase)
Exceptions = _one_or_more(Annotated[str, AfterValidator(_exception)])


@_closed
class Output(TypedDict, total=False):
    """What one returned value must be."""

    equals: Annotated[Wanted, _doc("Exact value, dtype and shape. {any: data} frees the dtype.")]
    close: Annotated[Wanted, _doc("Like equals, within the dtype's tolerance.")]
    unordered: Annotated[Wanted, _doc("Like equals, with the elements in any order.")]
    signed_zeros: Annotated[Literal[True], _doc("Tell -0.0 from 0.0 in equals and close.")]
    like: Annotated[Argument, _doc("The dtype and shape of this argument.")]
    dtype: Annotated[str, AfterValidator(_dtype_or_argument), WithJsonSchema(_DTYPE_SCHEMA)]
    shape: Shape
    sums_to: Annotated[StrictInt, _doc("The elements add up to this count.")]
    outputs: Annotated[list["Output"], _doc("One expectation for each of several outputs.")]
    one_of: Annotated[list["Output"], Field(min_length=2, description="Any of these will do.")]


@_closed
class Expect(Output, total=False):
    """What a call must do."""

    raises: Annotated[Exceptions, _doc("This exception class or a subclass.")]  # type: ignore[valid-type]
    forbidden: Annotated[Literal[True], _doc("Any error: the docs rule the input out.")]
    unchanged: Annotated[ArgumentsOrBases, _doc("Arguments that the call must not alter.")]  # type: ignore[valid-type]
    after: Annotated[dict[ArgumentOrBase, Wanted], _doc("Arguments' values after the call.")]
    view_of: Annotated[Argument, _doc("The result shares memory with this argument.")]
    copy_of: Annotated[Argument, _doc("The result shares no memory with this argument.")]


@_closed
class Spelling(TypedDict, total=False):
    """How one framework spells the op."""

    call: Text
    reimplemented: Annotated[Text, _doc("A function in harness/worker/reimplemented/.")]
    cast: Annotated[dict[Argument, Dtype], _doc("Dtypes that this framework needs.")]
    result: Annotated[Argument, _doc("The argument that holds the result, if none is returned.")]
    docs: Annotated[Text, _doc("The API whose docstring citations mean, if not the one called.")]


@_closed
class Source(TypedDict, total=False):
    """Where a promise is made: a part of a docstring, or a URL."""

    part: Annotated[str, AfterValidator(_part), Field(examples=list(PARTS))]
    api: Annotated[Text, _doc("The API whose docstring has the part, if not the one called.")]
    url: Annotated[str, AfterValidator(_url)]


Calls: Any = dict[Framework, _shorthand(Spelling, "call") | None]  # type: ignore[misc,valid-type]
Cite: Any = dict[Framework, _one_or_more(_shorthand(Source, "part"))]  # type: ignore[misc,valid-type]
Args: Any = dict[NewArgument, Given]

Probe = _closed(
    TypedDict(  # type: ignore[operator]
        "Probe",
        {
            "with": Annotated[Args, _doc("Arguments to change or add.")],
            "without": Annotated[Arguments, _doc("Arguments to leave out.")],
            "cast": Annotated[dict[Argument, Dtypes], _doc("A list gives a case a dtype.")],
        },
        total=False,
    )
)


@_closed
class Case(Probe, total=False):  # type: ignore[misc,valid-type,call-arg]
    """A change to the spec's valid call."""

    expect: Expect


def _cases(model: Any) -> Any:
    """By id. A case with nothing after its id is the valid call."""
    blank = BeforeValidator(
        lambda raw: {} if raw is None else raw, json_schema_input_type=model | None
    )
    return dict[Id, Annotated[model, blank]]


Cases, Probes = _cases(Case), _cases(Probe)


@_closed
class Claim(TypedDict):
    """One thing that some framework's documentation promises."""

    says: Annotated[Text, _doc("The promise, in our own words.")]
    cite: Annotated[Cite, Field(min_length=1)]
    calls: NotRequired[Annotated[Calls, _doc("Replaces these frameworks' calls for this claim.")]]
    expect: NotRequired[Annotated[Expect, _doc("For every case. A case's own keys win.")]]
    cases: Annotated[Cases, Field(min_length=1)]  # type: ignore[valid-type]


@_closed
class SpecFile(TypedDict):
    """The documented contract of one op."""

    format: Literal[1]
    op: Id
    summary: NotRequired[Text]
    calls: Annotated[Calls, Field(min_length=1, description="By framework. Parsed, never run.")]
    args: NotRequired[Annotated[Args, _doc("One valid call.")]]
    claims: NotRequired[dict[Id, Claim]]
    probes: NotRequired[Annotated[Probes, _doc("Cases on which the docs are silent.")]]  # type: ignore[valid-type]


@functools.cache
def spec_file_type() -> TypeAdapter[SpecFile]:
    return TypeAdapter(SpecFile)


def keys_at(location: tuple[str | int, ...]) -> list[str]:
    """The keys allowed beside the last step of a location."""
    model: Any
    match location[:-1]:
        case ():
            model = SpecFile
        case ("claims", _):
            model = Claim
        case ("probes", _):
            model = Probe
        case ("claims", _, "cases", _):
            model = Case
        case ("claims", _, "cite", *_):
            model = Source
        case (*_, "calls", _):
            model = Spelling
        case (*_, "expect"):
            model = Expect
        case _:
            model = Output
    return list(model.__annotations__)
