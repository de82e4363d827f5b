"""The spec format. Validation turns a file's data into these dicts, holding model values."""

import functools
from typing import Annotated, Any, Literal, NotRequired, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StrictBool,
    TypeAdapter,
    with_config,
)
from typing_extensions import TypeAliasType, TypedDict

from harness.model.expectation import About
from harness.model.traits import Trait
from harness.notation import fields
from harness.notation.parse import parse_dtype, parse_value
from harness.notation.schema_types import Argument, Dtype, Given, OneOrMore, Shown, doc
from harness.oracles.registry import kinds
from harness.sampling.domains import DTYPE_GROUPS
from harness.worker.adapters import BUILT_IN

T = TypeVar("T")
_closed = with_config(ConfigDict(extra="forbid"))

ByFramework = Annotated[
    dict[str, T],
    Field(min_length=1),
    AfterValidator(fields.by_framework),
    Shown(lambda one: one | {"properties": dict.fromkeys(BUILT_IN, one["additionalProperties"])}),
]
Id = Annotated[str, AfterValidator(fields.identifier)]
# A case with nothing after its id is the valid call.
ById = dict[
    Id,
    Annotated[
        T,
        BeforeValidator(lambda raw: {} if raw is None else raw),
        Shown(lambda case: {"anyOf": [case, {"type": "null"}]}),
    ],
]
Text = Annotated[str, Field(min_length=1)]
Dtypes = Annotated[Any, PlainValidator(fields.dtypes, json_schema_input_type=Dtype | list[Dtype])]
Args = dict[Annotated[str, AfterValidator(fields.new_argument)], Given]
State = dict[Annotated[str, AfterValidator(fields.state_attribute)], Argument]
# It is checked as the `cast` that it stands for.
Takes = Annotated[
    Any,
    PlainValidator(
        lambda raw: raw, json_schema_input_type=Dtype | list[Dtype] | dict[str, Dtype | list[Dtype]]
    ),
]
Traits = list[Annotated[Trait, PlainValidator(fields.trait, json_schema_input_type=Trait)]]
Defaults = dict[Argument, Given]
Derived = dict[Annotated[str, AfterValidator(fields.new_argument)], Text]


def _domain(raw: Any) -> Any:
    if isinstance(raw, str) and raw.strip():
        return str(raw)
    if not isinstance(raw, list) or not raw:
        raise ValueError("give a domain such as `floats`, or a list of values such as [1, 2]")
    return parse_value(raw)


def _dtype_group(raw: Any) -> str:
    return raw.lower() if isinstance(raw, str) and raw.lower() in DTYPE_GROUPS else parse_dtype(raw)


def _gradient(raw: Any) -> bool | list[str]:
    if not isinstance(raw, bool | str | list):
        raise ValueError("`gradient` is true, false, or a list of arguments")
    return (
        raw
        if isinstance(raw, bool)
        else [str(name) for name in (raw if isinstance(raw, list) else [raw])]
    )


Domains = Annotated[
    dict[
        Annotated[str, AfterValidator(fields.new_argument)],
        Annotated[Any, PlainValidator(_domain, json_schema_input_type=str | list[Any])],
    ],
    Field(min_length=1),
]
DtypeGroup = Annotated[str, PlainValidator(_dtype_group, json_schema_input_type=str)]
Gradient = Annotated[Any, PlainValidator(_gradient, json_schema_input_type=bool | str | list[str])]


def _expectation_type(name: str, summary: str, *about: About) -> Any:
    """A mapping with a key for each kind of oracle that a spec can write."""
    keys = {
        key: kind.schema for key, kind in kinds().items() if kind.schema and kind.about in about
    }
    typed_dict: Any = TypedDict
    model = typed_dict(name, keys, total=False)
    model.__doc__, model.__module__ = summary, __name__
    return _closed(model)


Output: Any = _expectation_type("Output", "What one returned value must be.", About.RESULT)
Expect: Any = _expectation_type("Expect", "What a call must do.", *About)


@_closed
class SpellingFields(TypedDict, total=False):
    """How one framework spells the op."""

    call: Annotated[Text, doc("A Python expression, or several statements.")]
    layer: Annotated[Text, doc("Builds the object that `call` knows as `layer`.")]
    state: Annotated[State, doc("The layer's attributes to load from arguments, and to read back.")]
    api: Annotated[Text, doc("The step that is the op, where the call has several.")]
    reimplemented: Annotated[Text, doc("A function in harness/worker/reimplemented/.")]
    cast: Annotated[dict[Argument, Dtype], doc("Dtypes that this framework needs.")]
    result: Annotated[Argument, doc("The argument that holds the result, if none is returned.")]
    docs: Annotated[Text, doc("The API whose docstring citations mean, if not the one called.")]


@_closed
class SourceFields(TypedDict, total=False):
    """Where a promise is made: a part of a docstring, or a URL."""

    part: Annotated[str, AfterValidator(fields.part), Field(examples=[*fields.PARTS])]
    api: Annotated[Text, doc("The API whose docstring has the part, if not the one called.")]
    url: Annotated[str, AfterValidator(fields.url)]


def _text_as(key: str) -> BeforeValidator:
    """A validator that lets a mapping be written as the text of its main key."""
    return BeforeValidator(lambda raw: {key: raw} if isinstance(raw, str) else raw)


def _or_text(**keywords: Any) -> Shown:
    return Shown(lambda long: {"anyOf": [{"type": "string", **keywords}, long]})


