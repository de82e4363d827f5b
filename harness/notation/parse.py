"""A spec's notation for values, turned into model values. Raises ValueError with a remedy."""

import itertools
import math
import re
from typing import Any

from harness.errors import suggest
from harness.model.dtypes import ANY_DTYPE, COMPLEX_PARTS, DTYPES, FLOATS, INTEGER_RANGES, round_to
from harness.model.values import (
    MAX_ELEMENTS,
    MAX_LISTED,
    DType,
    NdArray,
    Tensor,
    Value,
    View,
    map_leaves,
    retyped,
)
from harness.validation import Mistake
from harness.yamlfile import Quoted

DRAFT_MARK = "TODO"
MAX_RANK = 12
TAGS = ("tuple", "dtype", "slice", "view", "ndarray")
_BY_SHAPE = ("shape", "fill", "start")

# Python that YAML would quietly take for text: 2**53, (2, 3), float("nan"), np.inf, [1 2].
_PYTHON = re.compile(
    r"[-+(]*+\d[\d.]*+(?:\s*+(?:\*|\^|/|<<|[-+]\s*\d|[,，、)])|\s++-?\d).*|\(.*"
    r"|-?(?:float|np|numpy|torch|paddle|mindspore|ms|math)[.(].*"
)
# What an input method or a word processor makes of a number, a list or quotes.
_TYPOGRAPHIC = re.compile(r"[-+]?[−–－０-９“‘【［（｛]|[-+\d.]++[．。]")
_NUMBER = re.compile(r"[-+]?(?:\.?\d[-+\d._]*+(?:e[-+]?\d++)?j?|0x[\da-f]++)", re.IGNORECASE)


def parse_dtype(name: Any) -> str:
    dtype = str(name).lower()
    if dtype not in DTYPES:
        raise ValueError(f"unknown dtype `{name}`; {suggest(dtype, DTYPES)}")
    return dtype


def parse_value(raw: Any, expected: bool = False) -> Value:
    """The model value that a spec's YAML data stands for.

    `expected` admits `{any: data}`, a tensor whose dtype is not part of the claim.
    """
    if isinstance(raw, dict):
        return _parse_tagged(raw, expected)
    if isinstance(raw, list):
        return _parse_items(raw, expected)
    if isinstance(raw, str):
        if raw.startswith(DRAFT_MARK):  # so that no case is blamed for what it does with the value
            raise ValueError("unfinished draft")
        if not isinstance(raw, Quoted) and (remedy := _misread(raw)):
            raise ValueError(f"`{raw}` would be read as text; {remedy}, or quote it if it is text")
        return str(raw)
    plain: Value = raw
    return plain


def _parse_items(raw: list[Any], expected: bool) -> list[Value]:
    items = []
    try:
        for item in raw:
            items.append(parse_value(item, expected))
    except ValueError as error:
        raise Mistake(error, len(items)) from None
    return items


def _misread(text: str) -> str | None:
    """The remedy for unquoted text that was probably meant as something else."""
    if odd := _TYPOGRAPHIC.match(text):
        return f"replace {odd[0][-1]!r} with its ASCII form"
    if _PYTHON.fullmatch(text):
        return "write numbers out with ASCII commas between, and a tuple as {tuple: [2, 3]}"
    return "write a number that float64 can hold" if _NUMBER.fullmatch(text) else None


def _parse_tagged(raw: dict[str, Any], expected: bool) -> Value:
    if "view" in raw:
        return _parse_view(raw)
    if len(raw) != 1:
        raise ValueError("a mapping here has one key, as in {float32: [1, 2]} or {tuple: [1, 2]}")
    ((written, content),) = raw.items()
    try:
        return _parse_content(written, content, expected)
    except ValueError as error:
        raise Mistake(error, written) from None


def _parse_content(written: str, content: Any, expected: bool) -> Value:
    tag = written.lower()
    if tag in DTYPES or (expected and tag == ANY_DTYPE):
        return _parse_tensor(tag, content)
    if tag == ANY_DTYPE:
        raise ValueError("`any` is for expectations; give an input a dtype, such as float32")
    if tag == "dtype":
        return DType(parse_dtype(content))
    if tag == "slice":
        return _parse_slice(content)
    if tag == "tuple" and isinstance(content, list):
        return tuple(_parse_items(content, expected))
    if tag == "ndarray" and isinstance(array := parse_value(content), Tensor):
        if array.dtype == "bfloat16":
            raise ValueError("numpy has no bfloat16; give the ndarray another dtype")
        return NdArray(array)
    if tag in TAGS:
        raise ValueError("write {tuple: [1, 2]} or {ndarray: {float32: [1, 2]}}")
    if ":" in tag or "：" in tag:
        raise ValueError(f"`{written}` needs an ASCII colon with a space after it")
    raise ValueError(f"unknown dtype `{written}`; {suggest(tag, (*DTYPES, *TAGS))}")


def _parse_tensor(dtype: str, content: Any) -> Tensor:
    if isinstance(content, dict):
        return _parse_by_shape(dtype, content)
    shape: list[int] = []
    level = [content]
    while level and type(level[0]) is list:
        length = len(level[0])
        for position, row in enumerate(level):
            if type(row) is not list or len(row) != length:
                message = f"ragged data: give every row the {length} items of the first"
                raise Mistake(message, *_index(position, shape))
        shape.append(length)
        level = list(itertools.chain.from_iterable(level))
    if len(level) > MAX_LISTED or len(shape) > MAX_RANK:
        raise ValueError(
            f"a tensor lists at most {MAX_LISTED} elements on {MAX_RANK} axes; "
            "write {shape: [...], fill: N} for a larger one"
        )
    try:
        return Tensor.of(dtype, shape, _elements(dtype, level))
    except ValueError:
        for position, number in enumerate(level):
            try:
                _element(dtype, number)
            except ValueError as error:
                raise Mistake(error, *_index(position, shape)) from None
        raise


