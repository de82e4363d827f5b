"""The pydantic types of a spec's fields, which the spec's schema and the oracles share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ForwardRef, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    WithJsonSchema,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema
from typing_extensions import TypeAliasType

from harness.model.dtypes import ANY_DTYPE, DTYPES
from harness.notation import fields
from harness.notation.parse import TAGS, parse_dtype, parse_value

T = TypeVar("T")


@dataclass(frozen=True)
class Shown:
    """Rewrites a type's JSON Schema, to tell editors what a validator accepts."""

    rewrite: Callable[[JsonSchemaValue], JsonSchemaValue]

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return self.rewrite(handler(schema))


def doc(text: str) -> Any:
    return Field(description=text)


def described(kind: Any, text: str) -> Any:
    """A type, with the help text that editors show for it."""
    return Annotated[kind, doc(text)]


def nested_expectations(at_least: int) -> Any:
    """A list of expectations for single values. spec/schema.py defines the name."""
    output: Any = ForwardRef("Output")
    return Annotated[list[output], Field(min_length=at_least or None)]


def any_case(*words: str) -> str:
    """A pattern for the words in any letter case, for which JSON Schema has no flag."""
    spelled = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    return f"^({'|'.join(spelled)})$"


def _value_schema(*more_keys: str) -> WithJsonSchema:
    keys = (*DTYPES, *TAGS, "index", "axes", *more_keys)
    return WithJsonSchema(
        {
            "description": "A Python value, or a tensor such as {float32: [1, 2]}.",
            "properties": {key: {} for key in keys},
            "propertyNames": {"pattern": any_case(*keys)},
        }
    )


# A list that may be written as its single item.
OneOrMore = Annotated[
    list[T],
    Field(min_length=1),
    BeforeValidator(lambda raw: raw if isinstance(raw, list) else [raw]),
    Shown(lambda many: {"anyOf": [many["items"], many]}),
]
Flag = Literal[True]
Argument = Annotated[str, AfterValidator(fields.argument)]
ArgumentOrBase = Annotated[str, AfterValidator(fields.argument_or_base)]
ErrorName = Annotated[str, AfterValidator(fields.exception)]
DtypeOrArgument = Annotated[
    str, AfterValidator(fields.dtype_or_argument), Field(examples=[*DTYPES])
]
ShapeOrArgument = Annotated[
    Any, PlainValidator(fields.shape_or_argument, json_schema_input_type=list[int] | str)
]
# Named, so that the JSON Schema spells each out once.
Dtype = TypeAliasType(
    "Dtype",
    Annotated[
        str,
        AfterValidator(parse_dtype),
        WithJsonSchema({"type": "string", "pattern": any_case(*DTYPES), "examples": [*DTYPES]}),
    ],
)
Given = TypeAliasType(
    "Given", Annotated[Any, PlainValidator(lambda raw: parse_value(raw)), _value_schema()]
)
Wanted = TypeAliasType(
    "Wanted",
    Annotated[Any, PlainValidator(lambda raw: parse_value(raw, True)), _value_schema(ANY_DTYPE)],
)