Spelled = Annotated[SpellingFields, _text_as("call"), _or_text()]
Calls = ByFramework[Spelled | None]
Also = ByFramework[OneOrMore[Spelled]]
Cited = TypeAliasType(
    "Cited", Annotated[SourceFields, _text_as("part"), _or_text(examples=[*fields.PARTS])]
)
Cite = ByFramework[OneOrMore[Cited]]

_Changes = TypedDict(
    "_Changes",
    {
        "with": Annotated[Args, doc("Arguments to change or add.")],
        "without": Annotated[OneOrMore[Argument], doc("Arguments to leave out.")],
        "cast": Annotated[dict[Argument, Dtypes], doc("A list gives a case a dtype.")],
    },
    total=False,
)


@_closed
class ProbeFields(_Changes):
    """A change to the spec's valid call, on which the docs are silent."""


@_closed
class ControlFields(_Changes):
    """A change to an error case that keeps its rule, and so must be accepted."""


@_closed
class CaseFields(_Changes, total=False):
    """A change to the spec's valid call."""

    expect: Expect
    control: ControlFields


@_closed
class ClaimFields(TypedDict):
    """One thing that some framework's documentation promises."""

    says: Annotated[Text, doc("The promise, in our own words.")]
    cite: Annotated[Cite, doc("Where each framework makes the promise.")]
    calls: NotRequired[Annotated[Calls, doc("Replaces these frameworks' calls for this claim.")]]
    expect: NotRequired[Annotated[Expect, doc("For every case. A case's own keys win.")]]
    cases: Annotated[ById[CaseFields], Field(min_length=1)]
    takes: NotRequired[Annotated[Takes, doc("A list of dtypes, in place of `says` and `cases`.")]]
    computed: NotRequired[Annotated[StrictBool, doc("The values must be the formula's.")]]
    formula: NotRequired[
        Annotated[Text, doc("What the op computes, in one line or as file.function.")]
    ]
    inputs: NotRequired[Annotated[Domains, doc("The domain of each argument, or its values.")]]
    defaults: NotRequired[
        Annotated[Defaults, doc("The documented defaults of optional arguments.")]
    ]
    dtypes: NotRequired[Annotated[OneOrMore[DtypeGroup], doc("The dtypes to try the formula in.")]]
    broadcast: NotRequired[Annotated[StrictBool, doc("Whether the tensors' free axes broadcast.")]]
    gradient: NotRequired[Annotated[Gradient, doc("The inputs to differentiate, or false.")]]
    excludes: NotRequired[
        Annotated[ByFramework[Text], doc("The inputs that its docs do not cover.")]
    ]


_RecipeSource = TypedDict(
    "_RecipeSource",
    {"from": Annotated[OneOrMore[Spelled], doc("The source's calls, or the names of their APIs.")]},
)


@_closed
class RecipeFields(_RecipeSource):
    """How the port of a call goes wrong, and what to write instead."""

    says: Annotated[Text, doc("What the plain spelling does otherwise, in one sentence.")]
    plain: NotRequired[Annotated[OneOrMore[Spelled], doc("What a port would write at first.")]]
    when: NotRequired[Annotated[Text, doc("The calls that the difference applies to.")]]
    write: NotRequired[Annotated[OneOrMore[Spelled], doc("The expression that matches.")]]
    none: NotRequired[Annotated[Text, doc("In place of `write`: why there is no recipe.")]]
    holds: NotRequired[Annotated[Text, doc("The inputs on which `write` matches.")]]
    defaults: NotRequired[Annotated[Defaults, doc("The source's defaults that `write` needs.")]]
    derive: NotRequired[Annotated[Derived, doc("Arguments that are worked out from others.")]]
    cases: NotRequired[Annotated[ById[ProbeFields], doc("More inputs, which are tried first.")]]
    covers: NotRequired[Annotated[OneOrMore[Text], doc("Claims or cases with this same cause.")]]
    gradient: NotRequired[Annotated[StrictBool, doc("false if only the forward pass matches.")]]
    slow: NotRequired[Annotated[StrictBool, doc("The op's inputs are tried only by --thorough.")]]
    random: NotRequired[Annotated[StrictBool, doc("Compare distributions, and not values.")]]


@_closed
class SpecFile(TypedDict):
    """The documented contract of one op."""

    format: Literal[1, 2]
    op: Id
    summary: NotRequired[Text]
    traits: NotRequired[Annotated[Traits, doc("Facts about the op. The list is complete.")]]
    calls: Annotated[Calls, doc("How each framework spells it.")]
    also: NotRequired[Annotated[Also, doc("Other spellings of the op. Every claim runs on each.")]]
    args: NotRequired[Annotated[Args, doc("One valid call.")]]
    shares: NotRequired[Annotated[OneOrMore[Id], doc("Claims to take from shared.yaml.")]]
    claims: NotRequired[dict[Id, ClaimFields]]
    probes: NotRequired[ById[ProbeFields]]
    recipes: NotRequired[
        Annotated[dict[str, dict[Id, RecipeFields]], doc("By pair, such as `torch to paddle`.")]
    ]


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
            model = ClaimFields
        case ("recipes", _, _):
            model = RecipeFields
        case ("probes", _) | ("recipes", _, _, "cases", _):
            model = ProbeFields
        case ("claims", _, "cases", _):
            model = CaseFields
        case ("claims", _, "cases", _, "control"):
            model = ControlFields
        case ("claims", _, "cite", *_):
            model = SourceFields
        case (*_, "calls", _) | ("also" | "recipes", *_):
            model = SpellingFields
        case (*_, "expect"):
            model = Expect
        case _:
            model = Output
    return list(model.__annotations__)