def _index(position: int, shape: list[int]) -> list[int]:
    return [position // math.prod(shape[axis + 1 :]) % n for axis, n in enumerate(shape)]


def _parse_by_shape(dtype: str, content: dict[str, Any]) -> Tensor:
    shape = content.get("shape")
    if content.keys() not in ({"shape"}, {"shape", "fill"}, {"shape", "start"}):
        for key in sorted(content.keys() - _BY_SHAPE):
            raise Mistake(f"unknown key `{key}`; {suggest(key, _BY_SHAPE)}", key)
        raise ValueError("a tensor by shape takes `shape`, and either `fill` or `start`")
    if not isinstance(shape, list) or any(type(n) is not int or n < 0 for n in shape):
        raise ValueError("`shape` is a list of lengths, such as [2, 0]")
    limit = MAX_LISTED if "start" in content else MAX_ELEMENTS
    if len(shape) > MAX_RANK or math.prod(n or 1 for n in shape) > limit:
        raise ValueError(f"this tensor may have at most {limit} elements on {MAX_RANK} axes")
    size = math.prod(shape)
    (first,) = _elements(dtype, [content.get("start", content.get("fill", 0))])
    if "start" in content:
        data = _elements(dtype, [content["start"] + step for step in range(size)])
    elif size > MAX_LISTED:
        return Tensor.filled(dtype, shape, first)
    else:
        data = [first] * size
    return Tensor.of(dtype, shape, data)


def _elements(dtype: str, numbers: list[Any]) -> list[complex]:
    if dtype in FLOATS:  # the usual case, kept quick
        return [
            float(n)
            if type(n) in (int, float) and -6e4 < n < 6e4 and not -1e-7 < n < 1e-7
            else _element(dtype, n)
            for n in numbers
        ]
    return [_element(dtype, number) for number in numbers]


def _element(dtype: str, number: Any) -> complex:
    """The number as the dtype's kind of number. Raises ValueError unless it fits."""
    if isinstance(number, list):
        raise ValueError("ragged data: a row stands among numbers; nest every item alike")
    if not isinstance(number, int | float | complex):
        if number is None:
            raise ValueError("a tensor holds only numbers; write nan for a missing one")
        remedy = _misread(str(number)) or "write numbers out, with ASCII commas between"
        remedy = "remove its quotes" if isinstance(number, Quoted) else remedy
        raise ValueError(f"`{number}` is not a number that fits {dtype}; {remedy}")
    if dtype == ANY_DTYPE:
        return number
    if dtype in COMPLEX_PARTS:
        return complex(
            *(_element(COMPLEX_PARTS[dtype], part) for part in (number.real, number.imag))
        )
    if dtype in FLOATS and not isinstance(number, complex):
        kept = round_to(dtype, float(number))
        if math.isinf(kept) == math.isinf(number) and (kept or not number):
            return float(number)
    elif not isinstance(number, complex) and math.isfinite(number) and number == int(number):
        low, high = INTEGER_RANGES.get(dtype, (0, 1))
        if low <= number <= high:
            return bool(number) if dtype == "bool" else int(number)
    holds = ", which holds {} to {}".format(*INTEGER_RANGES[dtype]) if "int" in dtype else ""
    raise ValueError(f"{number} does not fit {dtype}{holds}; change the value or the dtype")


def _parse_slice(text: Any) -> slice:
    parts = str(text).split(":")
    if not 2 <= len(parts) <= 3 or not all(re.fullmatch(r"\s*(-?\d{1,20}\s*)?", p) for p in parts):
        raise ValueError(f'`{text}` is not a slice; write "1:3" or "::2", in quotes')
    ends = [int(part) if part.strip() else None for part in parts]
    return slice(*ends)


def _parse_view(raw: dict[str, Any]) -> Value:
    base = parse_value(raw["view"])
    if raw.keys() - {"view", "index", "axes"} or not isinstance(base, Tensor) or base.is_long:
        raise ValueError('write a view as {view: TENSOR, index: [0, "::2"], axes: [1, 0]}')
    written, axes = raw.get("index", []), raw.get("axes", [])
    written = written if isinstance(written, list) else [written]
    index = [item if type(item) is int else _parse_slice(item) for item in written]
    if len(index) > len(base.shape):
        raise ValueError("the view has more indices than its tensor has axes; remove some")
    for item, length in zip(index, base.shape, strict=False):
        if not (-length <= item < length if isinstance(item, int) else item.step != 0):
            raise ValueError(f"a view's index must lie in an axis of {length}, with no step of 0")
    rank = len(base.shape) - sum(isinstance(item, int) for item in index)
    if axes != [] and (
        not isinstance(axes, list) or sorted(map(repr, axes)) != sorted(map(repr, range(rank)))
    ):
        raise ValueError(f"`axes` must be a permutation of {list(range(rank))}")
    return View(base, tuple(index), tuple(axes))


def rewritten_as(value: Value, dtype: str) -> Value:
    """A tensor, a view, a dtype or a sequence of those, as if the spec had given another dtype."""

    def rewrite(tensor: Tensor) -> Tensor:
        numbers = _elements(dtype, tensor.numbers())
        if tensor.is_filled:
            return Tensor.filled(dtype, tensor.shape, numbers[0])
        return Tensor.of(dtype, tensor.shape, numbers)

    def rewrite_leaf(leaf: Value) -> Value:
        if (rewritten := retyped(leaf, dtype, rewrite)) is None:
            raise ValueError("only a tensor or a dtype can be cast; use `with` for other values")
        return rewritten

    return map_leaves(value, rewrite_leaf)
