"""Spec format 1. Validation turns a file's data into these dicts, holding model values."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NotRequired, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    StrictInt,
    TypeAdapter,
    WithJsonSchema,
    with_config,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema
from typing_extensions import TypeAliasType, TypedDict

from harness.compare import ANY_DTYPE
from harness.model.dtypes import DTYPES
from harness.notation import fields
from harness.notation.parse import TAGS, parse_dtype, parse_value
from harness.worker.adapters import BUILT_IN

FORMAT = 1
T = TypeVar("T")
_closed = with_config(ConfigDict(extra="forbid"))


@dataclass(frozen=True)
class _Shown:
    """Rewrites a type's JSON Schema, to tell editors what a validator accepts."""

    rewrite: Callable[[JsonSchemaValue], JsonSchemaValue]

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return self.rewrite(handler(schema))


def _doc(text: str) -> Any:
    return Field(description=text)


def _any_case(*words: str) -> str:
    """JSON Schema's patterns have no flag for it."""
    spelled = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return f"^({'|'.join(spelled)})$"


def _value_schema(*more_keys: str) -> WithJsonSchema:
    keys = (*DTYPES, *TAGS, "index", "axes", *more_keys)
    return WithJsonSchema(
        {
            "description": "A Python value, or a tensor such as {float32: [1, 2]}.",
            "properties": {key: {} for key in keys},
            "propertyNames": {"pattern": _any_case(*keys)},
        }
    )


# A list that may be written as its single item.
OneOrMore = Annotated[
    list[T],
    Field(min_length=1),
    BeforeValidator(lambda raw: raw if isinstance(raw, list) else [raw]),
    _Shown(lambda many: {"anyOf": [many["items"], many]}),
]
ByFramework = Annotated[
    dict[str, T],
    Field(min_length=1),
    AfterValidator(fields.by_framework),
    _Shown(lambda one: one | {"properties": dict.fromkeys(BUILT_IN, one["additionalProperties"])}),
]
Id = Annotated[str, AfterValidator(fields.identifier)]
# A case with nothing after its id is the valid call.
ById = dict[
    Id,
    Annotated[
        T,
        BeforeValidator(lambda raw: {} if raw is None else raw),
        _Shown(lambda case: {"anyOf": [case, {"type": "null"}]}),
    ],
]
Text = Annotated[str, Field(min_length=1)]
Argument = Annotated[str, AfterValidator(fields.argument)]
ArgumentOrBase = Annotated[str, AfterValidator(fields.argument_or_base)]
ErrorName = Annotated[str, AfterValidator(fields.exception)]
Shape = Annotated[
    Any, PlainValidator(fields.shape_or_argument, json_schema_input_type=list[int] | str)
]
# Named, so that the JSON Schema spells each out once.
Dtype = TypeAliasType(
    "Dtype",
    Annotated[
        str,
        AfterValidator(parse_dtype),
        WithJsonSchema({"type": "string", "pattern": _any_case(*DTYPES), "examples": [*DTYPES]}),
    ],
)
Given = TypeAliasType(
    "Given", Annotated[Any, PlainValidator(lambda raw: parse_value(raw)), _value_schema()]
)
Wanted = TypeAliasType(
    "Wanted",
    Annotated[Any, PlainValidator(lambda raw: parse_value(raw, True)), _value_schema(ANY_DTYPE)],
)
Dtypes = Annotated[Any, PlainValidator(fields.dtypes, json_schema_input_type=Dtype | list[Dtype])]
Args = dict[Annotated[str, AfterValidator(fields.new_argument)], Given]


@_closed
class Output(TypedDict, total=False):
    """What one returned value must be."""

    equals: Annotated[Wanted, _doc("Exact value, dtype and shape. {any: data} frees the dtype.")]
    close: Annotated[Wanted, _doc("Like equals, within the dtype's tolerance.")]
    unordered: Annotated[Wanted, _doc("Like equals, with the elements in any order.")]
    signed_zeros: Annotated[Literal[True], _doc("Tell -0.0 from 0.0 in equals and close.")]
    like: Annotated[Argument, _doc("The dtype and shape of this argument.")]
    dtype: Annotated[str, AfterValidator(fields.dtype_or_argument), Field(examples=[*DTYPES])]
    shape: Shape
    sums_to: Annotated[StrictInt, _doc("The elements add up to this count.")]
    outputs: Annotated[list["Output"], _doc("One expectation for each of several outputs.")]
    one_of: Annotated[list["Output"], Field(min_length=2, description="Any of these will do.")]


@_closed
class Expect(Output, total=False):
    """What a call must do."""

    raises: Annotated[OneOrMore[ErrorName], _doc("This exception class or a subclass.")]
    forbidden: Annotated[Literal[True], _doc("Any error: the docs rule the input out.")]
    unchanged: Annotated[OneOrMore[ArgumentOrBase], _doc("Arguments that the call must not alter.")]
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

    part: Annotated[str, AfterValidator(fields.part), Field(examples=[*fields.PARTS])]
    api: Annotated[Text, _doc("The API whose docstring has the part, if not the one called.")]
    url: Annotated[str, AfterValidator(fields.url)]


def _text_as(key: str) -> BeforeValidator:
    """For a mapping that may be written as the text of its main key."""
    return BeforeValidator(lambda raw: {key: raw} if isinstance(raw, str) else raw)


def _or_text(**keywords: Any) -> _Shown:
    return _Shown(lambda long: {"anyOf": [{"type": "string", **keywords}, long]})


Calls = ByFramework[Annotated[Spelling, _text_as("call"), _or_text()] | None]
Cited = TypeAliasType(
    "Cited", Annotated[Source, _text_as("part"), _or_text(examples=[*fields.PARTS])]
)
Cite = ByFramework[OneOrMore[Cited]]

_Changes = TypedDict(
    "_Changes",
    {
        "with": Annotated[Args, _doc("Arguments to change or add.")],
        "without": Annotated[OneOrMore[Argument], _doc("Arguments to leave out.")],
        "cast": Annotated[dict[Argument, Dtypes], _doc("A list gives a case a dtype.")],
    },
    total=False,
)


@_closed
class Probe(_Changes):
    """A change to the spec's valid call, on which the docs are silent."""


@_closed
class Case(_Changes, total=False):
    """A change to the spec's valid call."""

    expect: Expect


@_closed
class Claim(TypedDict):
    """One thing that some framework's documentation promises."""

    says: Annotated[Text, _doc("The promise, in our own words.")]
    cite: Annotated[Cite, _doc("Where each framework makes the promise.")]
    calls: NotRequired[Annotated[Calls, _doc("Replaces these frameworks' calls for this claim.")]]
    expect: NotRequired[Annotated[Expect, _doc("For every case. A case's own keys win.")]]
    cases: Annotated[ById[Case], Field(min_length=1)]


@_closed
class SpecFile(TypedDict):
    """The documented contract of one op."""

    format: Literal[1]
    op: Id
    summary: NotRequired[Text]
    calls: Annotated[Calls, _doc("How each framework spells it. Parsed, never evaluated.")]
    args: NotRequired[Annotated[Args, _doc("One valid call.")]]
    claims: NotRequired[dict[Id, Claim]]
    probes: NotRequired[ById[Probe]]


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
