"""Checks a spec's single fields. Each raises ValueError with a remedy.

Those that take `info` find the spec's argument names in its context.
"""

import builtins
import keyword
import re
from typing import Any

from pydantic import ValidationInfo

from harness.errors import suggest
from harness.model.text import meant_by
from harness.model.traits import Trait
from harness.notation.parse import parse_dtype
from harness.validation import Mistake
from harness.worker.adapters import BUILT_IN

PARTS = ("summary", "signature", "args.NAME", "returns", "raises.TYPE", "notes", "examples")
_ID = re.compile(r"\w[\w.+-]{0,99}")
# Programs and their inputs' source use these names themselves.
_RESERVED = {
    *BUILT_IN,
    *("np", "show", "invoke", "traced", "result", "error", "print", "float", "complex", "slice"),
}

_KNOWN_ERRORS = (
    *(name for name in dir(builtins) if name.endswith(("Error", "Exception", "Warning"))),
    *("AxisError", "LinAlgError"),
)


def is_argument_name(name: str) -> bool:
    return name.isidentifier() and not keyword.iskeyword(name) and name not in _RESERVED


def identifier(text: str) -> str:
    if not _ID.fullmatch(text):
        raise ValueError(f"`{text}` cannot be part of an id; use letters, digits, `-`, `_` and `.`")
    return text


def new_argument(name: str) -> str:
    if not is_argument_name(name):
        raise ValueError(f"`{name}` cannot name an argument; use another Python identifier")
    return name


def argument(name: str, info: ValidationInfo) -> str:
    if name not in (names := info.context or ()):
        raise ValueError(f"unknown argument `{name}`; {suggest(name, sorted(names))}")
    return name


def argument_or_base(name: str, info: ValidationInfo) -> str:
    argument(name.removesuffix(".base"), info)
    return name


def dtype_or_argument(name: str, info: ValidationInfo) -> str:
    return name if name in (info.context or ()) else parse_dtype(name)


def shape_or_argument(shape: Any, info: ValidationInfo) -> Any:
    if isinstance(shape, str):
        return argument(shape, info)
    if not isinstance(shape, list) or any(type(n) is not int or n < 0 for n in shape):
        raise ValueError("`shape` is a list of lengths, such as [2, 3], or an argument's name")
    return shape


def dtypes(names: Any) -> str | list[str]:
    if not isinstance(names, list):
        return parse_dtype(names)
    dtypes = [parse_dtype(name) for name in names]
    if not dtypes:
        raise ValueError("the list of dtypes is empty; name at least one")
    return dtypes


def exception(name: str) -> str:
    if not re.fullmatch(r"[A-Z_]\w*", name):
        known = ("TypeError", "ValueError", "RuntimeError", "IndexError")
        raise ValueError(f"`{name}` is not an exception's class name; {suggest(name, known)}")
    if name not in _KNOWN_ERRORS and (meant := meant_by(name, _KNOWN_ERRORS)):
        raise ValueError(f"`{name}` is not an exception's class name; did you mean `{meant}`?")
    return name


def state_attribute(name: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w*(\.[^\W\d]\w*)*", name) or "__" in name:
        raise ValueError(f"`{name}` cannot name a layer's state; give an attribute such as weight")
    return name


def trait(name: Any) -> Trait:
    spelled, known = str(name).lower().replace("_", "-"), [trait.value for trait in Trait]
    if spelled not in known:
        raise ValueError(f"unknown trait `{name}`; {suggest(spelled, known)}")
    return Trait(spelled)


def part(text: str) -> str:
    section, dot, name = text.partition(".")
    part = section.lower() + dot + name
    if part not in PARTS and not re.fullmatch(r"args\.\w+|raises\.\w[\w.]*", part):
        raise ValueError(f"`{text}` is not a part of a docstring; {suggest(text, PARTS)}")
    return part


def url(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"]+", text):
        raise ValueError(f"`{text}` is not a web address; give one that starts with https://")
    return text


def by_framework(entries: dict[str, Any]) -> dict[str, Any]:
    lowered: dict[str, Any] = {}
    for name, entry in entries.items():
        if name.lower() in lowered:
            raise Mistake(f"duplicate key `{name}` in another letter case; remove one", name)
        lowered[name.lower()] = entry
    return lowered
