"""Values as Python source, for repro scripts and graph modes."""

from __future__ import annotations

import math
from typing import Any

from harness.model.dialect import Dialect
from harness.model.values import DType, NdArray, Tensor, Value, View


def value_source(value: Value, dialect: Dialect) -> str:
    if isinstance(value, (list, tuple)):
        items = ", ".join(value_source(item, dialect) for item in value)
        return f"[{items}]" if isinstance(value, list) else f"({items}{',' * (len(value) == 1)})"
    if isinstance(value, Tensor):
        built = dialect.tensor.format(_array_source(value))
        if value.dtype == "bfloat16":
            return dialect.cast.format(built, dialect.dtype.format("bfloat16"))
        return built
    if isinstance(value, View):
        return view_source(value, value_source(value.base, dialect), dialect)
    if isinstance(value, NdArray):
        return _array_source(value.tensor)
    if isinstance(value, DType):
        return dialect.dtype.format(value.name)
    return _plain_source(value)


def view_source(view: View, base: str, dialect: Dialect) -> str:
    """A view of the tensor that `base` spells."""
    if view.index:
        base += f"[{', '.join(map(index_text, view.index))}]"
    return dialect.transpose.format(base, list(view.axes)) if view.axes else base


def index_text(index: int | slice) -> str:
    """An index as it is written between square brackets."""
    if isinstance(index, int):
        return str(index)
    ends = (index.start, index.stop, index.step)
    return ":".join("" if end is None else str(end) for end in ends).removesuffix(":")


def _array_source(tensor: Tensor) -> str:
    dtype = "float32" if tensor.dtype == "bfloat16" else tensor.dtype
    if tensor.is_filled:
        return f"np.full({tensor.shape}, {_plain_source(tensor.numbers()[0])}, {dtype!r})"
    if not tensor.size:
        return f"np.zeros({tensor.shape}, {dtype!r})"
    return f"np.array({_plain_source(tensor.elements.tolist())}, {dtype!r})"


def _plain_source(thing: Any) -> str:
    if isinstance(thing, list):
        return f"[{', '.join(map(_plain_source, thing))}]"
    if isinstance(thing, complex):
        return f"complex({_plain_source(thing.real)}, {_plain_source(thing.imag)})"
    if isinstance(thing, float) and not math.isfinite(thing):
        return f"float('{thing}')"
    return repr(thing)
